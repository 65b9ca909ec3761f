"""Reading a poker rival: its habits, and the hands that its bets leave likely."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import log1p
from random import Random
from typing import Any, NamedTuple

from cardtable.kit.poker.betting import KEEN, OPENING, PRESSED, QUIET, VERBS
from cardtable.kit.poker.game import Poker
from cardtable.kit.poker.ranking import Tally
from cardtable.rules import Seat

__all__ = ["Range"]

USUAL = 0.7
"""The usual no-limit bet, as a part of the pot."""
PRIOR = 4.0
"""How many turns of evidence the picture of a usual player is worth."""


class Manner(NamedTuple):
    """How often a seat bets when it could check, and folds or raises against a usual bet."""

    bets: float
    folds: float
    raises: float
    fixed: bool

    def heft(self, size: float) -> float:
        """How big a bet of this part of the pot is, with the usual bet as 1."""
        return 1.0 if self.fixed else log1p(size) / log1p(USUAL)

    def folding(self, size: float) -> float:
        """The share of its hands that it gives up against a bet of this size."""
        return 1 - float((1 - self.folds) ** self.heft(size) ** 0.8)

    def likelihood(self, verb: str, size: float) -> Callable[[float], float]:
        """How likely an action is, by a hand's place in the range from 0 to 1."""
        rate = self.bets if verb in ("check", "bet") else self.raises
        if verb in ("bet", "raise"):
            rate **= min(2.0, self.heft(size) ** 0.5)
        line, bluff = value_line(rate)
        slope = 1 / (0.04 + 0.5 * min(line, 1 - line))

        def forward(place: float) -> float:
            return max(bluff, min(1.0, 0.5 + (place - line) * slope))

        if verb in ("bet", "raise"):
            return forward
        gone = self.folding(size) if verb == "call" else -1.0
        return lambda at: (1 - 0.8 * forward(at)) * max(0.04, min(1.0, 0.5 + (at - gone) * 5))


def value_line(rate: float) -> tuple[float, float]:
    """For a seat that bets this often: the place above which it means it, and its bluffs below."""
    bluffs = 0.08 + 0.35 * rate
    line = 1 - rate * (1 - bluffs)
    return line, rate * bluffs / line


def manner_of(game: Poker[Any], seat: Seat, footing: int) -> Manner:
    """What a seat has done on this footing, leaning on its other turns while those are few."""
    limit, counts, width = game.bets_left is not None, game.habits[seat], len(VERBS)
    crowd = min(0.3, 0.07 * (sum(map(any, game.habits)) - 2))
    usual = {
        OPENING: (0.3, 0.3 + max(0.0, crowd), 0.2),
        QUIET: (0.35, 0.33 if limit else 0.45, 0.1),
        KEEN: (0.45, 0.18 if limit else 0.35, 0.1),
        PRESSED: (0.5, 0.1 if limit else 0.3, 0.15),
    }[footing]
    own = counts[footing * width : (footing + 1) * width]
    others = [sum(counts[at::width]) - own[at] for at in range(width)]
    bets, folds, raises = _blend([n / 3 for n in others], usual, PRIOR)
    # Whoever folds a lot early is left with hands worth keeping, so that habit does not carry over.
    bets, folds, raises = _blend(own, (bets, min(folds, usual[1]), raises), PRIOR)
    return Manner(bets, folds, raises, limit)


def _blend(counts: Sequence[float], usual: Sequence[float], weight: float) -> list[float]:
    check, bet, fold, call, up = counts
    faced = fold + call + up
    seen = ((bet, check + bet), (fold, faced), (up, faced))
    return [(n + weight * rate) / (of + weight) for (n, of), rate in zip(seen, usual, strict=True)]


class Range:
    """Hands that a rival might hold, each with a weight. Once ranked, the weakest comes first."""

    def __init__(self, hands: list[Tally], weights: list[float] | None = None) -> None:
        self.hands = hands
        self.weights = weights or [1.0] * len(hands)

    def rank(self, appeal: Callable[[Tally], float]) -> None:
        """Sort the hands by how good they look to their holder."""
        looks = list(map(appeal, self.hands))
        order = sorted(range(len(looks)), key=looks.__getitem__)
        self.hands = [self.hands[at] for at in order]
        self.weights = [self.weights[at] for at in order]

    def places(self) -> list[float]:
        """For each hand, the share of the range below it."""
        total = sum(self.weights)
        pairs = zip(accumulate(self.weights), self.weights, strict=True)
        return [(upto - weight / 2) / total for upto, weight in pairs]

    def reweigh(self, chances: Sequence[float]) -> None:
        """Take in something that each hand had this chance of causing."""
        self.weights = [old * new for old, new in zip(self.weights, chances, strict=True)]

    def sample(self, count: int, rng: Random) -> list[tuple[Tally, float]]:
        """Hands with their places, evenly through the range but in random order."""
        found: list[tuple[Tally, float]] = []
        scale, offset = count / sum(self.weights), rng.random()
        for hand, upto in zip(self.hands, accumulate(self.weights), strict=True):
            while len(found) + offset < upto * scale and len(found) < count:
                found.append((hand, (len(found) + offset) / count))
        found += [(self.hands[-1], 1.0)] * (count - len(found))
        found.sort(key=lambda _: rng.random())
        return found
