"""The one move type, its open parts, and the moves that the table makes by itself."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, Final, Literal, NamedTuple

from cardtable.rules.deck import Card, codes
from cardtable.rules.phrases import clean

Seat = int
TABLE: Final[Seat] = -1
"""The seat that makes timed moves."""


class Move(NamedTuple):
    """`source` and `target` are zone names; a target may also be `seat_target(n)`."""

    verb: str
    cards: tuple[Card, ...] = ()
    source: str = ""
    target: str = ""
    value: Any = None

    @property
    def card(self) -> Card:
        """The first, and usually only, card."""
        return self.cards[0]

    @property
    def seat(self) -> Seat:
        """The seat that the move is aimed at."""
        return int(self.target.split(".")[1])

    def __str__(self) -> str:
        value = "" if self.value is None else str(self.value)
        parts = (self.verb, codes(self.cards), self.source, self.target, value)
        return " ".join(part for part in parts if part)


def seat_target(seat: Seat) -> str:
    """The target of a move that is aimed at a player."""
    return f"seat.{seat}"


class Amount(NamedTuple):
    """An open number. `marks` are named shortcuts such as ("Pot", 120)."""

    low: int
    high: int
    step: int = 1
    marks: tuple[tuple[str, int], ...] = ()

    def allows(self, value: object) -> bool:
        """Whether the value is in range and on a step."""
        return (
            type(value) is int
            and self.low <= value <= self.high
            and (value - self.low) % self.step == 0
        )


class Pick(NamedTuple):
    """Any `low` to `high` of the move's cards. The finished move has no value."""

    low: int
    high: int


class Slot(NamedTuple):
    """A position in the move's source, which holds `size` cards."""

    size: int


class Text(NamedTuple):
    """A typed line. `example` is what random play types."""

    limit: int = 40
    example: str = "something"


OPEN_PARTS: Final = (Amount, Pick, Slot, Text)


def is_open(move: Move) -> bool:
    """Whether a listed move still needs an amount, cards, a position or text."""
    return type(move.value) in OPEN_PARTS


def within(some: Sequence[Card], others: Sequence[Card]) -> bool:
    """Whether `others` holds all of `some`, copies counted."""
    return not Counter(some) - Counter(others)


def close(move: Move, rng: Random) -> Move:
    """Fill the open part of a listed move at random."""
    part = move.value
    if part is None:
        return move
    if type(part) is Amount:
        verb, cards, source, target, (low, high, step, _) = move
        amount = low + step * rng.randrange((high - low) // step + 1)
        return Move(verb, cards, source, target, amount)
    if type(part) is Pick:
        chosen = rng.sample(move.cards, rng.randint(part.low, min(part.high, len(move.cards))))
        return move._replace(cards=tuple(chosen), value=None)
    if type(part) is Slot:
        return move._replace(value=rng.randrange(part.size))
    return move._replace(value=part.example) if type(part) is Text else move


def find(move: Move, listed: Sequence[Move]) -> Move | None:
    """The legal move that a submitted one stands for, whatever the order of its cards."""
    if is_open(move):
        return None
    if move in listed:
        return listed[listed.index(move)]
    for offer in listed:
        if (offer.verb, offer.source, offer.target) == (move.verb, move.source, move.target):
            found = _fit(move, offer)
            if found:
                return found
    return None


def _fit(move: Move, offer: Move) -> Move | None:
    part, value = offer.value, move.value
    if type(part) is Pick:
        counted = value is None and part.low <= len(move.cards) <= part.high
        return move if counted and within(move.cards, offer.cards) else None
    if sorted(move.cards) != sorted(offer.cards):
        return None
    if type(part) is Amount:
        return move if part.allows(value) else None
    if type(part) is Slot:
        return move if type(value) is int and 0 <= value < part.size else None
    if type(part) is Text:
        return move._replace(value=clean(value, part.limit)) if type(value) is str else None
    return offer if value == part else None


class Timer(NamedTuple):
    """A move that the table makes when time is up.

    A `pause` follows the chosen pace and any key skips it. A `clock` runs in real seconds; if an
    equal clock comes back after an interruption, it goes on from where it stopped. A `hold` waits
    for Enter, and a `sheet` is a hold with the score sheet showing.
    """

    move: Move
    seconds: float = 1.0
    kind: Literal["pause", "clock", "hold", "sheet"] = "clock"


class Together(NamedTuple):
    """The waiting seats choose at once, and their answers stay sealed until all are in.

    With `silence`, this is a window for interrupts and that move lets it pass; with `seconds` too,
    it stays open exactly that long. `revisable` answers may be changed, and show as ready.
    """

    silence: Move | None = None
    seconds: float = 0
    revisable: bool = False
