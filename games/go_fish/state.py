"""The zones and fields of Go Fish, and what can be read from them."""

from __future__ import annotations

from cardtable.rules import NOBODY, Game, Seat, field, hands, pile, seat_pile

from .options import HouseRules

Ask = tuple[Seat, Seat, int, int]
"""Who asked whom, for what rank, and how many cards they were given."""


class FishState(Game[HouseRules]):
    hands = hands()
    books = seat_pile()
    pond = pile(NOBODY)
    """Dealt off the stock, so its first card is the top one."""

    places: tuple[int, ...] = field(())
    """Where each card of the pond floats."""
    asks: tuple[Ask, ...] = field(())
    fishing = field(False)
    misses = field(0)

    def score(self, seat: Seat) -> int:
        return len(self.books[seat]) // self.options.book_size
