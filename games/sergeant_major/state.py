"""What lies on a Sergeant Major table, and what can be read from it."""

from __future__ import annotations

from cardtable.kit.tricks import Ranking, aces_high, aces_low, winning
from cardtable.rules import (
    NOBODY,
    OWNER,
    SUITS,
    Card,
    Game,
    Seat,
    card,
    field,
    hands,
    per_seat,
    pile,
    piles,
    seat_pile,
)

from .options import HouseRules

NO_TRUMPS, MISERE = "no_trumps", "misere"
CALLS = (*SUITS, NO_TRUMPS, MISERE)
SWAP_CARD = card("2D")
Trade = tuple[Seat, Seat, int]
"""The giver, the receiver and the number of cards."""


class State(Game[HouseRules]):
    hands = hands()
    kitty = pile(NOBODY)
    discards = pile(NOBODY)
    given = piles(2, NOBODY)
    returned = piles(2, NOBODY)
    """The cards of each trade, on their way out and on their way back."""
    trick = seat_pile()
    last_trick = seat_pile()
    taken = pile(NOBODY)

    phase = field("")
    agenda: tuple[str, ...] = field(())
    """The phases still to come in this hand."""
    round = field(0)
    dealer = field(0)
    leader = field(0)
    call = field("")
    """A suit, no trumps or misere."""
    calls_made: tuple[tuple[str, ...], ...] = per_seat(())
    bid = field(0)
    bidder = field(0)
    passed: tuple[Seat, ...] = field(())
    redeals = field(0)
    targets = per_seat(0)
    tricks = per_seat(0)
    went_over: tuple[Seat, ...] = field(())
    results = per_seat(0)
    """How far up or down each seat was in the last hand finished."""
    totals = per_seat(0)
    trades: tuple[Trade, ...] = field(())
    gifts_made = field(0)
    trades_done = field(0)
    from_dealer: tuple[tuple[Card, ...], ...] = per_seat((), OWNER)
    """What the dealer returned to each giver."""

    @property
    def strength(self) -> Ranking:
        return aces_high if self.options.aces == "high" else aces_low

    @property
    def led(self) -> Card | None:
        return self.trick[self.leader].top if self.trick[self.leader] else None

    def trick_cards(self) -> list[Card]:
        """The trick so far, in the order played."""
        return [card for seat in self.around(self.leader) for card in self.trick[seat]]

    def best_card(self) -> Card:
        return winning(self.trick_cards(), self.call, self.strength)

    def open_calls(self, seat: Seat) -> list[str]:
        if self.options.end != "calls":
            return list(SUITS)
        return [call for call in CALLS if call not in self.calls_made[seat]]

    def may_pass(self) -> bool:
        return self.redeals < 3 or self.bid > 0

    def open_trades(self) -> range:
        """The trades whose cards are on the table."""
        return range(self.trades_done, self.gifts_made)
