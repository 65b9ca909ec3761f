"""Reviews a finished game: which decisions cost the most, judged on what could be seen then."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardtable.catalog import Entry
from cardtable.play.bots import CHANCE, bot_for, bot_seed
from cardtable.play.bots.sight import Sight
from cardtable.play.controller import Controller
from cardtable.play.private_hands import may_look_from
from cardtable.rules import Move, Pick, Seat, Slot, Words
from cardtable.rules.moves import is_open

MOST_DECISIONS = 120
CONFIDENCE = 3.0
"""Standard errors that a gap must exceed. Two would flag one fair move in forty by luck."""


class Decision(NamedTuple):
    """A moment of choice: step number `step` was this move."""

    step: int
    sight: Sight[Any]
    played: Move
    seed: int


class Mistake(NamedTuple):
    """A move that was clearly worse than another, by `price` of `unit`."""

    step: int
    seat: Seat
    played: Move
    better: Move
    price: float
    unit: str
    reason: Words

    @property
    def cost(self) -> str:
        """The price in words."""
        if self.unit == CHANCE:
            return f"{max(1, round(100 * self.price))}% of a win"
        return f"{self.price:.{1 if self.price >= 1 else 2}f} {self.unit}"


def decisions(controller: Controller, seat: Seat) -> Iterator[Decision]:
    """A seat's latest choices, each with what it could see. Races are left out."""
    own = [number for number, step in enumerate(controller.steps) if step.seat == seat]
    if not own or not may_look_from(controller, seat):
        return
    replay = controller.fork(own[-MOST_DECISIONS:][0] - 1)
    for number in range(len(replay.steps), own[-1] + 1):
        step = controller.steps[number]
        if step.seat == seat and not replay.game.realtime() and _has_choice(replay.legal(seat)):
            seed = bot_seed(controller.setup.seed, seat, number - 1)
            yield Decision(number, replay.sight(seat), step.move, seed)
        replay.follow(step)


def _has_choice(moves: list[Move]) -> bool:
    """Picking one face-down card rather than another is no choice."""
    return len(moves) > 1 or (is_open(moves[0]) and type(moves[0].value) is not Slot)


def judge(entry: Entry, decision: Decision, effort: float = 1.0) -> Mistake | None:
    """Compare the move with the hint. A fresh search prices it, free of the hint's own luck."""
    step, sight, played, seed = decision
    adviser = bot_for(entry, sight, seed, effort)
    better = adviser.hard()
    if better is None or _same(better, played, sight):
        return None
    reason = adviser.explain(better)
    weights = bot_for(entry, sight, seed + 1, effort).weigh([better, played])
    worth = {weight.move: weight for weight in weights}
    price = worth[better].value - worth[played].value
    if price <= max(CONFIDENCE * worth[played].error, 0.005):
        return None
    return Mistake(step, sight.seat, played, better, price, adviser.unit, reason)


def _same(one: Move, other: Move, sight: Sight[Any]) -> bool:
    if any(type(move.value) is Pick for move in sight.moves):
        one, other = (move._replace(cards=(*sorted(move.cards),)) for move in (one, other))
    return one == other
