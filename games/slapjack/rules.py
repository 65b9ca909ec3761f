"""Slapjack: flip in turn, and be the first to slap a jack."""

from __future__ import annotations

from cardtable.kit.slaps import SlapGame
from cardtable.rules import PACK, RANK_CODES, Card, Move, Seat, Words, plural, words

from .options import HouseRules


class Slapjack(SlapGame[HouseRules]):
    def pack(self) -> tuple[Card, ...]:
        return PACK * self.options.decks

    def rank(self) -> int:
        return RANK_CODES.index(self.options.slap_rank)

    def called(self) -> str:
        return "slap" if self.centre and self.centre.top.rank == self.rank() else ""

    def on_flip(self, seat: Seat, move: Move) -> None:
        if self.stacks[seat] or self.flips >= self.options.max_flips:
            super().on_flip(seat, move)
        else:
            self.say("Nobody has a card, so @0 deal[s] out the pile.", seat)
            self.deal_out(seat)

    def flipped(self, seat: Seat) -> None:
        self.carry_on(seat + 1)

    def hit(self, seat: Seat) -> None:
        self.take_pile(seat, words("for slapping {0}", self.cause()))
        if self.options.won_pile == "shuffle":
            self.shuffle(self.stacks[seat])
        if self.options.comeback != "always":
            self.put_out(range(self.seats))
        self.pass_turn(seat + 1)

    def miss(self, seat: Seat) -> None:
        slapped = words("@0 slap[s] {1} by mistake", seat, self.centre.top)
        payee = self.first_in(seat + 1) if seat == self.flipper else self.flipper
        cost = self.options.penalty_cards
        if self.options.false_slap == "none":
            self.say("{0}. No harm done.", slapped)
        elif not self.stacks[seat]:
            self.say("{0}, with nothing to pay.", slapped)
            self.put_out([seat])
        elif self.options.false_slap == "give" and self.playing[payee]:
            paid = self.pay(seat, cost, self.stacks[payee])
            self.say("{0}: {1 card} to @2.", slapped, paid, payee)
        else:
            self.say("{0}: {1 card} under the pile.", slapped, self.pay(seat, cost, self.burned))
        self.carry_on(self.turn)

    def carry_on(self, first: Seat) -> None:
        # Players who would be the last to go out, all at once, stay in for a new deal instead.
        if self.options.comeback == "never" and (any(self.stacks) or self.called()):
            self.put_out([s for s in range(self.seats) if s != self.flipper or not self.called()])
        self.pass_turn(first)

    # What the table says

    def prompt(self, seat: Seat) -> Words:
        deed = "flip[s] next" if any(self.stacks) else "deal[s] out the pile"
        return words(f"@0 {deed}. Slap the {{1}}!", self.turn, plural(self.rank()))
