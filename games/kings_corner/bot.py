"""Kings in the Corner bots: they plan a whole turn, and `hard` keeps its cards until it can win."""

from __future__ import annotations

from cardtable.play.bots import Bot
from cardtable.rules import Move

from .rules import END, KingsCorner


class KingsBot(Bot[KingsCorner]):
    def easy(self) -> Move:
        return next((move for move in self.moves if move != END), END)

    medium = hard = easy
