"""What a whole turn can do, worked out on ranks and colours alone, since suits never matter."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cardtable.rules import KING, Card

Kind = int
"""A rank and a colour, as twice the rank plus one for red."""
KINGS = 2 * KING
MOST_STOPS = 40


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


@lru_cache(maxsize=1 << 12)
def played_out(shape: Shape) -> Shape:
    """After every shift and build. They never spoil anything, so no search is needed."""
    if shape.hand and (after := next(shifts(shape), None) or next(builds(shape), None)):
        return played_out(after)
    return shape


@lru_cache(maxsize=1 << 12)
def sides_to_spare(shape: Shape) -> int:
    """The sides that are empty once every pile that can move has moved."""
    after = next(shifts(shape), None)
    return sides_to_spare(after) if after else 4 - len(shape.sides)


@lru_cache(maxsize=1 << 14)
def fewest(shape: Shape) -> int:
    """The fewest cards that this turn can leave in the hand."""
    shape, choices = played_out(shape), []
    for filled in fills(shape):
        choices.append(after := played_out(filled))
        if not after.hand or len(after.sides) <= len(shape.sides):
            return fewest(after)  # it gave the empty side back, so it cost nothing
    return min(map(fewest, choices), default=len(shape.hand))


@lru_cache(maxsize=1 << 12)
def steps(shape: Shape) -> tuple[Shape, ...]:
    """The positions that one move can reach."""
    return (*shifts(shape), *fills(shape), *builds(shape))


def stops(shape: Shape) -> list[Shape]:
    """The nearest positions in which the turn could end."""
    found, seen = [shape], {shape}
    for here in found:
        for after in steps(here) if len(found) < MOST_STOPS else ():
            if after not in seen:
                seen.add(after)
                found.append(after)
    return found


def best_stop(shape: Shape, worth: Callable[[Shape], float]) -> Shape:
    """Where to end the turn. If there were too many stops to see, it looks on from the best."""
    while True:
        best = max(near := stops(shape), key=worth)
        if best == shape or len(near) < MOST_STOPS:
            return best
        shape = best
