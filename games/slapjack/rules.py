"""Slapjack: flip in turn, and be the first to slap a jack."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option
from cardtable.kit.slaps import SlapGame
from cardtable.rules import PACK, RANK_CODES, Card, Move, Seat, Words, plural, words

Rank = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class HouseRules(Options):
    won_pile: Literal["shuffle", "under"] = option(
        "shuffle", "A pile that you win is shuffled into your stack, or goes under it."
    )
    false_slap: Literal["give", "burn", "none"] = option(
        "give", "A false slap pays whoever flipped the card, pays the pile, or costs nothing."
    )
    penalty_cards: int = option(1, "Cards that a false slap costs.", 1, 3)
    comeback: Literal["once", "always", "never"] = option(
        "once", "With no cards you may slap back in: until another wins a pile, always, or never."
    )
    slap_rank: Rank = option("J", "The rank that everyone watches for.")
    decks: int = option(1, "How many packs are dealt.", 1, 2)
    max_flips: int = option(1000, "After this many flips, the largest stack wins.", 52, 5000)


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
        deed = "flip" if any(self.stacks) else "deal out the pile"
        return words("@0's turn to {1}. Slap the {2}!", self.turn, deed, plural(self.rank()))
