"""Bots for slapping games: a level is a pair of eyes and a speed of hand."""

from __future__ import annotations

from typing import Any, ClassVar, NamedTuple, TypeVar

from cardtable.kit.slaps import SlapGame
from cardtable.play.bots import REACTION, Bot
from cardtable.play.setup import Level
from cardtable.rules import JACK, Move, Words, words

from .rules import Slapjack

SlapT = TypeVar("SlapT", bound=SlapGame[Any])

LOOK = {"random": 1.9, "easy": 1.9, "medium": 1.45, "hard": 1.2}
"""Median seconds that a bot leaves a card on show before it flips the next."""
LEAST_LOOK = 1.0
BREATHER = 0.9
"""Added while there is no pile, so that people can read who took it."""
HURRY = 0.2
"""Scales flips and slaps alike once every person is out, so that nobody waits long for the end."""


class Eyes(NamedTuple):
    """The chances of missing a card that calls, and of falling for one that only looks so."""

    blinks: float
    flinches: float


class SlapBot(Bot[SlapT]):
    """A game's bot says what is `tempting`, and how much `harder` its cues are than one rank."""

    eyes: ClassVar[dict[str, Eyes]] = {
        "easy": Eyes(0.2, 0.1),
        "medium": Eyes(0.08, 0.04),
        "hard": Eyes(0.0, 0.0),
    }

    def easy(self) -> Move | None:
        return self.watch(self.eyes["easy"])

    def medium(self) -> Move | None:
        return self.watch(self.eyes["medium"])

    def hard(self) -> Move | None:
        return self.watch(self.eyes["hard"])

    def watch(self, eyes: Eyes) -> Move | None:
        view = self.view
        if view.may_react(self.seat) and (verb := self.impulse(eyes)):
            return Move(verb)
        return view.turn_move() if self.seat == view.turn else None

    def impulse(self, eyes: Eyes) -> str:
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
        return self.seconds_for(level, move) * (HURRY if self.view.people_are_out() else 1)

    def seconds_for(self, level: Level, move: Move) -> float:
        if move.verb in self.view.reflexes:
            return max(0.25, REACTION[level] * self.harder() * self.rng.lognormvariate(0, 0.25))
        look = max(LEAST_LOOK, LOOK[level] * self.rng.lognormvariate(0, 0.12))
        return look if self.view.centre else look + BREATHER

    def explain(self, move: Move) -> Words:
        if move.verb in self.view.reflexes:
            return words("Quick, {0}: that is {1}.", move.verb, self.view.cause())
        return words("Nothing calls for a reaction, so {0}.", move.verb)


class SlapjackBot(SlapBot[Slapjack]):
    def tempting(self) -> bool:
        """One picture card looks much like another, and a number like its neighbour."""
        top, wanted = self.view.centre.top.rank, self.view.rank()
        return top >= JACK if wanted >= JACK else abs(top - wanted) == 1
