"""Weighs moves by playing them out in imagined games."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from cardtable.rules import TABLE, Amount, Game, Move, Seat
from cardtable.rules.moves import close, is_open

WorldT = TypeVar("WorldT")


class Stuck(ValueError):
    """A game that is not over has no way to go on."""


class Weight(NamedTuple):
    """A move's average worth. `error` is the standard error of its gap to the best move."""

    move: Move
    value: float
    error: float = 0.0


def random_move(game: Game[Any], seat: Seat, rng: Random) -> Move:
    """Any legal move of a waiting seat."""
    moves = list(game.moves(seat))
    if not moves:
        raise Stuck(f"seat {seat} is waited for but has no move")
    move = moves[int(rng.random() * len(moves))]
    return move if move.value is None else close(move, rng)


def advance(game: Game[Any], rng: Random, policy: Callable[[Any, Seat], Move]) -> None:
    """Make one step: a waiting seat moves by the policy, or else the table's time is up."""
    if game.interlude and not game.over:
        game.apply(TABLE, game.interlude.move)
    elif seats := game.to_act():
        seat = seats[0] if len(seats) == 1 else rng.choice(seats)
        game.apply(seat, policy(game, seat))
    elif (timer := game.next_timer()) is not None:
        game.apply(TABLE, timer.move)
    else:
        raise Stuck("nobody can move, there is no timer, and the game is not over")


def concrete(moves: Sequence[Move], rng: Random, samples: int = 6) -> list[Move]:
    """The moves with each open part replaced by a few ways to fill it."""
    found: list[Move] = []
    for move in moves:
        if type(move.value) is Amount:
            amounts = (move.value.low, *(n for _, n in move.value.marks), move.value.high)
            found += [move._replace(value=n) for n in amounts if move.value.allows(n)]
        else:
            found += [close(move, rng) for _ in range(samples if is_open(move) else 1)]
    return list(dict.fromkeys(found))


def weigh(
    moves: Sequence[Move],
    imagine: Callable[[], WorldT],
    trial: Callable[[WorldT, Move], tuple[float, int]],
    budget: int,
    *,
    prune: bool = True,
) -> list[Weight]:
    """Try every move in the same worlds, best first. A trial returns its worth and its cost.

    With `prune`, the weaker half is dropped at intervals, so the budget goes to the close calls.
    """
    results: dict[Move, list[float]] = {move: [] for move in moves}
    alive = list(results)
    rounds = max(1, math.ceil(math.log2(len(alive)))) if prune else 1
    spent = 0
    for finished in range(1, rounds + 1):
        while spent < budget * finished / rounds or not results[alive[0]]:
            world = imagine()
            for move in alive:
                worth, cost = trial(world, move)
                results[move].append(worth)
                spent += cost
        alive.sort(key=lambda move: -sum(results[move]))
        if len(results[alive[0]]) >= 4:
            alive = alive[: max(2, math.ceil(len(alive) / 2))]
    best = results[alive[0]]
    weights = [_against(best, move, worths) for move, worths in results.items()]
    return sorted(weights, key=lambda weight: (weight.move != alive[0], -weight.value))


def _against(best: Sequence[float], move: Move, worths: Sequence[float]) -> Weight:
    """Compare in the worlds that both were tried in, which cancels the luck of the deal."""
    gaps = [own - other for own, other in zip(worths, best, strict=False)]
    mean = sum(gaps) / len(gaps)
    spread = sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) if gaps[1:] else math.inf
    return Weight(move, sum(best) / len(best) + min(mean, 0.0), math.sqrt(spread / len(gaps)))
