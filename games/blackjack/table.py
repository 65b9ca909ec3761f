"""What lies on a blackjack table in either form of the game."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.rules import NOBODY, OWNER, Game, Seat, Zone, field, per_seat, pile, seat_piles

from .options import HouseRules

LEAST_BET, MOST_BET = 10, 200


class Table(Game[HouseRules]):
    spare = pile(NOBODY)
    discards = pile(NOBODY)
    house = pile(NOBODY)
    hands = seat_piles(4, OWNER)

    round = field(0)
    phase = field("bet")
    """One of bet, insure, play and done."""
    chips = per_seat(0)
    """What each seat has, not counting bets on the table."""
    bets: tuple[tuple[int, ...], ...] = per_seat(())
    """The bet on each of a seat's hands."""
    gains: tuple[tuple[int | None, ...], ...] = per_seat(())
    """What each hand won or lost, or None while it is unsettled."""
    last_bet = per_seat(LEAST_BET)
    insured = per_seat(0)
    active = field(0)
    """Which of its hands the seat on turn is playing."""
    dealer = field(0)
    wins = per_seat(0)

    def against_house(self, seat: Seat = 0) -> bool:
        return self.options.mode == "house"

    def boxes(self, seat: Seat) -> Sequence[Zone]:
        """The hands that a seat has in play."""
        return self.hands[seat][: max(1, len(self.bets[seat]))]

    def in_play(self) -> Zone:
        return self.hands[self.turn][self.active]

    def score(self, seat: Seat) -> int:
        return self.chips[seat] if self.against_house() or self.options.stake else self.wins[seat]
