"""The zones and fields of Crazy Eights, and what can be read from them."""

from __future__ import annotations

from collections.abc import Iterable

from cardtable.rules import (
    PACK,
    SUIT_GLYPHS,
    SUIT_NAMES,
    SUITS,
    Card,
    Game,
    Move,
    Seat,
    field,
    hands,
    leaders,
    per_seat,
    pile,
)

from .options import HouseRules

TWO, EIGHT = 2, 8
PASS = Move("pass")
DRAW = Move("draw", source="stock")
DRAW_ANYWAY = Move("draw")
"""Only a button, so that the cursor leaves the stock as soon as a drawn card fits."""
PLAY = {card: Move("play", (card,)) for card in PACK}
NAME_SUIT = {
    card: [Move("play", (card,), value=suit) for suit in SUITS]
    for card in PACK
    if card.rank == EIGHT
}


def points(cards: Iterable[Card]) -> int:
    """What cards left in a hand are worth."""
    return sum(50 if card.rank == EIGHT else min(card.rank, 10) for card in cards)


def suit_name(suit: str) -> str:
    return f"{SUIT_GLYPHS[suit]} {SUIT_NAMES[suit]}"


class EightsState(Game[HouseRules]):
    hands = hands()
    discard = pile()

    round = field(0)
    dealer = field(0)
    totals = per_seat(0)
    gains = per_seat(0)
    suit = field("")
    direction = field(1)
    debt = field(0)
    drawn = field(0)
    passes = field(0)
    reshuffles_left = field(0)
    drew_on = per_seat("")
    """The suit that last sent each seat to the stock, until the seat is seen to have it."""

    def fitting(self, cards: Iterable[Card]) -> list[Card]:
        """Those of the cards that may be played now."""
        if self.debt:
            return [card for card in cards if card.rank == TWO]
        suit, rank = self.suit, self.discard[-1].rank
        return [c for c in cards if c.suit == suit or c.rank == rank or c.rank == EIGHT]

    def can_draw(self) -> bool:
        return bool(self.stock or (self.reshuffles_left and len(self.discard) > 1))

    def may_draw(self) -> bool:
        return self.can_draw() and not 0 < self.options.draw_limit <= self.drawn

    def lowest(self) -> tuple[Seat, ...]:
        """Who wins the round as the hands stand."""
        return leaders([points(hand) for hand in self.hands], low=True)

    def score(self, seat: Seat) -> int:
        return self.totals[seat]
