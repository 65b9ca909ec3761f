"""What ten cards may become, and what that costs."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from cardtable.kit.rummy.melds import FACE_VALUES
from cardtable.rules import Card

from .packed import BIT, PACKED, Packed, in_melds, size, unpack, wanted
from .rival_hand import RivalHand
from .weights import HandWeights


class Out(NamedTuple):
    """A draw that would put `gain` more cards in melds, among them these loose ones."""

    card: Card
    gain: int
    melds: tuple[Card, ...]


@lru_cache(maxsize=1 << 12)
def loose_and_outs(hand: Packed) -> tuple[tuple[Card, ...], tuple[Out, ...]]:
    """The cards in no meld, and every draw that would meld more, wherever it now lies."""
    melded = in_melds(hand)
    loose, count, outs = tuple(unpack(hand - melded)), size(melded), []
    for draw in wanted(hand):
        then = in_melds(hand + PACKED[draw])
        if (gain := size(then) - count) > 0:
            joined = [card for card in loose if then & BIT[card] * 3]
            outs.append(Out(draw, gain, tuple(joined)))
    return loose, tuple(outs)


class Prospects(NamedTuple):
    """Outs are counted as the copies expected in the stock."""

    late: float
    loose: list[tuple[int, float, float]]
    """For each loose card: its pips, its outs, and the chance of laying it off."""
    extensions: float
    gin_outs: float
    feeding: float
    """The chance that the rival can meld the card that was thrown."""

    def cost(self, by: HandWeights) -> float:
        late, loose, extensions, gin_outs, feeding = self
        pip = by.pip_early + (by.pip_late - by.pip_early) * late
        each = by.loose_early + (by.loose_late - by.loose_early) * late
        fade = by.fade_early + (by.fade_late - by.fade_early) * late
        cost, pips = by.feeding * feeding - by.extension * extensions - by.gin_out * gin_outs, 0.0
        for face, outs, laid_off in loose:
            value = face * (1 - by.lay_off * laid_off)
            pips += value
            cost += (pip * value + each) * math.exp(-fade * outs)
        return cost + by.undercut * min(pips, 10) * late


def prospects(hand: Packed, rival: RivalHand, thrown: Card | None = None) -> Prospects:
    loose, outs = loose_and_outs(hand)
    outs_for = dict.fromkeys(loose, 0.0)
    gin_outs = extensions = 0.0
    for draw, gain, melds in outs:
        if live := rival.live[draw]:
            gin_outs += live if gain >= len(loose) else 0.0
            extensions += live if gain == 1 else 0.0
            for card in melds if gain > 1 else ():
                outs_for[card] += live
    each = [
        (FACE_VALUES[card.rank], outs_for[card], rival.danger(card) if rival.known else 0.0)
        for card in loose
    ]
    return Prospects(rival.late, each, extensions, gin_outs, rival.danger(thrown) if thrown else 0)
