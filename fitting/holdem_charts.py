"""Hold'em's charts before the flop, by counterfactual regret: a minute of CPU.

    pip install -e ".[arena]"
    python -m fitting.holdem_charts

Run `holdem_equities` first. The push charts for two players are exact. In the others a flop is
worth what `starting_hands.realised` says, and only two players see it.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

import numpy as np

from cardtable.kit.bots.poker.holdem import charts, starting_hands
from cardtable.kit.bots.poker.holdem.starting_hands import KINDS, WAYS
from fitting.holdem_equities import Floats, write_tables

ROUNDS = {"heads-up": 1000, "ring": 160}
LIMIT_CAP = 4
SQUEEZE = {"call": 0.03, "raise": 0.012, "all in": 0.006}
"""The part of a responder's chips that is lost to each player behind, who might have a hand."""
TREMBLE = 1e-3
"""Every hand reaches every spot now and then, so that each has an answer there."""

BESIDE = np.array([starting_hands.ways_beside(kind) for kind in KINDS], np.float32) / 1225
EVERY: Floats = np.ones(len(KINDS), np.float32)


@cache
def shares(play: float, last: bool, lead: int) -> Floats:
    """Each kind's share of the pot against each kind, times the chance of meeting it."""
    rows = [starting_hands.takings(kind, play, last, lead) for kind in KINDS]
    return np.array(rows, np.float32) / 1225


class Ending(NamedTuple):
    """The opener and the responder have put in `paid`. `takes` is each one's share, if any."""

    pot: float
    paid: tuple[float, float]
    takes: tuple[Floats | None, Floats | None]


@dataclass
class Decision:
    """A turn of the opener, who is player 0, or of a responder. Options are named by letter."""

    key: str
    player: int
    paid: tuple[float, float]
    pot: float
    options: dict[str, Decision | Ending] = field(default_factory=dict)
    sizes: dict[str, float] = field(default_factory=dict)
    taxes: dict[str, float] = field(default_factory=dict)
    regrets: Floats = field(init=False)
    average: Floats = field(init=False)


class Game(NamedTuple):
    """The game in which everyone before `opener` has folded."""

    betting: str
    depth: float
    heads_up: bool
    opener: int

    def decision(self, responder: int, line: str, paid: tuple[float, float]) -> Decision:
        """The tree from here on."""
        player, raises = len(line) % 2, len(line.lstrip("l"))
        dead = 1.5 - blind(self.opener) - blind(responder)
        key = charts.ChartSpot("", self.opener, responder, line).key
        node, high = Decision(key, player, paid, dead + sum(paid)), max(1.0, *paid)

        def raised(to: float) -> tuple[float, float]:
            return (paid[0], to) if player else (to, paid[1])

        if len(line) == 1 and responder:
            node.options["f"] = self.decision(responder - 1, line, (high, blind(responder - 1)))
        elif paid[player] < high:
            node.options["f"] = Ending(
                node.pot, paid, (None, BESIDE) if not player else (BESIDE, None)
            )
        if line:
            node.options["c"] = self.flop(responder, high, dead, (2 * player - 1) * bool(raises))
        elif self.opener == 1 and self.betting != "push":
            node.options["c"] = self.decision(0, "l", (1.0, 1.0))
        for letter, to in self.raises(line, raises, high).items():
            node.options[letter] = self.decision(responder, line + letter, raised(to))
            node.sizes[letter] = (to - high) / (node.pot + high - paid[player])
        if len(line) == 1:
            stakes = {"c": high} | self.raises(line, raises, high)
            for letter, chips in stakes.items():
                move = "all in" if chips >= self.depth else "call" if letter == "c" else "raise"
                node.taxes[letter] = responder * SQUEEZE[move] * chips
        node.regrets, node.average = np.zeros((2, len(node.options), len(KINDS)), np.float32)
        return node

    def raises(self, line: str, raises: int, high: float) -> dict[str, float]:
        """What may be raised to."""
        if self.betting == "limit":
            return {"r": high + 1} if high < LIMIT_CAP else {}
        if high >= self.depth:
            return {}
        to = charts.usual_raise(raises, high, self.depth, callers=line == "l")
        if self.betting == "push" or to >= self.depth or raises > 2:
            return {"a": self.depth}
        return (
            {"r": to, "a": self.depth} if charts.may_shove(raises, high, self.depth) else {"r": to}
        )

    def flop(self, responder: int, high: float, dead: float, lead: int) -> Ending:
        """A call, and what the rest of the hand is worth. `lead` is the opener's."""
        pot = dead + 2 * high
        play = starting_hands.play_left(self.depth - high, pot, limit=self.betting == "limit")
        last = self.heads_up or (responder < 2 <= self.opener)
        return Ending(pot, (high, high), (shares(play, last, lead), shares(play, not last, -lead)))


def blind(seat: int) -> float:
    """What the seat with this many behind it posts."""
    return {0: 1.0, 1: 0.5}.get(seat, 0.0)


def walk(node: Decision | Ending, reach: list[Floats], turn: int) -> list[Floats]:
    """One round of discounted regret matching. Returns each player's counterfactual values."""
    if isinstance(node, Ending):
        return [
            (0 if takes is None else node.pot * (takes @ other)) - paid * (BESIDE @ other)
            for takes, paid, other in zip(node.takes, node.paid, reach[::-1], strict=True)
        ]
    own, other = node.player, 1 - node.player
    strategy = np.maximum(node.regrets, 1e-12)
    strategy /= strategy.sum(axis=0)
    played = strategy + TREMBLE / turn
    values, theirs = np.empty_like(strategy), 0 * EVERY
    for at, (letter, child) in enumerate(node.options.items()):
        if letter == "f" and isinstance(child, Decision):
            # This responder is out, and the next meets the opener with a fresh range.
            folds = BESIDE @ strategy[at]
            theirs += folds * walk(child, [reach[0] * folds, EVERY], turn)[0]
            values[at] = -node.paid[own] * (BESIDE @ reach[0])
            continue
        onward = [each * played[at] if who == own else each for who, each in enumerate(reach)]
        found = walk(child, onward, turn)
        values[at], theirs = found[own], theirs + found[other]
        if node.taxes.get(letter):
            values[at] -= node.taxes[letter] * (BESIDE @ reach[0])
    ours = (strategy * values).sum(axis=0)
    node.regrets += values - ours
    node.regrets *= np.where(node.regrets > 0, turn**1.5 / (turn**1.5 + 1), 0.5)
    node.average += turn**3 * strategy * (reach[own] + TREMBLE)
    return [theirs, ours] if own else [ours, theirs]


def rows(node: Decision, reach: list[Floats]) -> Iterator[tuple[str, list[object]]]:
    """Each spot as `charts.Solution` reads it."""
    strategy = dict(zip(node.options, node.average / node.average.sum(axis=0), strict=True))
    weights = np.array(WAYS) * (reach[node.player] + TREMBLE)
    stays = 1 - strategy.get("f", 0 * EVERY)
    raises = sum((strategy[letter] for letter in node.sizes), 0 * EVERY)
    digits = [np.rint(charts.STEPS * each).astype(int) for each in (stays, raises)]
    rates = [float(weights @ each / weights.sum()) / charts.STEPS for each in digits]
    usual = max(node.sizes, key=lambda letter: weights @ strategy[letter], default="")
    owed = max(1.0, *node.paid) - node.paid[node.player]
    figures = [*rates, owed / max(0.5, node.pot - owed), node.sizes.get(usual, 1.0)]
    texts = ["".join(f"{digit:x}" for digit in each) for each in digits]
    yield node.key, [*texts, *(round(each, 4) for each in figures), usual == "a"]
    for letter, child in node.options.items():
        if isinstance(child, Decision):
            onward = list(reach)
            onward[node.player] = EVERY if letter == "f" else reach[node.player] * strategy[letter]
            yield from rows(child, onward)


def solve(family: str, depth: float) -> dict[str, list[object]]:
    """One chart."""
    table, betting = family.split()
    chart: dict[str, list[object]] = {}
    for opener in range(1, 2 if table == "heads-up" else charts.MOST_BEHIND + 1):
        game = Game(betting, depth, table == "heads-up", opener)
        root = game.decision(opener - 1, "", (blind(opener), blind(opener - 1)))
        for turn in range(1, ROUNDS[table] + 1):
            walk(root, [EVERY, EVERY], turn)
        chart |= rows(root, [EVERY, EVERY])
    return chart


def main() -> None:
    """Solve every chart."""
    names = [(family, depth) for family, depths in charts.DEPTHS.items() for depth in depths]
    write_tables(charts.CHARTS_FILE, {f"{f} {depth}": solve(f, depth) for f, depth in names})


if __name__ == "__main__":
    main()
