"""The zones and fields of Old Maid, and what can be read from them."""

from __future__ import annotations

from cardtable.rules import NOBODY, Game, Seat, field, hands, per_seat, pile

from .options import HouseRules


class MaidState(Game[HouseRules]):
    hands = hands()
    discard = pile()
    aside = pile(NOBODY)

    giver: Seat = field(0)
    pairs = per_seat(0)
    misses = field(0)

    def holders(self, first: Seat = 0) -> list[Seat]:
        """The seats that still have cards, clockwise."""
        return [seat for seat in self.around(first) if self.hands[seat]]
