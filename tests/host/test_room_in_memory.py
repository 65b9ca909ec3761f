"""The card room without a network: fair races, slow clients, sweeping and memory."""

import asyncio
import gc
import shutil
import weakref
from types import SimpleNamespace

import pyte
import pytest

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.host.limits import LAG_CREDIT, Limits
from cardtable.host.room import command
from cardtable.host.room.card_room import DAY, Room
from cardtable.host.room.people import Person
from cardtable.host.room.remote_table import RemoteTable
from cardtable.host.room.visit import Visit
from cardtable.host.terminal.window import Window
from cardtable.play.controller import Controller
from cardtable.play.live import RACE_WINDOW, think_in_thread
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import Move
from cardtable.ui.draw.palette import Terminal
from tests.host.rig import GAMES


class Line:
    """Stands in for a session."""

    address, lag, size, choked = "here", 0.0, (80, 24), False

    def __init__(self):
        self.screen = pyte.Screen(*self.size)
        self.write = pyte.Stream(self.screen).feed

    async def see(self, text):
        await eventually(lambda: text in "\n".join(self.screen.display))


async def eventually(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


@pytest.fixture
def room(home):
    shutil.copytree(GAMES, home.games)
    workers = SimpleNamespace(think=think_in_thread)
    return Room(home.data / "host", Catalog(home), Limits(tables_per_address=2), workers)


def come(room, name, asked):
    visit = Visit(room, Line(), Person.with_key(name.encode()), name, Terminal())
    command.follow(command.parse(asked), visit)
    return visit


def pair(room, game="duel"):
    ann = come(room, "ann", f"play {game}")
    return ann, come(room, "bob", f"join {ann.table.booking.code}"), ann.table


class Stopwatch(RemoteTable):
    now = 0.0


@pytest.mark.parametrize(
    ("far_reaction", "far_trip", "winner"),
    [(0.25, 0.28, "far"), (0.35, 0.28, "near"), (0.25, LAG_CREDIT + 0.1, "near")],
)
async def test_the_faster_reaction_wins_whatever_the_path_up_to_the_bound(
    room, far_reaction, far_trip, winner
):
    entry, trips = room.catalog.find("duel"), (0.01, far_trip)
    setup = new_setup(entry, seat_players(["near", "far"]), changes={"race": True})
    live = Stopwatch(Controller.deal(entry, setup), 1.0, think_in_thread, trips.__getitem__)
    shown = live.now = asyncio.get_running_loop().time()
    live.start()
    live.now = shown + 0.3 + trips[0]
    live.submit(0, Move("snatch"), 0, None, live.now - shown)
    assert live.race_window == pytest.approx(RACE_WINDOW + min(far_trip, LAG_CREDIT) - trips[0])
    live.now = shown + far_reaction + far_trip
    live.submit(1, Move("snatch"), 0, None, live.now - shown)
    await eventually(lambda: live.controller.game.over)
    assert [setup.seats[seat].name for seat in live.controller.game.winners] == [winner]


async def test_a_key_pressed_before_a_step_arrived_answers_the_step_before(room):
    entry = room.catalog.find("duel")
    controller = Controller.deal(entry, new_setup(entry, seat_players(["near", "far"])))
    live = Stopwatch(controller, 1.0, think_in_thread, lambda seat: 0.2)
    shown = live.now = asyncio.get_running_loop().time()
    live.start()
    live.now = shown + 0.5
    live.submit(0, controller.legal(0)[0], 0)
    live.now = shown + 0.6
    judged = []
    controller.submit = lambda seat, move, seen, note: judged.append((seen, note.values[1]))
    live.submit(1, Move("snatch"), 1, None, 0.1)
    await eventually(lambda: judged)
    assert judged == [(0, "400 ms")]


async def test_a_race_waits_for_someone_who_is_still_reading_how_to_play(room):
    _, bob, table = pair(room, "duel --set race=yes")
    bob.distracted = True
    table.set_clocks()
    verdicts = []
    table.live.submit(0, Move("snatch"), 0, verdicts.append)
    assert [verdict.kind for verdict in verdicts] == ["refused"]
    bob.distracted = False
    table.set_clocks()
    assert table.live.paused_at is None


async def test_spectators_alone_do_not_keep_a_game_running(room):
    ann, bob, table = pair(room)
    come(room, "eve", f"watch {table.booking.code}")
    ann.end(on_purpose=False)
    assert table.live.paused_at is None
    bob.end(on_purpose=False)
    assert table.live.paused_at is not None


async def test_an_unfinished_table_that_is_put_away_goes_to_its_peoples_saves(room):
    ann, bob, table = pair(room)
    for visit in (ann, bob):
        visit.end(on_purpose=False)
    room.sweep()
    assert room.tables and not bob.profile.saves.unfinished()
    table.booking.used -= room.limits.keep_days * DAY + 1
    room.sweep()
    assert not room.tables and not list(room.shelf.folder.iterdir())
    assert [setup.game for _, setup in bob.profile.saves.unfinished()] == ["duel"]


async def test_an_address_at_its_limit_of_tables_reuses_only_one_that_was_given_up(room):
    ann, bob, first = pair(room)
    come(room, "cat", "play duel")
    ann.get_up()
    bob.end(on_purpose=False)
    with pytest.raises(Problem, match="already has its 2 tables"):
        come(room, "dan", "play duel")
    come(room, "bob", "").get_up()
    come(room, "dan", "play duel")
    assert first not in room.tables.values()


async def test_a_damaged_table_does_not_keep_the_others_from_being_restored(room):
    _, _, table = pair(room)
    (room.shelf.folder / "BBBBB.json").write_text("{")
    again = Room(room.folder, room.catalog, room.limits, room.workers)
    again.restore()
    assert list(again.tables) == [table.booking.code]


async def test_a_choked_client_is_sent_only_the_latest_picture_and_then_leaves_no_trace(room):
    _, bob, table = pair(room)
    line, window = bob.line, Window(bob.line, bob, None)
    running = asyncio.create_task(window.run())
    await line.see("0 played")
    window.feed("\x1b[1;5C")
    line.choked = True
    table.live.submit(0, table.live.controller.legal(0)[0], 0)
    await eventually(lambda: window._unsent and "1 played" in window._unsent[0].text())
    await line.see("0 played")
    line.choked = False
    window.refresh()
    await line.see("1 played")

    app = weakref.ref(window._app)
    window.close()
    bob.end(on_purpose=False)
    await running
    window = running = None
    await eventually(lambda: gc.collect() < 0 or app() is None)
