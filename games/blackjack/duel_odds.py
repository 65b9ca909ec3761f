"""What hitting and standing are worth head to head, against a rival who mostly stops at 17."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

from .dealer_odds import BUST, Values
from .totals import Total, add_up

STOPS = {13: 0.1, 15: 0.1, 16: 0.15, 17: 0.65}
"""How likely a rival is to stand from each hard total up. Soft hands go on to 18."""
WHIM = 0.02
"""The chance of going against that, so that no number of cards is thought impossible."""


def rival_totals(up: int, chances: Sequence[float], cards: int | None) -> dict[int, float]:
    """Where the rival will end, or given that they stood on this many `cards`, where they did."""
    ended: dict[int, float] = defaultdict(float)
    for stop, likelihood in STOPS.items():
        drawing, held = {add_up([up]): likelihood}, 1
        while drawing and held != cards:
            before, drawing, held = drawing, defaultdict(float), held + 1
            for count, reached in before.items():
                for value, chance in enumerate(chances, 1):
                    after = count.plus(value)
                    content = after.points >= (18 if after.soft else stop)
                    stands = 1 if after.points > 21 else 1 - WHIM if content else WHIM
                    if stands < 1:
                        drawing[after] += reached * chance * (1 - stands)
                    if cards is None or (held == cards and after.points <= 21):
                        ended[min(BUST, after.points)] += reached * chance * stands
    return {points: share / (sum(ended.values()) or 1) for points, share in ended.items()}


@lru_cache(maxsize=4096)
def duel_worths(hand: Values, up: int, stood_on: int | None) -> dict[str, float]:
    """Each play's chance of winning the hand, less its chance of losing it."""
    seen = [*hand, up]
    left = [(16 if value == 10 else 4) - seen.count(value) for value in range(1, 11)]
    chances = [copies / sum(left) for copies in left]
    theirs = rival_totals(up, chances, stood_on)

    def stand(count: Total) -> float:
        mine = count.points
        return sum(p if t == BUST or t < mine else -p * (t > mine) for t, p in theirs.items())

    @cache
    def hit(count: Total) -> float:
        afters = [(chance, count.plus(value)) for value, chance in enumerate(chances, 1)]
        return sum(p * (-1 if c.points > 21 else max(stand(c), hit(c))) for p, c in afters)

    return {"stand": stand(add_up(hand)), "hit": hit(add_up(hand))}
