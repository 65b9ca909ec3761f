"""War has no decisions. A bot that stands in for a person just keeps the cards turning."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.play.bots import Bot, Weight
from cardtable.rules import Move, Words

from .rules import War


class WarBot(Bot[War]):
    def hard(self) -> Move:
        return self.moves[0]

    easy = medium = hard

    def weigh(self, moves: Sequence[Move], share: float = 1.0) -> list[Weight]:
        return [Weight(move, 0.0) for move in moves]

    def explain(self, move: Move) -> Words:
        return "There is nothing to decide: the shuffle has already chosen the winner."
