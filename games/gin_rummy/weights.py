"""What each of `hard`'s fitted numbers means. Their values are in `fitted.py`.

The defaults are where the fit starts: count pips, take what melds, and knock at once. Costs and
urges are in points. A number marked `early` holds at the deal, and moves to its `late` twin.
"""

from __future__ import annotations

from typing import NamedTuple


class RivalWeights(NamedTuple):
    """How far the log odds that the rival holds a card fall with each of its kin in the pile."""

    same_rank: float = 0.0
    next_in_suit: float = 0.0
    next_but_one: float = 0.0


class PaceWeights(NamedTuple):
    """The rival's deadwood at the deal, and how fast it falls."""

    dealt: float = 50.0
    fall: float = 1.0


class HandWeights(NamedTuple):
    """What ten cards cost. None of these can be negative."""

    pip_early: float = 0.3
    pip_late: float = 0.3
    loose_early: float = 1.0
    loose_late: float = 1.0
    fade_early: float = 0.1
    """How fast a loose card's cost falls with each live card that would meld it."""
    fade_late: float = 0.1
    extension: float = 0.0
    gin_out: float = 0.0
    undercut: float = 0.0
    """Late on, each of the first ten pips is also a chance lost to undercut."""
    lay_off: float = 0.0
    feeding: float = 0.0


class TakeWeights(NamedTuple):
    """The urge to take the upcard rather than leave it."""

    early: float = -1.0
    late: float = -1.0
    saving: float = 0.0
    melds: float = 2.0
    near_gin: float = 0.0


class KnockWeights(NamedTuple):
    """The urge to knock rather than play on."""

    early: float = 1.0
    late: float = 1.0
    deadwood: float = 0.0
    loose_card: float = 0.0
    gin_out: float = 0.0
    card_they_took: float = 0.0
    last_chance: float = 0.0


class PriceWeights(NamedTuple):
    """The points that each kind of error loses to `hard`, for each point of urge or cost."""

    discard: float = 1.0
    broken_meld: float = 1.0
    needless_take: float = 1.0
    missed_take: float = 1.0
    hasty_knock: float = 1.0
    missed_knock: float = 1.0
    missed_gin: float = 1.0


class Weights(NamedTuple):
    rival: RivalWeights = RivalWeights()
    pace: PaceWeights = PaceWeights()
    hand: HandWeights = HandWeights()
    take: TakeWeights = TakeWeights()
    knock: KnockWeights = KnockWeights()
    price: PriceWeights = PriceWeights()
