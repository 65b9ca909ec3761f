"""Races between people who are near the host and far from it."""

import asyncio

import pytest

from cardtable.host.limits import LAG_CREDIT
from cardtable.host.room.remote_table import RemoteTable
from cardtable.play.controller import Controller
from cardtable.play.live import RACE_WINDOW, think_in_thread
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import Move
from tests.host.in_memory import (
    eventually,
)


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
