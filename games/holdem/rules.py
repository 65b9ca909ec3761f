"""Texas Hold'em: a match of hold'em hands with rising blinds."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.kit.poker.betting import Stakes
from cardtable.kit.poker.freezeout import Freezeout
from cardtable.kit.poker.holdem import deal_street
from cardtable.rules import NOBODY, Card, pile

from .options import HouseRules


class Holdem(Freezeout[HouseRules]):
    board = pile()
    burned = pile(NOBODY)

    def stakes(self) -> Stakes:
        rules = self.options
        every = rules.blinds_double_every
        level = (self.hand_number - 1) // every if every else 0
        cap = 1 + rules.max_raises if rules.betting == "fixed_limit" else None
        return Stakes(rules.big_blind * 2**level, rules.ante * 2**level, cap=cap)

    def deal_cards(self) -> None:
        self.deal_each(2)

    def next_street(self) -> None:
        deal_street(self, self.board, self.burned)

    def shared_cards(self) -> Sequence[Card]:
        return self.board
