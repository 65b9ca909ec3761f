"""Reads the rival's hand from the cards they took, passed over and threw away."""

from __future__ import annotations

import math
from collections import Counter
from typing import Final

from cardtable.play.bots import Sight
from cardtable.rules import BACK, PACK, Card, of_rank

from .options import HAND_SIZE
from .rules import GinRummy

REFUSED: Final = (-0.7, -0.3, -0.13)
"""How far the log odds that they hold a card fall when they refuse one of its `KIN`."""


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

    def __init__(self, sight: Sight[GinRummy]) -> None:
        view = sight.view
        drawn = len(PACK) * view.options.decks - 2 * HAND_SIZE - 1 - len(view.stock)
        self.late = min(1.0, drawn / 20)
        """From 0 at the deal to 1 after ten draws each."""
        self.known = [card for card in sight.known(view.hands[1 - sight.seat]) if card is not BACK]
        self.unseen = Counter(sorted(sight.unplaced()))
        odds, refused = dict.fromkeys(PACK, 0.0), _refused(sight)
        for distance, shift in enumerate(REFUSED):
            near = [other for card in refused for other in KIN[card][distance]]
            for card in near if distance else dict.fromkeys(near):  # a rank is refused only once
                odds[card] += shift
        weights = {card: copies * math.exp(odds[card]) for card, copies in self.unseen.items()}
        scale = (HAND_SIZE - len(self.known)) / (sum(weights.values()) or 1)
        self.held = dict.fromkeys(PACK, 0.0)
        self.live = dict.fromkeys(PACK, 0.0)
        for card, weight in weights.items():
            self.held[card] = min(0.9, weight * scale)
            self.live[card] = self.unseen[card] - self.held[card]
        self.held |= dict.fromkeys(self.known, 1.0)

    def danger(self, card: Card) -> float:
        """The chance that the rival could meld this card."""
        held = self.held
        return 1 - math.prod([1 - held[one] * held[other] for one, other in _PAIRS[card]])


def _refused(sight: Sight[GinRummy]) -> list[Card]:
    """The rival has thrown or passed over every discard, unless they have yet to be offered it."""
    view = sight.view
    first_to_choose = view.phase == "upcard" and sight.seat != view.dealer
    return [] if first_to_choose else [c for c in sight.known(view.discard) if c is not BACK]
