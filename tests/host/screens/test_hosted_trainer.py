"""At a shared table the trainer is help like a hint."""

import pytest

from cardtable.errors import Problem
from tests.host.in_memory import eventually, pair
from tests.host.windows import in_lines, on_screen
from tests.play.test_trainer import Coach, at_once


async def test_a_table_without_hints_refuses_the_trainer(room):
    ann, _, table = pair(room, request="duel --no-hints")
    ann.profile.adopt(trainer=True)
    with pytest.raises(Problem, match="hints and the trainer"):
        table.live.train([0], at_once)
    async with on_screen(ann) as shown:
        await shown.see("turned hints and the trainer off")
    assert not table.live.trainer.pupils


async def test_everyone_is_told_and_taking_back_needs_their_leave(room):
    ann, bob, table = pair(room)
    live, room.workers.compute = table.live, (coach := Coach())
    if live.controller.to_act()[0] != 0:
        ann, bob = bob, ann
    ann.profile.adopt(trainer=True)
    step, seat = live.controller.step, ann.seat
    async with in_lines(bob) as other, on_screen(ann) as shown:
        await other.hear(f"{ann.name} has the trainer on.")
        live.submit(seat, live.controller.legal(seat)[0], step)
        coach.grades.put_nowait("mistake")
        await shown.see("Better:")
        for answer in ("refuse", "agree"):
            assert live.trainer.query(seat)
            shown.type("u")
            await eventually(lambda: table.votes.motion)
            other.type(answer)
            await eventually(lambda: not table.votes.motion)
        await shown.see("Taken back.")
        assert live.controller.step == step and not live.trainer.busy
        assert not any("Better" in line for line in other.said)
