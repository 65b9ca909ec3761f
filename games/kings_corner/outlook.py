"""The chance of winning from the position in which a turn ends."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection
from operator import mul
from typing import NamedTuple

from .turns import KINGS, Kind, Shape, played_out, sides_to_spare
from .weights import LevelWeights, OddsWeights, PriceWeights


class Outlook(NamedTuple):
    """What stays the same throughout a turn."""

    unseen: Counter[Kind]
    stale: Collection[Kind]
    """What the piles took before this turn, which the others have already had a chance to play."""
    rival_cards: int
    stock: int

    def terms(self, shape: Shape) -> OddsWeights:
        """What each of the weights is multiplied by."""
        unseen, (hand, sides, corners) = self.unseen, shape
        outs, short = 10 / max(1, unseen.total()), 1 / max(1, self.rival_cards)
        opened = standing = contested = 0.0
        for taken in {*corners, *[each for _, each in sides]}:
            copies = unseen.get(taken, 0) * outs
            standing += copies if taken in self.stale else 0.0
            opened += 0.0 if taken in self.stale else copies
            contested += copies if taken in hand else 0.0
        left = played_out(shape).hand
        heads = {k: n for k in left if (n := left.count(k) - left.count(k + 2 ^ 1)) > 0}
        return OddsWeights(
            base=1,
            short=short,
            rival_card=self.rival_cards,
            stock_card=self.stock,
            stuck_run=sum(heads.values()),
            stuck_height=sum(heads),
            king=hand.count(KINGS) + hand.count(KINGS + 1),
            empty_side=sides_to_spare(Shape((), sides, corners)),
            opened=opened,
            opened_to_short=opened * short,
            standing=standing,
            standing_to_short=standing * short,
            contested=contested,
            side_height=sum([base for base, _ in sides]),
            movable=sum([unseen.get(base + 2 ^ 1, 0) for base, _ in sides]) * outs,
        )

    def odds(self, shape: Shape, by: OddsWeights) -> float:
        log_odds: float = sum(map(mul, by, self.terms(shape)))
        return log_odds


def chance_from(odds: float, level: LevelWeights) -> float:
    return 1 / (1 + math.exp(-level.base - level.slope * odds))


def price_of(chance: float, best: float, by: PriceWeights) -> float:
    """What is lost by stopping with this chance. A best of 1 is going out."""
    return (best - chance) * (by.not_going_out if best == 1 else by.worse_stop)
