"""Written by `python -m fitting.gin_rummy`. Do not edit it: fit again."""

from .weights import (
    HandWeights,
    KnockWeights,
    PaceWeights,
    PriceWeights,
    RivalWeights,
    TakeWeights,
    Weights,
)

FITTED = Weights(
    rival=RivalWeights(same_rank=0.854, next_in_suit=0.374, next_but_one=0.204),
    pace=PaceWeights(dealt=47.8, fall=1.4),
    hand=HandWeights(
        pip_early=0.0,
        pip_late=0.225,
        loose_early=6.72,
        loose_late=3.18,
        fade_early=0.229,
        fade_late=0.218,
        extension=0.0007,
        gin_out=3.62,
        undercut=1.05,
        lay_off=0.399,
        feeding=10.1,
    ),
    take=TakeWeights(early=-3.07, late=-3.45, saving=0.941, melds=2.09, near_gin=-0.0722),
    knock=KnockWeights(
        early=-2.76,
        late=-24.9,
        deadwood=0.00527,
        loose_card=3.69,
        gin_out=-1.33,
        card_they_took=-4.08,
        last_chance=6.44,
    ),
    price=PriceWeights(
        discard=0.832,
        broken_meld=0.974,
        needless_take=0.704,
        missed_take=0.891,
        hasty_knock=0.156,
        missed_knock=2.24,
        missed_gin=0.798,
    ),
)
