"""Good Morning bots always react to a calling card, though not always with the right greeting."""

from __future__ import annotations

from cardtable.kit.bots.slaps import Eyesight, SlapBot
from cardtable.rules import Move, Words

from .rules import CALLS, CUES, GoodMorning


class MorningBot(SlapBot[GoodMorning]):
    def impulse(self, eyes: Eyesight) -> str:
        """Where another game's bot would miss the card, this one muddles the greetings."""
        called = self.view.called()
        if called and self.rng.random() < eyes.blinks:
            return self.rng.choice([verb for verb in CALLS.values() if verb != called])
        return called or super().impulse(eyes)

    def tempting(self) -> bool:
        return self.view.centre.top.rank == 10

    def harder(self) -> float:
        """Choosing among four keys is slower than waiting on one."""
        return 1.6

    def explain(self, move: Move) -> Words:
        return CUES.get(move.verb) or super().explain(move)
