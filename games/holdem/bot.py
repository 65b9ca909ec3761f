"""The hold'em bots."""

from cardtable.kit.bots.poker.holdem import HoldemBettor
from cardtable.rules import Move, Words

from .rules import REBUY, Holdem


class HoldemBot(HoldemBettor[Holdem]):
    """The kit's hold'em player. Asked for a person who has gone broke, it buys in again."""

    def easy(self) -> Move:
        return REBUY if self.view.awards else super().easy()

    def medium(self) -> Move:
        return REBUY if self.view.awards else super().medium()

    def hard(self) -> Move:
        return REBUY if self.view.awards else super().hard()

    def is_graded(self) -> bool:
        return not self.view.awards and super().is_graded()

    def explain(self, move: Move) -> Words:
        if self.view.awards:
            return "Neither is a mistake, so stay if you want more hands."
        return super().explain(move)
