"""Ratscrew bots: a double leaps to the eye, and other patterns take longer."""

from __future__ import annotations

from cardtable.kit.bots.slaps import SlapBot

from .patterns import pattern
from .rules import Ratscrew


class RatscrewBot(SlapBot[Ratscrew]):
    def tempting(self) -> bool:
        """A sandwich with one card too many in it."""
        pile = self.view.centre
        return len(pile) > 3 and pile[-4].rank == pile.top.rank

    def harder(self) -> float:
        found = pattern(self.view.centre, self.view.options)
        return {"joker": 1.0, "double": 1.15, "sandwich": 1.35}.get(
            found.name if found else "", 1.6
        )
