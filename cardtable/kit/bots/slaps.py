"""Bots for slapping games: a level is how well one sees and how fast one reacts."""

from __future__ import annotations

from typing import Any, ClassVar, NamedTuple, TypeVar

from cardtable.kit.slaps import SlapGame
from cardtable.play.bots import REACTION, Bot, Level
from cardtable.rules import Move, Words, words

__all__ = ["Eyesight", "SlapBot"]

SlapT = TypeVar("SlapT", bound=SlapGame[Any])

LOOK = {"random": 1.9, "easy": 1.9, "medium": 1.45, "hard": 1.2}
"""Median seconds that a bot leaves a card on show before it flips the next."""
LEAST_LOOK = 1.0
BREATHER = 0.9
"""Added while there is no pile, so that people can read who took it."""
HURRY = 0.2
"""Scales flips and slaps alike once every person is out, so that nobody waits long for the end."""


class Eyesight(NamedTuple):
    """The chances of missing a card that calls, and of falling for one that only looks so."""

    blinks: float
    flinches: float


class SlapBot(Bot[SlapT]):
    """A game's bot says what is `tempting`, and how much `harder` its cues are than one rank."""

    eyes: ClassVar[dict[str, Eyesight]] = {
        "easy": Eyesight(0.2, 0.1),
        "medium": Eyesight(0.08, 0.04),
        "hard": Eyesight(0.0, 0.0),
    }

    def easy(self) -> Move | None:
        """Watch the pile with the easy level's `eyes`."""
        return self._watch(self.eyes["easy"])

    def medium(self) -> Move | None:
        """Watch the pile with the medium level's `eyes`."""
        return self._watch(self.eyes["medium"])

    def hard(self) -> Move | None:
        """Watch the pile with the hard level's `eyes`."""
        return self._watch(self.eyes["hard"])

    def _watch(self, eyes: Eyesight) -> Move | None:
        view = self.view
        if view.may_react(self.seat) and (verb := self.impulse(eyes)):
            return Move(verb)
        return view.turn_move() if self.seat == view.turn else None

    def impulse(self, eyes: Eyesight) -> str:
        """The reaction that this bot makes to the top card, rightly or not, if any."""
        if called := self.view.called():
            return called if self.rng.random() >= eyes.blinks else ""
        return "slap" if self.tempting() and self.rng.random() < eyes.flinches else ""

    def tempting(self) -> bool:
        """Whether the pile could be mistaken for one that calls."""
        return False

    def harder(self) -> float:
        """How many times longer this cue takes to see than a single rank."""
        return 1.0

    def delay(self, level: Level, move: Move) -> float:
        """Seconds before this flip or reaction."""
        return self._seconds_for(level, move) * (HURRY if self.view.people_are_out() else 1)

    def _seconds_for(self, level: Level, move: Move) -> float:
        if move.verb in self.view.reflexes:
            return max(0.25, REACTION[level] * self.harder() * self.rng.lognormvariate(0, 0.25))
        look = max(LEAST_LOOK, LOOK[level] * self.rng.lognormvariate(0, 0.12))
        return look if self.view.centre else look + BREATHER

    def explain(self, move: Move) -> Words:
        """What the pile calls for, if anything."""
        if move.verb in self.view.reflexes:
            return words("Quick, {0}: that is {1}.", move.verb, self.view.cause())
        return words("Nothing calls for a reaction, so {0}.", move.verb)
