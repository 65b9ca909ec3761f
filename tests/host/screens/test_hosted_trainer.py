"""At a shared table the trainer is help like a hint, and practice keeps its secrets."""

import re

import pytest

from cardtable.errors import Problem
from cardtable.play.coach import grade
from cardtable.ui.plain.lines import in_words
from tests.host.in_memory import eventually, pair
from tests.host.room.test_showing_hands import folded_game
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


async def test_practice_on_a_host_has_only_ones_own_errors_and_cards(room):
    async def call_every_move_a_blunder(work, *given):
        if work is not grade:
            return {}
        (coach := Coach()).grades.put_nowait("blunder")
        return await coach(work, *given)

    folder, other, hand = folded_game(room)
    room.workers.compute = call_every_move_a_blunder
    folded = in_words(str(hand[0]))
    for visit in (folder, other):
        visit.get_up()
    async with in_lines(other) as lines:
        lines.type("practice")
        await lines.hear("nothing to practise")
    async with in_lines(folder) as lines:
        for line in ("practice", "1"):
            lines.type(line)
        await lines.hear("You played: Fold")
        named = re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", " ".join(lines.said).lower())
        assert folded in named and len(set(named)) == 2
