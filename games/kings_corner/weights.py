"""What each of `hard`'s fitted numbers means. Their values are in `fitted.py`.

The defaults are where the fit starts, knowing only that cards which fit nowhere are bad.
"""

from __future__ import annotations

from typing import NamedTuple


class OddsWeights(NamedTuple):
    """The log odds of beating a rival who plays every card that it can, as a turn ends."""

    base: float = 0.0
    short: float = 0.0
    """For one over the number of cards in the shortest rival hand."""
    rival_card: float = 0.0
    stock_card: float = 0.0
    stuck_run: float = -0.5
    """For each run in the hand that has no place to go."""
    stuck_height: float = 0.0
    king: float = 0.0
    empty_side: float = 0.0
    opened: float = 0.0
    """For the unseen cards that fit only since this turn."""
    opened_to_short: float = 0.0
    standing: float = 0.0
    """For the unseen cards that fitted before it too."""
    standing_to_short: float = 0.0
    contested: float = 0.0
    """For the unseen cards that could take the place of a held one."""
    side_height: float = 0.0
    movable: float = 0.0
    """For the unseen cards onto which a side pile could move."""


class LevelWeights(NamedTuple):
    """Corrects those log odds by how the finished bot really fares after an error."""

    base: float = 0.0
    slope: float = 1.0


class PriceWeights(NamedTuple):
    """The part of a gap between two such chances that play bears out."""

    worse_stop: float = 1.0
    not_going_out: float = 1.0


class Weights(NamedTuple):
    odds: OddsWeights = OddsWeights()
    level: LevelWeights = LevelWeights()
    price: PriceWeights = PriceWeights()
