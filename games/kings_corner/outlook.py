"""The chance of winning from the position in which a turn ends.

The weights are a logistic regression on the results of 25,000 two-seat games against a bot that
plays all it can. What they teach: leave no side empty, open nothing new to a short hand, and keep
your own cards in few runs.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from .turns import KINGS, Kind, Shape, played_out, shifts


class Outlook(NamedTuple):
    """What stays the same throughout a turn."""

    unseen: Counter[Kind]
    stale: Collection[Kind]
    """What the piles took before this turn, which the others have already had a chance to play."""
    rival_cards: int
    stock: int

    def chance(self, shape: Shape) -> float:
        outs, short = 10 / max(1, self.unseen.total()), 1 / max(1, self.rival_cards)
        takes = {k for k in (*shape.corners, *(w for _, w in shape.sides)) if k > 1}
        opened = sum(self.unseen[k] for k in takes if k not in self.stale) * outs
        standing = sum(self.unseen[k] for k in takes if k in self.stale) * outs
        contested = sum(self.unseen[k] for k in takes if k in shape.hand) * outs
        movable = sum(self.unseen[base + 2 ^ 1] for base, _ in shape.sides) * outs
        left = Counter(played_out(shape).hand)
        heads = {k: n - left[k + 2 ^ 1] for k, n in left.items() if n > left[k + 2 ^ 1]}
        shifted = shape
        while after := next(shifts(shifted), None):
            shifted = after
        odds = (
            3.0
            - 0.5 * short
            - 0.058 * self.rival_cards
            - 0.049 * self.stock
            - 0.54 * sum(heads.values())
            + 0.016 * sum(heads)
            - 0.15 * sum(k >= KINGS for k in shape.hand)
            - 0.39 * (4 - len(shifted.sides))
            + (0.27 - 1.58 * short) * opened
            + (0.64 - 0.85 * short) * standing
            + 0.29 * contested
            + 0.012 * sum(base for base, _ in shape.sides)
            - 0.27 * movable
        )
        return 1 / (1 + math.exp(-odds))
