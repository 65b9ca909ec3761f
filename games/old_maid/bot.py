"""Old Maid bots. The offered hand is shuffled, so every level can only guess."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.play.bots import Bot, Weight
from cardtable.rules import Move, Words

from .rules import OldMaid


class MaidBot(Bot[OldMaid]):
    def hard(self) -> Move | None:
        return self.random()

    easy = medium = hard

    def weigh(self, moves: Sequence[Move], share: float = 1.0) -> list[Weight]:
        return [Weight(move, 0.0) for move in moves]

    def is_graded(self) -> bool:
        return False

    def explain(self, move: Move) -> Words:
        return "Any card is as good as another: they are shuffled before every pick."
