"""Blackjack: joins its two forms, which share only hitting and standing."""

from __future__ import annotations

from collections.abc import Iterable

from cardtable.rules import PACK, Card, Move, Seat

from .duel import Duel
from .house import HIT, STAND, House
from .options import HouseRules
from .totals import total
from .words import Patter


class Blackjack(House, Duel, Patter):
    @classmethod
    def unfit(cls, options: HouseRules, seats: int) -> str:
        return "head to head is for two players" * (options.mode != "house" and seats != 2)

    def pack(self) -> Iterable[Card]:
        """The house keeps one pack aside, which is enough to finish the longest round."""
        return PACK * (self.options.decks + 1) if self.against_house() else PACK

    def setup(self) -> None:
        self.chips = (self.options.starting_chips,) * self.seats
        if self.against_house():
            self.open_shoe()
        else:
            self.dealer = self.roll(2)
            self.deal_hand()

    def moves(self, seat: Seat) -> Iterable[Move]:
        return self.house_moves(seat) if self.against_house() else (HIT, STAND)

    def on_hit(self, seat: Seat, move: Move) -> None:
        if self.against_house():
            self.hit(seat, "hit[s] and get[s]")
        else:
            self.hit_unseen(seat)

    def on_stand(self, seat: Seat, move: Move) -> None:
        if self.against_house():
            self.say("@0 stand[s] on {1}.", seat, str(total(self.in_play())))
            self.next_hand()
        else:
            self.stand_unseen(seat)
