"""Reads the rival's hand from the cards they took, passed over and threw away."""

from __future__ import annotations

import math
from collections import Counter
from typing import Final

from cardtable.play.bots import Sight
from cardtable.rules import BACK, PACK, Card, of_rank

from .options import HAND_SIZE
from .rules import GinRummy
from .weights import RivalWeights


def _along(card: Card, *steps: int) -> list[Card]:
    return [PACK[card.number + step] for step in steps if 1 <= card.rank + step <= 13]


KIN: Final = {
    card: (
        [c for c in of_rank(card.rank) if c is not card],
        _along(card, -1, 1),
        _along(card, -2, 2),
    )
    for card in PACK
}
"""For each card: the others of its rank, its neighbours, and their neighbours."""
_PAIRS: Final = {
    card: [
        *((same[a], same[b]) for a, b in ((0, 1), (0, 2), (1, 2))),
        *(tuple(p) for s in ((-2, -1), (-1, 1), (1, 2)) if len(p := _along(card, *s)) == 2),
    ]
    for card, (same, _, _) in KIN.items()
}


class RivalHand:
    """`held` is the chance that the rival has a card; `live`, its copies expected in the stock."""

    def __init__(self, sight: Sight[GinRummy], weights: RivalWeights) -> None:
        view = sight.view
        drawn = len(PACK) * view.options.decks - 2 * HAND_SIZE - 1 - len(view.stock)
        self.late = min(1.0, drawn / 20)
        """From 0 at the deal to 1 after ten draws each."""
        self.known = [card for card in sight.known(view.hands[1 - sight.seat]) if card is not BACK]
        self.unseen = Counter(sorted(sight.unplaced()))
        self.refused = _refused(sight)
        self.held = dict.fromkeys(PACK, 0.0) | self.chances(weights)
        self.live = dict.fromkeys(PACK, 0.0)
        self.live |= {card: copies - self.held[card] for card, copies in self.unseen.items()}
        self.held |= dict.fromkeys(self.known, 1.0)
        self._dangers: dict[Card, float] = {}

    def chances(self, weights: RivalWeights) -> dict[Card, float]:
        """For each unseen card, the chance that the rival has it."""
        by_rank, by_next, by_next_but_one = (math.exp(-weight) for weight in weights)
        ranks = {card.rank for card in self.refused}
        odds = {c: n * by_rank if c.rank in ranks else float(n) for c, n in self.unseen.items()}
        for distance, factor in ((1, by_next), (2, by_next_but_one)):
            for card in self.refused:
                for other in KIN[card][distance]:
                    if other in odds:
                        odds[other] *= factor
        scale = (HAND_SIZE - len(self.known)) / (sum(odds.values()) or 1)
        return {card: min(0.9, each * scale) for card, each in odds.items()}

    def danger(self, card: Card) -> float:
        """The chance that the rival could meld this card."""
        if card not in self._dangers:
            held, safe = self.held, 1.0
            for one, other in _PAIRS[card]:
                safe *= 1 - held[one] * held[other]
            self._dangers[card] = 1 - safe
        return self._dangers[card]


def _refused(sight: Sight[GinRummy]) -> list[Card]:
    """The rival has thrown or passed over every discard, unless they have yet to be offered it."""
    view = sight.view
    first_to_choose = view.phase == "upcard" and sight.seat != view.dealer
    return [] if first_to_choose else [c for c in sight.known(view.discard) if c is not BACK]
