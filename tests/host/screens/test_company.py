"""The lobby, invitations, chat, plates, hints and the guest's question, on screen and in lines."""

import pytest

from cardtable.errors import Problem
from cardtable.host.limits import Limits
from cardtable.host.room import attendance, command
from cardtable.host.room.remote_table import HINTS_OFF
from tests.host.in_memory import arrive, come, eventually, guest, leave, pair
from tests.host.windows import in_lines, on_screen

F8, F9, PAGE_UP = "\x1b[19~", "\x1b[20~", "\x1b[5~"


def own_game(room, name):
    visit = arrive(room, name)
    return visit, command.follow(command.parse("play duel --seats me,easy"), visit)


def dropped_guest(room):
    ann = come(room, "ann", "play duel")
    bob = guest(room, "bob", f"join {ann.table.booking.code}")
    leave(bob)
    return ann.table, bob.guest_code


async def test_the_lobby_names_people_chats_and_invites_without_showing_a_private_code(room):
    _, _, table = pair(room, "bob", "cat")
    async with on_screen(come(room, "ann")) as ann, in_lines(come(room, "dan")) as dan:
        await ann.see("Lobby")
        ann.type("\r")
        await ann.see("bob       playing Duel")
        assert table.booking.code not in ann.text
        ann.type("/Hello\r")
        await dan.hear("ann: Hello")
        dan.type("/hi")
        await ann.see("dan: hi")
        ann.point("dan       free")
        await ann.see("dan will be invited")
        come(room, "ann", "play duel")
        await dan.hear("ann invites you to play Duel.")


async def test_an_invitation_shows_over_a_game_and_only_its_own_keys_answer_it(room):
    visit, game = own_game(room, "bob")
    async with on_screen(visit, game) as bob, on_screen(come(room, "ann", "play duel")) as ann:
        await ann.see("i invite")
        ann.type("i")
        await ann.see("playing Duel")
        ann.type("\r")
        await bob.see("ann invites you to play Duel.")
        bob.type("y\r")
        await eventually(lambda: game.step)
        bob.type("?")
        await bob.lose("Waiting for")
        assert visit.table is None
        bob.point("Join")
        await bob.see("Waiting for ann")
        await eventually(lambda: visit.own_game.closed)
        assert visit.seat == 1 and "invites you" not in bob.text


async def test_an_invitation_can_be_declined_or_accepted_by_key(room):
    visit, askers = come(room, "bob"), [come(room, name, "play duel") for name in ("ann", "cat")]
    async with on_screen(visit) as bob:
        for asker in askers:
            room.invitations.send(asker, room.lobby.find("bob"), asker.table)
        await bob.see("ann invites you")
        bob.type(F9)
        await bob.see("cat invites you")
        bob.type(F8)
        await bob.see("Waiting for cat")


async def test_in_lines_an_invitation_is_accepted_from_a_game_only_by_both_its_words(room):
    visit, game = own_game(room, "bob")
    async with in_lines(visit, game) as bob, in_lines(come(room, "ann", "play duel")) as ann:
        ann.type("invite bob")
        await bob.hear("Type accept invitation or decline invitation.")
        bob.type("accept")
        await bob.hear("'accept' is not a choice.")
        bob.type("accept invitation")
        await ann.hear("bob sits down.")
        ann.type("who")
        await ann.hear("Seated: ann (line mode) and bob (line mode).")


async def test_chat_counts_unread_lines_scrolls_and_leaves_the_hand_prompt_and_keys(room):
    visit, bob, table = pair(room)
    async with on_screen(visit) as ann:
        await ann.see("Your turn")
        hand = max(y for y, row in enumerate(ann.rows) if "ann" in row) - 4
        below = ann.rows[hand:]
        for number in range(12):
            table.say(bob, f"line {number}.")
        await ann.see("chat (12 new)")
        assert "bob: line 11." in ann.rows[0] and "q leave" in ann.rows[-1]
        ann.type("/")
        await ann.see("Send")
        await ann.lose("12 new")
        await eventually(lambda: ann.rows[hand:] == below)
        ann.type(PAGE_UP * 3)
        await ann.see("── new ──")
        table.say(bob, "one more")
        await ann.see("1 new below")


async def test_a_line_that_is_being_typed_outlasts_the_deal(room):
    visit = come(room, "ann", "play duel")
    async with on_screen(visit) as ann:
        await ann.see("Private table")
        ann.type("/here he ")
        await ann.see("here he")
        come(room, "bob", f"join {visit.table.booking.code}")
        await ann.see("0 played")
        ann.type("is\r")
        await ann.see("ann: here he is")
        assert visit.live.controller.step == 0


@pytest.mark.parametrize("size", [(120, 30), (80, 40)])
async def test_a_larger_window_keeps_the_chat_in_view_and_the_wheel_scrolls_it(room, size):
    visit, bob, table = pair(room)
    come(room, "cat", f"watch {table.booking.code}")
    for number in range(9):
        table.say(bob, f"line {number}.")
    async with on_screen(visit, size=size) as ann:
        await ann.see("bob: line 8.")
        assert "Watching: cat." in ann.text and "q leave" in ann.text
        ann.point("bob: line 8.", button=64)
        await ann.lose("bob: line 8.")


@pytest.mark.parametrize("limits", [Limits(grace_seconds=600)])
async def test_a_plate_says_line_mode_then_away_then_stand_in(room):
    visit, bob, table = pair(room)
    bob.plain = True
    async with on_screen(visit) as ann:
        await ann.see("line mode")
        leave(bob)
        await ann.see("away")
        table.clocks.away[1] = 0
        table.set_clocks()
        await ann.see("stand-in")
    assert attendance.seat_marks(table) == {1: "stand-in"}


async def test_everyone_is_told_of_each_hint(room):
    _, bob, table = pair(room)
    async with in_lines(bob) as lines:
        await lines.hear("Table")
        await table.live.hint(0)
        await table.live.hint(0)
        assert lines.said.count("ann uses a hint.") == 2


async def test_the_list_of_moves_is_a_hint_too(room):
    _, bob, table = pair(room)
    async with in_lines(bob) as lines:
        await lines.hear("Table")
        choice = await table.live.hint(0, compare=True)
        assert choice.comparison.rows[0].move == choice.move
        assert lines.said.count("ann uses a hint.") == 1
    table.booking.hints = False
    with pytest.raises(Problem, match=HINTS_OFF):
        await table.live.hint(0, compare=True)


async def test_with_hints_off_both_screens_refuse_and_neither_offers_one(room):
    visit, _, table = pair(room)
    table.booking.hints = False
    async with on_screen(visit) as ann:
        await ann.see("Your turn")
        assert "hint" not in ann.text
        ann.type("!")
        await ann.see(HINTS_OFF)
        ann.type("?")
        await ann.see("Keys and rules")
        assert "undo" in ann.text and "hint" not in ann.text
    async with in_lines(visit) as ann:
        ann.type("help")
        ann.type("hint")
        await ann.hear(HINTS_OFF)
        assert not any("hint suggests" in line for line in ann.said)
    assert "hint" not in table.booking.model_dump_json(include={"chat"})


async def test_a_dropped_guest_is_asked_for_their_code_and_gets_their_seat_back(room):
    table, code = dropped_guest(room)
    visit = guest(room, "bob", f"join {table.booking.code}")
    async with on_screen(visit) as bob:
        await bob.see("A seat at this table is kept for bob.")
        bob.type("bbbbbbbbbbbb\r")
        await bob.see("No table or guest has that code.")
        bob.type(f"\x15{code.lower()}\r")
        await bob.see("Waiting for ann")
    assert (visit.seat, visit.guest_code) == (1, code)


async def test_in_lines_another_guest_says_so_and_watches(room):
    table, _ = dropped_guest(room)
    visit = guest(room, "cat", f"join {table.booking.code}")
    async with in_lines(visit) as cat:
        await cat.hear("If not, type someone else.")
        cat.type("I am someone else")
        await cat.hear(f"join {visit.guest_code}")
        assert visit.table is table and visit.seat is None


@pytest.mark.parametrize("limits", [Limits(guesses=2)])
async def test_wrong_answers_to_the_question_count_as_guesses(room):
    table, code = dropped_guest(room)
    visit = guest(room, "bob", f"join {table.booking.code}")
    for typed, reason in [("BBBB", "No table"), ("CCCC", "No table"), (code, "Too many")]:
        with pytest.raises(Problem, match=reason):
            visit.answer_guest_question(table, typed)


async def test_only_a_guest_who_might_own_a_seat_is_asked(room):
    join = f"join {come(room, 'ann', 'play duel').table.booking.code}"
    bob = guest(room, "bob", join)
    assert guest(room, "bob", join).guest_question, "the old line may not yet be seen to be dead"
    assert not guest(room, "cat", join).guest_question
    leave(bob)
    assert not come(room, "dan", join).guest_question
    assert not guest(room, "eve", join.replace("join", "watch")).guest_question


async def test_a_guests_code_leaves_the_games_name_and_status_in_view(room):
    ann = come(room, "ann", "play go-fish --seats me,open")
    visit = guest(room, "bob", f"join {ann.table.booking.code}")
    async with on_screen(visit) as bob:
        await bob.see(f"Guest code {visit.guest_code}")
        assert bob.rows[0].startswith(" Go Fish") and visit.guest_code in bob.rows[0]
