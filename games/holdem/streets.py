"""One hand of hold'em: two cards each, then the flop, the turn and the river."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.kit.betting import OptionsT
from cardtable.kit.poker_table import PokerTable
from cardtable.rules import NOBODY, Card, Move, Seat, pile

STREETS = (("flop", 3), ("turn", 1), ("river", 1))


class HoldemHand(PokerTable[OptionsT]):
    board = pile()
    burned = pile(NOBODY)

    def deal_hand(self) -> None:
        self.deal(self.stock, [self.hands[seat] for seat in self.live], 2)
        self.first_round()

    def moves(self, seat: Seat) -> list[Move]:
        return self.bet_moves(seat)

    def next_street(self) -> None:
        if self.street == len(STREETS):
            self.show_down()
        elif not self.shown and not self.is_contested():
            for seat in self.live:
                self.turn_over(seat)
            self.round_over()
        else:
            name, count = STREETS[self.street]
            self.deal(self.stock, self.burned)
            self.deal(self.stock, self.board, count)
            if self.events is not None:
                self.say("The {0} is {1}.", name, self.board[-count:])
            self.later_round(doubled=name != "flop")

    def playing_cards(self, seat: Seat) -> Sequence[Card]:
        return self.board + self.hands[seat]
