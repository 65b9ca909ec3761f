"""What a whole turn can do, worked out on ranks and colours alone, since suits never matter."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cardtable.rules import KING, Card

Kind = int
"""A rank and a colour, as twice the rank plus one for red."""
KINGS = 2 * KING


def kind(card: Card) -> Kind:
    return 2 * card.rank + card.red


def wants(top: Card) -> Kind:
    """The kind that fits on a card. Below an ace is a kind that no card has."""
    return kind(top) - 2 ^ 1


class Shape(NamedTuple):
    """A position, sorted so that equal ones compare equal. Empty piles are left out."""

    hand: tuple[Kind, ...]
    sides: tuple[tuple[Kind, Kind], ...]
    """Each side's bottom card, and the kind that it takes next."""
    corners: tuple[Kind, ...]
    """The kind that each corner takes next."""


def _without(items: tuple[Kind, ...], item: Kind) -> tuple[Kind, ...]:
    at = items.index(item)
    return items[:at] + items[at + 1 :]


def _landings(shape: Shape, base: Kind, then: Kind) -> Iterator[Shape]:
    """Every way to lay down a run that starts with `base` and then takes `then`."""
    hand, sides, corners = shape
    if base >= KINGS:
        yield Shape(hand, sides, (*sorted((*corners, then)),))
    elif base in corners:
        yield Shape(hand, sides, (*sorted((*_without(corners, base), then)),))
    for at, (bottom, wanted) in enumerate(sides):
        if wanted == base:
            yield Shape(hand, (*sorted((*sides[:at], (bottom, then), *sides[at + 1 :])),), corners)


def shifts(shape: Shape) -> Iterator[Shape]:
    hand, sides, corners = shape
    for at, side in enumerate(sides):
        if side[0] >= KINGS or side[0] in corners or any(side[0] == w for _, w in sides):
            yield from _landings(Shape(hand, sides[:at] + sides[at + 1 :], corners), *side)


def builds(shape: Shape) -> Iterator[Shape]:
    """A card from the hand onto a pile, or a king to a corner."""
    hand, sides, corners = shape
    wanted = {KINGS, KINGS + 1, *corners, *[each for _, each in sides]}
    for card in sorted(wanted.intersection(hand), reverse=True):
        yield from _landings(Shape(_without(hand, card), sides, corners), card, card - 2 ^ 1)


def fills(shape: Shape) -> Iterator[Shape]:
    """A card from the hand to an empty side. One that could follow another held card never need."""
    hand, sides, corners = shape
    for card in dict.fromkeys(reversed(hand)) if len(sides) < 4 else ():
        if hand.count(card) > hand.count(card + 2 ^ 1):
            yield Shape(_without(hand, card), (*sorted((*sides, (card, card - 2 ^ 1))),), corners)


def played_out(shape: Shape) -> Shape:
    """After every shift and build. They never spoil anything, so no search is needed."""
    while shape.hand and (after := next(shifts(shape), None) or next(builds(shape), None)):
        shape = after
    return shape


@lru_cache(maxsize=1 << 14)
def fewest(shape: Shape) -> int:
    """The fewest cards that this turn can leave in the hand."""
    shape, choices = played_out(shape), []
    for filled in fills(shape):
        choices.append(after := played_out(filled))
        if not after.hand or len(after.sides) <= len(shape.sides):
            return fewest(after)  # it gave the empty side back, so it cost nothing
    return min(map(fewest, choices), default=len(shape.hand))


def stops(shape: Shape, most: int) -> list[Shape]:
    """Positions in which the turn could end, nearest first."""
    found, seen = [shape], {shape}
    for here in found:
        for after in (*shifts(here), *fills(here), *builds(here)):
            if after not in seen and len(found) < most:
                seen.add(after)
                found.append(after)
    return found
