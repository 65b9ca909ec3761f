"""Slapjack bots, which sometimes flinch at a card that looks like the one to slap."""

from __future__ import annotations

from cardtable.kit.bots.slaps import SlapBot
from cardtable.rules import JACK

from .rules import Slapjack


class SlapjackBot(SlapBot[Slapjack]):
    def tempting(self) -> bool:
        """One picture card looks much like another, and a number like its neighbour."""
        top, wanted = self.view.centre.top.rank, self.view.rank()
        return top >= JACK if wanted >= JACK else abs(top - wanted) == 1
