"""Fits every number in games/kings_corner/fitted.py: python -m fitting.kings_corner

It needs the `arena` and `dev` extras, takes about six minutes, and repeats from its seed.

It starts from the defaults in weights.py and improves them in rounds of two-seat games against a
rival who plays every card that it can. The next weights are those that best predict how each turn's
last position turned out, by temporal differences. Last, the errors of weaker players are played out
both ways against the same rival, to find the finished bot's real chances and what an error costs.
"""

from __future__ import annotations

import argparse
import math
from collections import Counter
from dataclasses import dataclass
from functools import cache, partial
from random import Random

import numpy

from cardtable.rules import PACK
from fitting.regression import fit, write_fitted
from games.kings_corner.outlook import Outlook, chance_from, price_of
from games.kings_corner.turns import (
    Kind,
    Shape,
    best_stop,
    fewest,
    fills,
    kind,
    played_out,
    steps,
    stops,
)
from games.kings_corner.weights import LevelWeights, OddsWeights, PriceWeights, Weights

ROUNDS = (300, 300, 600, 1200, 2400, 3000, 3600)
"""Games in each round."""
POOLED = 3
"""Each fit uses the samples of at most this many rounds."""
PRICED_ERRORS = 1200
EXPLORING = 0.2
"""The share of turns that end at a random stop, so that the fit sees poor ones too."""
TRACE = 0.7
"""How far a position is judged by what came later, rather than by the next turn's estimate."""
HAND_SIZE = 7
AS_FITTED = LevelWeights()


@dataclass
class Table:
    """A two-seat game by the usual rules, in kinds of card, just after the mover has drawn."""

    shape: Shape
    waiting: tuple[Kind, ...]
    """The other hand."""
    stock: tuple[Kind, ...]
    seat: int

    @classmethod
    def deal(cls, rng: Random) -> Table:
        pack = [kind(card) for card in rng.sample(PACK, len(PACK))]
        hand, waiting = ((*sorted(pack.pop() for _ in range(HAND_SIZE)),) for _ in range(2))
        sides = sorted((card, card - 2 ^ 1) for card in pack[:4])
        dealt = Shape(hand, (*sides,), ())
        return cls(dealt, waiting, (*pack[4:],), rng.randrange(2)).after(dealt)

    def after(self, stop: Shape) -> Table:
        """The next turn."""
        hand = (*sorted(self.waiting + self.stock[:1]),)
        return Table(stop._replace(hand=hand), stop.hand, self.stock[1:], 1 - self.seat)

    def outlook(self) -> Outlook:
        stale = {*self.shape.corners, *(each for _, each in self.shape.sides)}
        return Outlook(
            Counter(self.waiting + self.stock), stale, len(self.waiting), len(self.stock)
        )

    def ending(self) -> float | None:
        """Seat 0's result, if the mover can go out or the stock has gone."""
        if not fewest(self.shape):
            return 1 - self.seat
        if self.stock:
            return None
        table = self
        for _ in range(8):
            if not (stop := all_played(table.shape)).hand:
                return 1 - table.seat
            table = table.after(stop)
        lead = (len(table.waiting) - len(table.shape.hand)) * (1 - 2 * table.seat)
        return (lead > 0) + (lead == 0) / 2


def all_played(shape: Shape) -> Shape:
    """Where `medium` stops."""
    shape = played_out(shape)
    filled = min(fills(shape), key=fewest, default=None)
    return all_played(filled) if filled else shape


def learning_game(by: OddsWeights, rng: Random) -> list[tuple[OddsWeights, float]]:
    """The terms of each of seat 0's stops, with the chance that it turned out to have."""
    table, turns = Table.deal(rng), []
    while (result := table.ending()) is None:
        if table.seat:
            table = table.after(all_played(table.shape))
            continue
        outlook = table.outlook()
        odds = cache(partial(outlook.odds, by=by))
        best = best_stop(table.shape, odds)
        stop = rng.choice(stops(table.shape)) if rng.random() < EXPLORING else best
        turns.append((outlook.terms(stop), chance_from(odds(best), AS_FITTED), stop == best))
        table = table.after(stop)
    samples = []
    for terms, estimate, was_best in reversed(turns):
        samples.append((terms, result))
        result = estimate + TRACE * was_best * (result - estimate)
    return samples


def refit(by: OddsWeights, samples: list[tuple[OddsWeights, float]]) -> OddsWeights:
    terms, results = (numpy.array(column) for column in zip(*samples, strict=True))
    return fit(by, lambda each: 1 / (1 + numpy.exp(-terms @ each)) - results, pull=0.1)


def played_on(table: Table, by: OddsWeights) -> float:
    """Seat 0's result as `hard` against `medium`."""
    while (result := table.ending()) is None:
        odds = cache(partial(table.outlook().odds, by=by))
        table = table.after(all_played(table.shape) if table.seat else best_stop(table.shape, odds))
    return result


def errors_of_a_game(by: OddsWeights, rng: Random) -> list[tuple[Table, Shape | None, Shape]]:
    """Each error of seat 0, as the best stop before a move and after it. None is going out.

    Seat 0 plays whatever fits, in any order, and in some games overlooks a move.
    """
    table, errors = Table.deal(rng), list[tuple[Table, Shape | None, Shape]]()
    overlooks = rng.choice((0, 0.15))
    while table.stock:
        if table.seat:
            if not fewest(table.shape):
                break
            table = table.after(all_played(table.shape))
            continue
        odds, here = cache(partial(table.outlook().odds, by=by)), table.shape
        best = best_stop(here, odds) if fewest(here) else None
        while here.hand:
            ends = rng.random() < overlooks or not steps(here)
            here = here if ends else rng.choice(steps(here))
            then = here if ends else best_stop(here, odds) if fewest(here) else None
            if then and (best is None or odds(best) - odds(then) > 0.3):
                errors.append((table, best, then))
            best = then
            if ends:
                break
        if not here.hand:
            break
        table = table.after(here)
    return errors


def fit_prices(by: OddsWeights, count: int, rng: Random) -> Weights:
    levels, gaps = [], list[tuple[float, float, float]]()
    while len(gaps) < count:
        for table, best, stop in errors_of_a_game(by, rng):
            odds = [table.outlook().odds(s, by) if s else math.inf for s in (best, stop)]
            ends = [played_on(table.after(s), by) if s else 1.0 for s in (best, stop)]
            levels += [each for each in zip(odds, ends, strict=True) if each[0] < math.inf]
            gaps.append((odds[0], odds[1], ends[0] - ends[1]))
    level = fit(AS_FITTED, lambda each: [chance_from(x, each) - end for x, end in levels])
    chances = [(chance_from(best, level), chance_from(x, level), gap) for best, x, gap in gaps]

    def misses(each: PriceWeights) -> list[float]:
        """Scaled so that the mean price comes out right, and a few huge ones do not rule."""
        return [(price_of(x, best, each) - gap) / math.sqrt(best - x) for best, x, gap in chances]

    return Weights(by, level, fit(PriceWeights(), misses, least=0.05, pull=0.1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="play this many times the games")
    args = parser.parse_args()
    rng, by, rounds = Random(args.seed), OddsWeights(), []
    for games in ROUNDS:
        played = (learning_game(by, rng) for _ in range(round(games * args.scale)))
        rounds.append([sample for game in played for sample in game])
        by = refit(by, [s for each in rounds[len(rounds) // 2 :][-POOLED:] for s in each])
        print(f"{len(rounds[-1])} turns: {by}", flush=True)
    weights = fit_prices(by, round(PRICED_ERRORS * args.scale), Random(-1 - args.seed))
    write_fitted("kings_corner", weights)


if __name__ == "__main__":
    main()
