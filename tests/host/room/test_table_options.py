"""Resigning, handing a seat to a bot, adjourning, and coming late."""

import pytest

from cardtable.host.limits import Limits
from cardtable.host.room.arranging import Arranging
from cardtable.host.room.table_options import options_at, why_watching
from cardtable.play.simulation import level_chooser, play_out
from tests.host.in_memory import (
    choose,
    come,
    copies,
    eventually,
    leave,
    pair,
    play,
    played,
    restart,
    seated,
)


@pytest.fixture
def limits():
    return Limits(grace_seconds=0)


def offered(visit):
    return [option.words for option in options_at(visit.table, visit)]


async def test_resigning_is_a_loss_and_keeps_ones_place_for_the_next_game(room):
    ann, bob, table = pair(room)
    choose(ann, "resign")
    assert str(table.booking.evening) == "bob 1, ann 0"
    assert (copies(ann), copies(bob)) == ([0], [0])
    for visit in (ann, bob):
        table.votes.propose(visit, "rematch")
    assert table.controller.people == (0, 1)


async def test_the_others_play_on_after_one_resigns_and_do_not_need_their_vote(room):
    ann, bob, table = pair(room, request="duel --seats me,friend,easy")
    choose(bob, "resign")
    assert table.playing_seat(bob) is None and offered(bob) == []
    choose(ann, "adjourn")
    assert table.booking.adjourned


async def test_a_bot_plays_at_once_for_someone_who_asks_until_they_take_their_seat_back(room):
    ann, _, table = pair(room, request="duel --pace instant")
    table.live.agenda.pace = 0
    choose(ann, "bot on")
    await eventually(lambda: played(ann) == 1)
    choose(ann, "bot off")
    assert table.live.levels == [None, None]


async def test_nobodys_return_to_an_adjourned_game_starts_a_clock(room):
    ann, bob, table = pair(room, request="duel --clock 5")
    choose(ann, "adjourn")
    play(table.live, 1)
    assert not table.booking.adjourned
    table.votes.answer(bob.seat, True)
    room = restart(room)
    bob = come(room, "bob")
    assert bob.live.paused_at is not None and bob.table.clocks.turn_end(1) is None
    ann = come(room, "ann")
    choose(bob, "resume")
    assert bob.live.paused_at is not None and bob.live.levels == [None, None]
    ann.table.votes.answer(ann.seat, True)
    assert bob.table.clocks.turn_end(1) is not None


async def test_a_latecomer_is_told_why_they_watch_and_takes_a_bots_seat(room):
    _, _, table = pair(room, request="duel --seats me,friend,easy")
    cat, eve = (
        come(room, *each)
        for each in (("cat", f"join {table.booking.code}"), ("eve", f"watch {table.booking.code}"))
    )
    assert "You came after the deal" in why_watching(table, cat) and not why_watching(table, eve)
    choose(cat, "sit 3")
    assert table.live.levels == [None, None, None] and offered(eve) == ["sit next"]
    assert come(restart(room), "cat").live.controller.names() == ["ann", "bob", "cat"]


async def test_nobody_holds_two_seats_in_one_game(room):
    ann, bob, table = pair(room, request="duel --seats me,friend,easy")
    Arranging(table, ann).remove_person(bob.person.id)
    Arranging(table, ann).allow(bob.person.id)
    assert offered(come(room, "bob", f"join {table.booking.code}")) == ["sit 2", "watch"]


async def test_a_seat_that_passed_its_hand_on_is_given_only_at_the_next_deal(room):
    ann = come(room, "ann", "play market-draft --seats me,easy,easy --public")
    table, controller = ann.table, ann.live.controller

    def step():
        play_out(controller, [level_chooser("random")] * 3, controller.step + 1)
        table.live.start()

    dealt = len(controller.game.hands[0])
    while len(controller.game.hands[0]) > dealt - 2:
        step()
    cat = come(room, "cat", f"join {table.booking.code}")
    choose(cat, "sit 2")
    assert "by the next deal" in why_watching(table, cat)
    while len(controller.game.hands[0]) < dealt:
        assert cat.seat is None or len(controller.game.hands[0]) < 2
        step()
    assert seated(table) == ["ann", "cat", "easy"]
    leave(ann, cat)


@pytest.mark.parametrize("kept", [0, 0.6, 0.99])
async def test_a_damaged_booking_is_rebuilt_with_the_seats_as_they_became(room, kept):
    ann, bob, table = pair(room, request="duel --seats me,friend,easy --name friday")
    choose(come(room, "cat", "join friday"), "sit 3")
    Arranging(table, ann).remove_person(bob.person.id)
    leave(*room.visits)
    path = room.table_files.path_of(table.booking)
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    room = restart(room)
    cat, ann = come(room, "cat", "join friday"), come(room, "ann")
    booking = ann.table.booking
    assert (seated(ann.table), cat.seat, booking.standing) == (["ann", "medium", "cat"], 2, True)
    assert ann.table.is_run_by(ann) and {each.person for each in booking.former} == {bob.person.id}
