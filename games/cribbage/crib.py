"""What a crib is worth on average, given two of its cards and how a sound rival discards."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from operator import mul

from cardtable.rules import JACK, RANKS, Card

from .odds import Ranks, rank_points

PAIRS: tuple[Ranks, ...] = tuple(combinations_with_replacement(RANKS, 2))
Habits = Sequence[float]
"""How readily each of `PAIRS` is thrown, where 100 is as often as by a random choice."""

# From fitting/cribbage_discards.py. The rows are A-A to A-K, then 2-2 to 2-K, and so on.
DEALER: Habits = (
    273, 200, 241, 179, 35, 51, 82, 77, 50, 41, 51, 48, 74,
    302, 289, 173, 49, 76, 121, 82, 62, 28, 47, 47, 75,
    280, 171, 50, 58, 78, 71, 50, 27, 38, 50, 82,
    244, 47, 26, 56, 45, 34, 30, 37, 46, 70,
    169, 49, 70, 56, 43, 96, 138, 143, 132,
    258, 198, 235, 200, 27, 36, 21, 49,
    379, 353, 197, 25, 47, 38, 70,
    330, 218, 90, 25, 34, 46,
    261, 121, 54, 27, 35,
    177, 165, 87, 60,
    205, 219, 166,
    228, 206,
    264,
)  # fmt: skip
PONE: Habits = (
    74, 147, 104, 54, 11, 92, 147, 171, 156, 146, 110, 212, 238,
    68, 28, 89, 16, 93, 128, 154, 136, 99, 73, 137, 156,
    43, 50, 6, 110, 87, 115, 106, 90, 69, 124, 140,
    38, 6, 26, 103, 88, 83, 88, 71, 128, 142,
    4, 5, 8, 12, 15, 7, 7, 7, 7,
    31, 43, 91, 53, 108, 55, 122, 174,
    38, 26, 135, 131, 74, 162, 218,
    90, 102, 54, 102, 155, 205,
    73, 38, 71, 169, 202,
    48, 59, 182, 405,
    39, 75, 114,
    73, 301,
    84,
)  # fmt: skip


def ways(pair: Ranks, left: Sequence[int]) -> int:
    """How many two cards have these ranks, with so many of each rank left."""
    low, high = pair
    return math.comb(left[low], 2) if low == high else left[low] * left[high]


@cache
def _by_starter(four: Ranks) -> tuple[float, ...]:
    """What four ranks score with a starter of each rank. A jack is his nob one time in four."""
    nobs = four.count(JACK) / 4
    return (0.0, *(_points((*four, rank)) + nobs for rank in RANKS))


def _points(five: Ranks) -> int:
    return rank_points(tuple(sorted(five))) if len(set(five)) > 1 else 0


def crib_against(habits: Habits, given: Ranks, kept: Ranks = ()) -> float:
    """The average crib with two ranks in it. Those kept can be neither thrown in nor cut."""
    left = [0, *(4 - given.count(rank) - kept.count(rank) for rank in RANKS)]
    points = weights = 0.0
    for theirs, habit in zip(PAIRS, habits, strict=True):
        if weight := habit * ways(theirs, left):
            scores = _by_starter(tuple(sorted(given + theirs)))
            points += weight * (sum(map(mul, scores, left)) - scores[theirs[0]] - scores[theirs[1]])
            weights += weight
    return points / weights / (sum(left) - 2)


@lru_cache(maxsize=2_000)
def by_ranks(given: Ranks, kept: Ranks, ours: bool) -> float:
    """The average crib, flushes aside. A dealer feeds the crib, and the other seat starves it."""
    if given[1:]:
        return crib_against(PONE if ours else DEALER, given, kept)
    # With three or four players, any card stands for the crib's second.
    return sum(by_ranks(tuple(sorted((*given, r))), (), ours) for r in RANKS) / len(RANKS)


def crib_mean(given: Sequence[Card], kept: Sequence[Card], ours: bool) -> float:
    """The average crib with these cards in it."""
    suit, wanted = given[0].suit, 5 - len(given)
    held = [*given, *kept]
    suited = 13 - sum(card.suit == suit for card in held) if given[-1].suit == suit else 0
    flush = math.comb(suited, wanted) / math.comb(52 - len(held), wanted)
    ranks = (tuple(sorted(card.rank for card in cards)) for cards in (given, kept))
    return by_ranks(next(ranks), next(ranks), ours) + 5 * flush
