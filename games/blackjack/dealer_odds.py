"""The exact chance of each total that the dealer can end on, for any cards left in the shoe."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from operator import mul
from typing import NamedTuple

from .totals import add_up, dealer_hits

BUST = 22
Values = tuple[int, ...]
"""Cards by value, in rising order."""


class _Level(NamedTuple):
    """Sets of cards of one size. Each is a smaller set and one more card: its nth of that value."""

    growth: list[tuple[int, int]]
    endings: list[tuple[int, list[int], list[int]]]
    """For a final total: which of the sets make it, and in how many orders each can be drawn."""


def _endings(up: int, hit_soft_17: bool) -> Counter[Values]:
    """Every set of cards that can finish the dealer's hand, short of a natural, and its orders."""
    ended: Counter[Values] = Counter()
    drawing: Counter[Values] = Counter([()])
    while drawing:
        before, drawing = drawing, Counter()
        for drawn, orders in before.items():
            for value in range(1, 11):
                more = tuple(sorted((*drawn, value)))
                count = add_up((up, *more))
                if dealer_hits(count, hit_soft_17):
                    drawing[more] += orders
                elif drawn or count.points != 21:
                    ended[more] += orders
    return ended


@cache
def _levels(up: int, hit_soft_17: bool) -> list[_Level]:
    """The endings as a tree, so that one product serves every set that begins alike."""
    ended, levels = _endings(up, hit_soft_17), []
    places: dict[Values, int] = {(): 0}
    for size in range(1, max(map(len, ended)) + 1):
        sets = sorted({cards[:size] for cards in ended if len(cards) >= size})
        growth = [(places[s[:-1]], 16 * s[-1] + s.count(s[-1]) - 1) for s in sets]
        places = {cards: place for place, cards in enumerate(sets)}
        by_total = defaultdict(list)
        for cards in ended.keys() & sets:
            by_total[min(BUST, add_up((up, *cards)).points)].append(places[cards])
        found = [(points, sorted(at)) for points, at in sorted(by_total.items())]
        levels.append(_Level(growth, [(p, at, [ended[sets[n]] for n in at]) for p, at in found]))
    return levels


def dealer_odds(up: int, shoe: Sequence[int], hit_soft_17: bool) -> dict[int, float]:
    """Chances of 17 to 21 and `BUST`; what is missing is a natural. `shoe` counts each value."""
    odds = dict.fromkeys(range(17, BUST + 1), 0.0)
    left = [float(copies - taken) for copies in shoe for taken in range(16)]
    ways, deals = [1.0], 1.0
    for size, level in enumerate(_levels(up, hit_soft_17)):
        ways = [ways[smaller] * left[card] for smaller, card in level.growth]
        deals *= sum(shoe) - size
        for points, places, orders in level.endings:
            odds[points] += sum(map(mul, map(ways.__getitem__, places), orders)) / deals
    return odds
