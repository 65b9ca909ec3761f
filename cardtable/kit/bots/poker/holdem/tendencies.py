"""How far a rival leans from usual play, by what the whole table has seen it do.

A tilt multiplies the odds of an action, so 1 is usual. Evidence moves it slowly, within bounds.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from cardtable.kit.poker.betting import VERBS
from cardtable.kit.poker.game import Poker
from cardtable.rules import Seat

PRIOR_TURNS = 6.0
"""How many turns of evidence the picture of a usual player is worth."""
PRIOR_BETS = 3.0
MOST_TILT = 12.0


def tilted(rate: float, tilt: float) -> float:
    """A rate, with its odds multiplied."""
    return rate * tilt / (1 - rate + rate * tilt)


def tilt_from(done: float, turns: float, usual: float, prior: float = 1.0) -> float:
    """The tilt of something done so often in so many turns, starting from a `prior` tilt."""
    usual = min(0.97, max(0.02, usual))
    rate = (done + PRIOR_TURNS * tilted(usual, prior)) / (turns + PRIOR_TURNS)
    return min(MOST_TILT, max(1 / MOST_TILT, rate / (1 - rate) * (1 - usual) / usual))


def habits_before(game: Poker[Any], seat: Seat, footings: Iterable[int]) -> dict[str, int]:
    """How often a seat used each verb on these footings, before the present hand."""
    counts = dict.fromkeys(VERBS, 0)
    for footing in footings:
        for at, verb in enumerate(VERBS):
            now = sum(action[1:4] == (seat, footing, verb) for action in game.actions)
            counts[verb] += max(0, game.habits[seat][footing * len(VERBS) + at] - now)
    return counts


class Evidence:
    """One rival's latest turns, filed by topic beside what a usual player would have done."""

    def __init__(self) -> None:
        self._counts: dict[Hashable, list[float]] = defaultdict(lambda: [0.0, 0.0, 0.0])
        self._sizes: dict[Hashable, list[float]] = defaultdict(list)

    def note(self, topics: Sequence[Hashable], done: bool, usual: float) -> None:
        """File one turn under each of these topics."""
        for topic in topics:
            counts = self._counts[topic]
            counts[0] += done
            counts[1] += 1
            counts[2] += usual

    def tilt(self, topics: Sequence[Hashable], prior: float) -> float:
        """Refine a tilt by each topic in turn."""
        for topic in topics:
            done, turns, usual = self._counts[topic]
            prior = tilt_from(done, turns, usual / turns, prior) if turns else prior
        return prior

    def usual(self, topic: Hashable, guess: float) -> float:
        """How often a usual player would have done it, in the spots that this one met."""
        _, turns, usual = self._counts[topic]
        return (usual + PRIOR_BETS * guess) / (turns + PRIOR_BETS)

    def note_size(self, topic: Hashable, size: float) -> None:
        """File the size of a bet, as a part of the pot."""
        self._sizes[topic].append(size)

    def as_large(self, topic: Hashable, size: float, guess: float) -> float:
        """The share of its bets that are at least this size."""
        sizes = self._sizes[topic]
        return (sum(each >= size for each in sizes) + PRIOR_BETS * guess) / (
            len(sizes) + PRIOR_BETS
        )

    def middle_size(self, topic: Hashable, guess: float) -> float:
        """Its median bet."""
        sizes = sorted([*self._sizes[topic], guess, guess, guess])
        return sizes[len(sizes) // 2]
