"""A table outlives its games: who is carried along, who runs it, and what is kept."""

import pytest

from cardtable.errors import Problem
from cardtable.host.limits import Limits
from cardtable.host.room import command
from cardtable.host.room.arranging import Arranging
from cardtable.host.room.card_room import DAY
from cardtable.host.room.people import Person
from cardtable.host.room.visit import Visit
from cardtable.host.ssh.fetching import FinishedSaves
from cardtable.ui.draw.palette import Terminal
from tests.host.in_memory import (
    FakeSession,
    arrive,
    choose,
    come,
    copies,
    leave,
    pair,
    play,
    restart,
    seated,
)


@pytest.fixture
def limits():
    return Limits(standing_tables=2)


def trio(room):
    ann, bob, table = pair(room, request="duel --seats me,friend,friend")
    return ann, bob, come(room, "cat", f"join {table.booking.code}"), table


def make(room, name, request):
    return command.make_ahead(command.parse(f"make {request}"), arrive(room, name))


async def test_the_code_people_chat_and_score_outlive_the_game_and_the_host(room):
    ann, bob, table = pair(room)
    table.say(bob, "good luck")
    play(table.live, 4)
    Arranging(table, ann).choose_game(room.catalog.find("go-fish"), "", {}, 2)
    again = restart(room)
    table = come(again, "bob").table
    come(again, "ann")
    assert (table.booking.game, seated(table), table.live) == ("go-fish", ["ann", "bob"], None)
    assert "bob: good luck" in map(str, table.chat)
    assert str(table.booking.evening) == "bob 1, ann 0"
    assert (copies(ann), copies(bob)) == ([4], [4])


@pytest.mark.parametrize(
    ("going", "late", "dealt"),
    [
        ("gets up", [], ["cat", "ann"]),
        ("is cut off", [], ["medium", "cat", "ann"]),
        ("gets up", ["dan"], ["dan", "cat", "ann"]),
        ("stays", ["dan", "eve"], ["bob", "cat", "dan", "ann"]),
    ],
)
async def test_a_rematch_deals_in_those_who_stayed_and_those_who_wait(room, going, late, dealt):
    ann, bob, cat, table = trio(room)
    come(room, "spectator", f"watch {table.booking.code}")
    for name in late:
        come(room, name, f"join {table.booking.code}")
    play(table.live, 4)
    if going != "stays":
        bob.end(on_purpose=going == "gets up")
    for visit in (ann, bob, cat):
        if visit.table:
            table.votes.propose(visit, "rematch")
    assert table.controller.step == 0
    assert [player.level or player.name for player in table.controller.players] == dealt


async def test_each_rematch_lets_the_next_person_begin_and_skips_nobody(room):
    ann, bob, cat, table = trio(room)
    play(table.live, 4)
    choose(ann, "deal")
    assert seated(table) == ["bob", "cat", "ann"]
    play(table.live, 4)
    bob.end(on_purpose=True)
    choose(ann, "deal")
    assert seated(table) == ["cat", "ann"] and cat.seat in table.controller.to_act()


async def test_the_list_of_saves_names_a_latecomer_and_not_the_bot_that_made_way(room):
    ann, _, table = pair(room, request="duel --seats me,friend,easy")
    choose(come(room, "cat", f"join {table.booking.code}"), "sit 3")
    play(table.live, 4)
    assert FinishedSaves(room, ann.person, "", "").listing().endswith("  ann, bob, cat")


async def test_someone_cut_off_between_games_is_not_dealt_in_but_can_take_the_seat_back(room):
    ann, bob, table = pair(room)
    play(table.live, 4)
    choose(ann, "reseat")
    leave(bob)
    table.deal_for(ann)
    assert seated(table) == ["ann", "medium"]
    choose(come(room, "bob"), "sit 2")
    assert table.controller.names() == ["ann", "bob"]


async def test_a_latecomer_replaces_a_bot_before_the_table_grows(room):
    ann, _, table = pair(room, request="duel --seats me,hard,friend --set plays=1")
    come(room, "dan", f"join {table.booking.code}")
    play(table.live, 1)
    choose(ann, "deal")
    assert seated(table) == ["dan", "bob", "ann"]


async def test_the_first_player_runs_the_table_only_while_its_maker_is_away(room):
    ann, bob, table = pair(room, request="duel --seats me,friend,friend")
    with pytest.raises(Problem, match="ann runs this table"):
        Arranging(table, bob).add_seat()
    leave(ann)
    Arranging(table, bob).swap(0, 1)
    with pytest.raises(Problem, match="Nobody can remove the table's maker"):
        Arranging(table, bob).remove_person(ann.person.id)
    with pytest.raises(Problem, match="Only the table's maker"):
        Arranging(table, bob).set_hints(False)
    assert table.is_run_by(come(room, "ann")) and not table.is_run_by(bob)


async def test_seats_are_added_removed_swapped_and_given_to_bots(room):
    ann = come(room, "ann", "play duel")
    arranging = Arranging(ann.table, ann)
    with pytest.raises(Problem, match="Duel seats 2 to 4"):
        arranging.remove_seat()
    arranging.add_seat()
    arranging.add_seat()
    arranging.set_level(3, "hard")
    arranging.swap(0, 3)
    arranging.remove_seat(1)
    with pytest.raises(Problem, match="That seat is ann's"):
        arranging.remove_seat(2)
    with pytest.raises(Problem, match="numbered from 1 to 3"):
        arranging.swap(-1, 0)
    assert seated(ann.table) == ["hard", "", "ann"]


async def test_a_bots_level_changes_in_play_and_lasts(room):
    ann, _, table = pair(room, request="duel --seats me,friend,easy")
    Arranging(table, ann).set_level(2, "hard")
    assert come(restart(room), "ann").live.levels == [None, None, "hard"]


def guest_from(address, room, code):
    session = FakeSession()
    session.address = address
    visit = Visit(room, session, Person.guest(), "gus", Terminal())
    visit.join(code)
    return visit


async def test_someone_removed_keeps_their_loss_and_cannot_walk_back_in(room):
    ann, bob, table = pair(room, request="duel --set plays=1")
    code = table.booking.code
    Arranging(table, ann).remove_person(bob.person.id)
    assert (bob.table, bob.profile.warnings) == (None, [f"You were removed from table {code}."])
    room = restart(room)
    with pytest.raises(Problem, match="You were removed"):
        come(room, "bob", f"watch {code}")
    with pytest.raises(Problem, match="no new guests from there"):
        guest_from("here", room, code)
    assert guest_from("elsewhere", room, code).table
    ann = come(room, "ann")
    play(ann.live, 1)
    (result,) = bob.profile.records.file.read().results.values()
    assert (result.player, result.outcome, copies(bob)) == ("bob", "L", [1])
    Arranging(ann.table, ann).allow(bob.person.id)
    assert come(room, "bob", f"join {code}").table is ann.table


async def test_a_standing_table_is_made_ahead_and_is_there_again_next_week(room):
    said = make(room, "ann", "duel --name Friday --no-hints")
    assert said[0] == "Table FRIDAY is set out for Duel. Version: Standard; no hints."
    assert "can be guessed" in said[2]
    room = restart(room)
    bob, ann = come(room, "bob", "join friday"), come(room, "ann", "join FRIDAY")
    table = ann.table
    assert table.is_run_by(ann) and not table.live.allows_hints
    play(table.live, 4)
    ann.get_up()
    bob.get_up()
    table.booking.used -= 7 * DAY
    room.sweep()
    assert seated(come(restart(room), "cat", "join friday").table) == ["cat", ""]


async def test_a_standing_table_outlasts_an_abandoned_game_but_not_its_own_limit(room):
    ann, bob, table = pair(room, request="duel --name friday")
    play(table.live, 1)
    leave(ann, bob)
    table.booking.used -= room.limits.keep_days * DAY + 1
    room.sweep()
    assert (list(room.tables), seated(table), copies(bob)) == (["FRIDAY"], ["", ""], [1])
    table.booking.used -= room.limits.standing_days * DAY + 1
    room.sweep()
    assert not room.tables and not list(room.table_files.folder.iterdir())


async def test_the_first_to_come_to_a_standing_table_is_not_dealt_in_unasked(room):
    make(room, "ann", "duel --seats me,hard --name friday")
    assert come(room, "bob", "join friday").live is None


async def test_a_name_is_one_tables_and_a_person_has_only_so_many(room):
    make(room, "ann", "duel --name one")
    with pytest.raises(Problem, match="already a table called ONE"):
        make(room, "bob", "duel --name One")
    make(room, "ann", "duel --name two")
    with pytest.raises(Problem, match="standing tables that you may: ONE and TWO"):
        make(room, "ann", "duel")


@pytest.mark.parametrize(
    "name",
    ["../up", "a.json", "ab", "", "thirteenletter", "BCDFG", "BCDF-GHJK-LMNP", "nul", "straße"],
)
async def test_a_name_is_never_a_path_or_a_code(room, name):
    with pytest.raises(Problem):
        make(room, "ann", f"duel --name '{name}'")
    assert not room.tables


async def test_the_maker_puts_aside_only_a_game_that_stands_still(room):
    ann, bob, table = pair(room)
    play(table.live, 1)
    with pytest.raises(Problem, match="Only an adjourned game"):
        Arranging(table, ann).put_game_aside()
    choose(ann, "adjourn")
    table.votes.answer(1, True)
    choose(ann, "put aside")
    assert (table.live, copies(ann), copies(bob), len(room.tables)) == (None, [1], [1], 1)
