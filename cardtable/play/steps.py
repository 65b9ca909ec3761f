"""A step of a game, and applying recorded steps without running the rules."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardtable.rules import Game, Move, Seat, Words
from cardtable.rules.events import Event, enact


class Step(NamedTuple):
    """A move and all that it did. Step 0 is the deal; `note` is the controller's own remark."""

    seat: Seat
    move: Move
    events: tuple[Event, ...]
    fields: Mapping[str, Any]
    note: Words = ""

    def repeat(self, game: Game[Any]) -> None:
        """Apply the effects without running the rules."""
        for event in self.events:
            enact(event, game.zones)
        vars(game).update(self.fields)


class Misfit(ValueError):
    """A recorded step cannot be applied."""

    def __init__(self, step: int, why: str) -> None:
        super().__init__(why)
        self.step = step


def repeat_all(steps: Sequence[Step], game: Game[Any]) -> None:
    """Apply many steps' effects, setting each field only to its last value."""
    last: dict[str, int] = {}
    number = 0
    try:
        for number, step in enumerate(steps):
            for event in step.events:
                enact(event, game.zones)
            last |= dict.fromkeys(step.fields, number)
        for name, number in last.items():
            if name not in game.field_plans:
                raise ValueError("it sets something that this game does not have")
            setattr(game, name, steps[number].fields[name])
    except UNREADABLE as error:
        raise Misfit(number, why_unreadable(error)) from None


UNREADABLE = (LookupError, TypeError, ValueError, AttributeError, RecursionError)
"""What JSON of the wrong shape raises when it is taken for a step."""


def why_unreadable(error: Exception) -> str:
    """Our own complaint, or a general one for Python's."""
    return str(error) if type(error) is ValueError else "it does not fit this game"
