"""How a game declares its zones and fields in its class body.

Like `dataclasses.field`, each function is typed as the value that an instance will hold.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from cardtable.rules.moves import TABLE, Seat
from cardtable.rules.zones import ALL, OWNER, Audience, Place, Zone

T = TypeVar("T")
Piles = tuple[Zone, ...]
_Count = int | Sequence[str] | Callable[[Any], int]


@dataclass(frozen=True)
class ZonePlan:
    """One zone or a family of them, for the table or for each seat."""

    audience: Audience
    each_seat: bool = False
    count: _Count | None = None
    ordered: bool = True

    def build(self, family: str, game: Any) -> Any:
        """The zones, nested as the game will hold them."""
        if self.each_seat:
            return tuple(self._row(family, f"{family}.{s}", s, game) for s in range(game.seats))
        return self._row(family, family, TABLE, game)

    def _row(self, family: str, stem: str, owner: Seat, game: Any) -> Zone | Piles:
        if self.count is None:
            return Zone.empty(stem, Place(family, self.audience, owner, 0, self.ordered))
        count = self.count(game) if callable(self.count) else self.count
        names = [f"{stem}.{n}" for n in range(count)] if isinstance(count, int) else count
        return tuple(
            Zone.empty(name, Place(family, self.audience, owner, number, self.ordered))
            for number, name in enumerate(names)
        )


@dataclass(frozen=True)
class FieldPlan:
    """An immutable value, for the table or for each seat."""

    default: Any
    audience: Audience = ALL
    each_seat: bool = False


def pile(audience: Audience = ALL) -> Zone:
    """One zone, named after its attribute."""
    return cast(Zone, ZonePlan(audience))


def piles(count: _Count, audience: Audience = ALL) -> Piles:
    """Several zones: a number (`cells.0`, …), their names, or a function of the game."""
    return cast(Piles, ZonePlan(audience, count=count))


def hands(audience: Audience = OWNER) -> Piles:
    """A zone for each seat (`hands.0`, …) whose order onlookers cannot follow."""
    return cast(Piles, ZonePlan(audience, each_seat=True, ordered=False))


def seat_pile(audience: Audience = ALL) -> Piles:
    """An ordered zone for each seat (`waste.0`, …)."""
    return cast(Piles, ZonePlan(audience, each_seat=True))


def seat_piles(count: int | Callable[[Any], int], audience: Audience = ALL) -> tuple[Piles, ...]:
    """A row of zones for each seat (`columns.0.3` is seat 0's fourth)."""
    return cast(tuple[Piles, ...], ZonePlan(audience, each_seat=True, count=count))


def field(default: T, audience: Audience = ALL) -> T:
    """A value for the table. With `NOBODY`, views hold the default instead."""
    return cast(T, FieldPlan(default, audience))


def per_seat(default: T, audience: Audience = ALL) -> tuple[T, ...]:
    """A tuple with a value for each seat. With `OWNER`, other seats see the default."""
    return cast(tuple[T, ...], FieldPlan(default, audience, each_seat=True))


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """The tuple with one value replaced."""
    return (*values[:index], value, *values[index + 1 :])


def plus(values: tuple[int, ...], index: int, amount: int = 1) -> tuple[int, ...]:
    """The tuple with one number raised."""
    return put(values, index, values[index] + amount)
