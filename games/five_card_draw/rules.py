"""Five-Card Draw: a match of draw hands, with or without jacks to open."""

from __future__ import annotations

from typing import Literal

from cardtable.kit import poker
from cardtable.kit.freezeout import Freezeout
from cardtable.kit.options import Options, option
from cardtable.kit.showdown import Stakes
from cardtable.rules import JACK, Seat, Words

from .drawing import DrawHand

OPENERS = poker.make(poker.PAIR, JACK)


class HouseRules(Options):
    betting: Literal["fixed_limit", "no_limit"] = option(
        "fixed_limit", "Bet only in fixed steps, or any amount up to your stack."
    )
    starting_chips: int = option(500, "The chips that each player sits down with.", 100, 100_000)
    forced_bets: Literal["ante", "blinds"] = option(
        "ante", "Start each pot with an ante from everyone, or with two blinds."
    )
    ante: int = option(5, "What everyone pays before each hand, unless there are blinds.", 1, 1000)
    small_bet: int = option(10, "The least bet, and the big blind if there is one.", 2, 1000, 2)
    max_draw: Literal["3", "4_with_ace", "5"] = option(
        "5", "The most cards you may draw. 4_with_ace is three, or four if you show an ace."
    )
    min_draw: int = option(0, "The fewest cards you may draw. With 1, nobody stands pat.", 0, 1)
    jacks_or_better: bool = option(
        False, "The first bet needs a pair of jacks or better. Not used with blinds."
    )
    max_hands: int = option(30, "After this many hands, the biggest stack wins.", 1, 1000)
    show_all: bool = option(False, "Beaten hands are turned over at a showdown too.")


class FiveCardDraw(DrawHand[HouseRules], Freezeout[HouseRules]):
    def stakes(self) -> Stakes:
        rules = self.options
        blinds, cap = rules.forced_bets == "blinds", 4 if rules.betting == "fixed_limit" else None
        return Stakes(rules.small_bet, 0 if blinds else rules.ante, blinds, cap)

    def draw_limits(self) -> tuple[int, int, bool]:
        rules = self.options
        return rules.min_draw, 5 if rules.max_draw == "5" else 3, rules.max_draw == "4_with_ace"

    def needs_openers(self) -> bool:
        """Whether this pot still waits for a pair of jacks or better to bet."""
        rules = self.options
        return (
            rules.jacks_or_better
            and rules.forced_bets == "ante"
            and not self.street
            and self.hand_number < rules.max_hands
            and not any(0 < chips <= rules.ante for chips in self.brought)
            and all(action[3] != "bet" for action in self.actions)
        )

    def may_raise(self, seat: Seat) -> bool:
        barred = self.needs_openers() and self.strength(seat) < OPENERS
        return not barred and super().may_raise(seat)

    def next_street(self) -> None:
        if not self.needs_openers():
            super().next_street()
            return
        self.say("Nobody opens, so the pot of {0} carries over.", self.pot)
        self.end_hand(carried=self.pot)

    # What the table says

    def why_no_raise(self, seat: Seat) -> Words:
        if self.needs_openers():
            return "You need a pair of jacks or better to open."
        return super().why_no_raise(seat)

    def stage(self, seat: Seat) -> Words:
        if self.needs_openers() and not self.awards:
            return "Jacks or better to open" if self.queue else "Nobody opens"
        return super().stage(seat)
