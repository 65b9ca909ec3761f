"""What a hand and a place on the board are worth on average."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

from cardtable.rules import JACK, PACK, Card

from .scoring import shown, total

Ranks = tuple[int, ...]
Odds = tuple[tuple[int, float], ...]
Turn = tuple[bool, int | str]
"""Whether it is we who score next, and either the points or the name of their odds."""

USUAL_CRIB = 4.7
REACH = 46
"""How far from home the chances of winning are worked out."""


@cache
def rank_points(ranks: Ranks) -> int:
    """Fifteens, pairs and runs among these ranks, which must be sorted."""
    cards = [PACK[rank - 1 + 13 * (at % 4)] for at, rank in enumerate(ranks)]
    items = shown(cards[:-1], cards[-1])
    return total(item for item in items if len(item.cards) > 1 and item.name != "a flush")


def hand_odds(keep: Sequence[Card], starters: Sequence[Card]) -> Odds:
    """Each score that four cards can make, and its chance over these starters."""
    ranks = [card.rank for card in keep]
    cuts = {card.rank for card in starters}
    by_rank = {rank: rank_points(tuple(sorted([*ranks, rank]))) for rank in cuts}
    by_suit = Counter(card.suit for card in keep if card.rank == JACK)
    flush = len({card.suit for card in keep}) == 1
    by_suit[keep[0].suit] += flush
    scores = Counter([by_rank[card.rank] + by_suit[card.suit] + 4 * flush for card in starters])
    return tuple((score, times / len(starters)) for score, times in scores.items())


def mean(odds: Odds) -> float:
    return sum(score * chance for score, chance in odds)


def promise(ranks: Sequence[int]) -> float:
    """A rule of thumb for what a discard brings to a crib."""
    fives = 2.0 * ranks.count(5)
    if len(ranks) < 2:
        return fives
    return fives + rank_points(tuple(sorted(ranks))) + (abs(ranks[0] - ranks[1]) == 1)


def _spread(average: float, deviation: float, least: int = 0) -> Odds:
    """A gamma curve over whole scores: most are modest, and a few are large."""
    above = average - least + 0.5
    shape, scale = (above / deviation) ** 2, deviation**2 / above
    scores = range(round(above + 3.5 * deviation))
    heights = [(n + 0.5) ** (shape - 1) * math.exp(-(n + 0.5) / scale) for n in scores]
    return tuple((least + n, height / sum(heights)) for n, height in enumerate(heights))


# Each curve is calculated by `_spread` from a mean and a deviation. Those are chosen as rough
# figures for a two-handed deal, and are not fitted. The dealer always pegs at least one.
_ODDS = {
    "lead": _spread(2.1, 2.0),
    "reply": _spread(3.5, 2.3, 1),
    "hand": _spread(8.0, 4.0),
    "crib": _spread(USUAL_CRIB, 3.3),
}


def turns(dealing: bool, hand: int | str = "hand") -> tuple[Turn, ...]:
    """A deal's scores in the order that they are pegged: the play twice, then three shows."""
    first, second = ("hand", hand) if dealing else (hand, "hand")
    play = ((not dealing, "lead"), (dealing, "reply"))
    return (*play, (not dealing, first), (dealing, second), (dealing, "crib"))


@lru_cache(maxsize=60_000)
def winning_chance(we_need: int, they_need: int, dealing: bool, left: tuple[Turn, ...]) -> float:
    """Our chance of getting home first, with these scores still to come in the present deal.

    Neither side may need more than `REACH`.
    """
    if we_need <= 0 or they_need <= 0:
        return float(we_need <= 0)
    if usual := _usual_chances().get(left or turns(not dealing)):
        return usual[we_need][they_need]
    (ours, score), rest = left[0], left[1:]
    odds = _ODDS[score] if isinstance(score, str) else ((score, 1.0),)
    if ours:
        return sum([p * winning_chance(we_need - n, they_need, dealing, rest) for n, p in odds])
    return sum([p * winning_chance(we_need, they_need - n, dealing, rest) for n, p in odds])


@cache
def _usual_chances() -> dict[tuple[Turn, ...], list[list[float]]]:
    """For each point in a deal whose hands are unknown, our chance by what we and they need.

    It is filled from home outwards, since a recursion would go as deep as a game can be long.
    """
    chances: dict[tuple[Turn, ...], list[list[float]]] = {}
    stages = []
    # A score of nothing leads to the next turn at the same holes, so that turn must come earlier
    # in this order. It starts at the reply, which always scores.
    for at, dealing in product((1, 0, 4, 3, 2), (True, False)):
        left = turns(dealing)[at:]
        chances[left] = [[float(we_need == 0)] * (REACH + 1) for we_need in range(REACH + 1)]
        stages.append((left, left[1:] or turns(not dealing)))
    for we_need, they_need in product(range(1, REACH + 1), repeat=2):
        for left, rest in stages:
            (ours, score), after = left[0], chances[rest]
            odds = _ODDS[str(score)]
            if ours:
                parts = [p * after[we_need - n][they_need] if n < we_need else p for n, p in odds]
            else:
                parts = [p * after[we_need][they_need - n] for n, p in odds if n < they_need]
            chances[left][we_need][they_need] = sum(parts)
    return chances
