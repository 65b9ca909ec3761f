"""A table's options, seats and next game: by keys, by mouse, and in lines."""

from cardtable.host.screens.hosted_setup import HostedSetup
from tests.host.in_memory import arrive, come, eventually, pair, play, seated
from tests.host.windows import in_lines, on_screen
from tests.ui.screens.test_setup import click

F3, DOWN = "\x1bOR", "\x1b[B"


async def choose_by_mouse(shown, *texts):
    for text in texts:
        await shown.see(text)
        shown.point(text)


async def test_q_offers_a_bot_to_someone_whom_others_would_wait_for(room):
    _, bob, table = pair(room)  # on ann's turn, q might pick a queen
    async with on_screen(bob) as shown:
        await shown.see("F3 table")
        shown.type("q")
        await shown.see("Leave for a moment")
        assert bob.table is table
        shown.type("\r")
        await shown.see("Your tables")
        assert bob.table is None and table.live.levels == [None, "medium"]


async def test_resigning_needs_a_yes_and_then_the_maker_takes_everyone_to_another_game(room):
    ann, bob, table = pair(room)
    async with on_screen(ann) as shown, in_lines(bob) as lines:
        await choose_by_mouse(shown, "F3 table", "Resign")
        await shown.see("It counts as a loss")
        shown.type("\rn" + F3)
        await shown.lose("It counts as a loss")
        assert not table.booking.over
        shown.type(F3 + DOWN * 2 + "\ry")
        await shown.see("This evening: bob 1, ann 0")
        await choose_by_mouse(shown, "Another game", "Crazy Eights", "Set out this game")
        await shown.see("Deal now")
        await lines.hear("Crazy Eights. Version:")
        assert "This evening: bob 1, ann 0" in shown.text
        shown.type("\r")
        await lines.hear("Crazy Eights. Type a move")
        assert table.controller.names()[:2] == ["ann", "bob"]


async def test_the_maker_arranges_seats_and_removes_someone_by_mouse(room):
    ann, bob, table = pair(room, request="duel --seats me,friend,friend")
    async with on_screen(ann) as shown, on_screen(bob) as other:
        await choose_by_mouse(shown, "Seats", "hard", "Add a seat")
        await choose_by_mouse(shown, "4 Open seat", "Swap")
        await shown.see("changes places with seat 4")
        await choose_by_mouse(shown, "1 ann", "2 bob", "Remove this person", "y Remove")
        await other.see("You were removed from table")
        assert seated(table) == ["", "", "hard", "ann"]
        await choose_by_mouse(shown, "let back in")
        await eventually(lambda: not table.booking.removed)


async def test_a_latecomer_reads_why_they_watch_and_takes_a_seat_with_enter(room):
    _, _, table = pair(room, request="duel --seats me,friend,easy")
    cat = come(room, "cat", f"join {table.booking.code}")
    async with on_screen(cat) as shown:
        await shown.see("You came after the deal.")
        shown.type("\r")
        await shown.see("Take Otter's seat")
        shown.type("\r")
        await shown.see("h hint")
        assert cat.seat == 2


async def test_a_latecomer_in_lines_sits_hands_over_adjourns_and_resigns(room):
    ann, bob, table = pair(room, request="duel --seats me,friend,easy")
    play(table.live, 1)
    async with in_lines(come(room, "cat", f"join {table.booking.code}")) as cat:
        conversation = (
            ("sit", "cat takes Otter's seat."),
            ("bot on", "Type bot off to take your seat back."),
            ("bot off", "cat takes their seat back."),
            ("quit", "Others are still playing."),
            ("resume", "You cannot do that now."),
            ("adjourn", "cat asks to adjourn"),
        )
        await cat.hear("You came after the deal.")
        for line, answer in conversation:
            cat.type(line)
            await cat.hear(answer)
        for visit in (ann, bob):
            table.votes.answer(visit.seat, True)
        await cat.hear("no clock runs")
        for line in ("resign", "no", "resign", "yes"):
            cat.type(line)
        await cat.hear("cat resigns.")
        assert "Nothing has changed." in cat.said and table.controller.people == (0, 1)


async def test_the_maker_runs_a_table_in_lines(room):
    ann, bob, table = pair(room, request="duel --seats me,friend,friend")
    async with in_lines(ann) as maker, in_lines(bob) as other:
        other.type("add seat")
        await other.hear("ann runs this table")
        for line in ("next war", "add seat", "seat 3 hard", "swap 1 3", "swap 1 9", "hints off"):
            maker.type(line)
        await other.hear("War. Version: Classic; no hints.")
        assert seated(table) == ["hard", "bob", "ann"]
        for line in ("remove bob", "yes"):
            maker.type(line)
        await other.hear("You were removed from table")


async def test_the_set_up_names_a_table_and_turns_its_hints_off(room):
    page = HostedSetup(room.catalog.find("duel"), arrive(room, "ann"))
    click(page, "off", "Hints")
    page.form.press(page.rows(), "down")
    page.form.paste(page.rows(), "friday")
    booking = page.booking()
    assert (booking.code, booking.standing, booking.hints) == ("FRIDAY", True, False)


def test_a_table_is_made_ahead_over_ssh_with_no_terminal(host):
    done = host.run("make duel --name later")
    assert done.returncode == 0 and "join LATER" in done.stdout
    host.connect("bob", "join later").see("Friends join with this name")
