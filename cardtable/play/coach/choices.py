"""Finds the moments at which a seat had a choice, each with what it could see."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardtable.play.bots import Sight, bot_seed
from cardtable.play.controller import Controller
from cardtable.play.private_hands import may_look_from
from cardtable.rules import Move, Seat, Slot
from cardtable.rules.moves import is_open


class Decision(NamedTuple):
    """Step number `step` is this move. It holds no secret, and can be sent to a worker."""

    step: int
    sight: Sight[Any]
    played: Move
    seed: int
    """The same as a hint's at that moment, so that following the hint is always best."""


def decision_now(controller: Controller, seat: Seat, move: Move) -> Decision | None:
    """A legal move that is about to be made. None in a race, or if the seat has no choice."""
    if not is_choice(controller, seat):
        return None
    seed = bot_seed(controller.setup.seed, seat, controller.step)
    return Decision(controller.step + 1, controller.sight(seat), move, seed)


def decision_at(record: Controller, step: int) -> Decision | None:
    """The move that was made at this step, if it was a choice that the reader may look into."""
    seat, move = record.steps[step][:2]
    if seat < 0 or not may_look_from(record, seat):
        return None
    return decision_now(record.fork(step - 1), seat, move)


def own_steps(record: Controller, seat: Seat) -> list[int]:
    """A seat's moves, less those that a bot made in a seat that was ever a person's."""
    if not may_look_from(record, seat):
        return []
    changes = [change for change in record.lineup.changes if change.seat == seat]
    by_person = [(0, record.setup.seats[seat].level is None)] if changes else [(0, True)]
    by_person += [(c.step, c.why != "stand_in" and c.player.level is None) for c in changes]
    return [
        number
        for number, step in enumerate(record.steps)
        if step.seat == seat and next(own for at, own in reversed(by_person) if at < number)
    ]


def decisions(record: Controller, seat: Seat, among: range | None = None) -> Iterator[Decision]:
    """All of a seat's choices in order, or those `among` some steps. Races are left out."""
    own = [number for number in own_steps(record, seat) if among is None or number in among]
    if not own:
        return
    replay = record.fork(own[0] - 1)
    for number in own:
        for step in record.steps[len(replay.steps) : number]:
            replay.follow(step)
        if decision := decision_now(replay, seat, record.steps[number].move):
            yield decision


def is_choice(controller: Controller, seat: Seat) -> bool:
    """A race has none, and picking one face-down card rather than another is none."""
    moves = [] if controller.realtime else controller.legal(seat)
    return len(moves) > 1 or any(is_open(move) and type(move.value) is not Slot for move in moves)
