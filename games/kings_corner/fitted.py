"""Written by `python -m fitting.kings_corner`. Do not edit it: fit again."""

from .weights import LevelWeights, OddsWeights, PriceWeights, Weights

FITTED = Weights(
    odds=OddsWeights(
        base=3.34,
        short=0.205,
        rival_card=-0.0065,
        stock_card=-0.0826,
        stuck_run=-0.161,
        stuck_height=0.0036,
        king=0.135,
        empty_side=-0.345,
        opened=0.11,
        opened_to_short=-0.746,
        standing=0.158,
        standing_to_short=-0.349,
        contested=0.0805,
        side_height=0.0042,
        movable=-0.397,
    ),
    level=LevelWeights(base=0.538, slope=0.534),
    price=PriceWeights(worse_stop=2.32, not_going_out=1.48),
)
