"""Solved play before the flop, by stack depth and position, and where a real hand falls in it.

A chart solves a simpler game: once a second player is in the pot, those behind them fold. A seat is
known by how many act after it, so the big blind is 0. A line spells the betting so far, with `l`
for a limp, `r` for a raise and `a` for all in.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from math import log
from typing import Final, NamedTuple

from cardtable.kit.bots.poker.holdem.starting_hands import WAYS, ByKind, read_table
from cardtable.kit.poker.betting import Action
from cardtable.rules import Seat

CHARTS_FILE: Final = "charts.zip"
MOST_BEHIND: Final = 8
PUSH_DEPTH: Final = 15.5
"""With up to this many big blinds, the first player in goes all in or folds."""
COMMITS: Final = 0.4
"""A raise to this part of a stack is as good as all in."""
STEPS: Final = 15
"""A chance is stored as one hexadecimal digit."""
DEPTHS: Final = {
    "heads-up push": (1.5, *range(2, 17), 20, 30, 50, 100, 200),
    "ring push": (2, 3, 4, 6, 8, 10, 12, 15, 20, 30, 50, 100, 200),
    "heads-up no-limit": (6, 10, 15, 20, 30, 50, 100, 200),
    "ring no-limit": (6, 10, 15, 20, 30, 50, 100),
    "heads-up limit": (100,),
    "ring limit": (100,),
}


class ChartSpot(NamedTuple):
    """One decision in one chart."""

    chart: str
    opener: int
    responder: int
    line: str

    @property
    def pushes(self) -> bool:
        """Whether its chart is one of going all in or folding."""
        return " push " in self.chart

    @property
    def key(self) -> str:
        """Its name within the chart."""
        return f"{self.opener}{self.responder}{self.line}" if self.line else str(self.opener)


class Solution(NamedTuple):
    """Each kind's chance of staying in and of raising, and the same for the range as a whole."""

    stays: ByKind
    raises: ByKind
    stay_rate: float
    raise_rate: float
    faced: float
    """What a call costs, as a part of the rest of the pot."""
    size: float
    """The usual raise, as a part of the pot."""
    all_in: bool
    """Whether most raises are all in."""


def usual_raise(raises: int, high: float, depth: float, callers: int = 0) -> float:
    """What a no-limit player raises to after this many raises. Amounts are in big blinds."""
    if not raises:
        to = (2.0 if depth <= 25 else 2.5) + (0.5 + callers if callers else 0.0)
    else:
        to = high * (callers + (2.3 if raises > 1 else 3.0 if depth <= 40 else 3.6))
    return depth if to >= COMMITS * depth and raises else min(to, depth)


def may_shove(raises: int, high: float, depth: float) -> bool:
    """Whether all in is a sensible size for a raise."""
    return depth <= (20.5 if raises < 2 else 8) * high


@lru_cache(maxsize=256)
def chart_for(game: str, depth: float, *, heads_up: bool) -> str:
    """The name of the chart of this game whose stacks are nearest."""
    family = f"{'heads-up' if heads_up else 'ring'} {game}"
    return f"{family} {min(DEPTHS[family], key=lambda each: abs(log(each / depth)))}"


@cache
def _chart(name: str) -> dict[str, tuple[str, str, float, float, float, float, bool]]:
    return dict(read_table(CHARTS_FILE, name))


@lru_cache(maxsize=256)
def solution(spot: ChartSpot) -> Solution:
    """How a chart plays one of its spots."""
    stays, raises, *rest = _chart(spot.chart)[spot.key]
    chances = ([int(digit, 16) / STEPS for digit in row] for row in (stays, raises))
    return Solution._make([*chances, *rest])


def share_of_hands(chances: ByKind) -> float:
    """The part of all starting hands that these chances add up to."""
    return sum(chance * ways for chance, ways in zip(chances, WAYS, strict=True)) / sum(WAYS)


class Positions(NamedTuple):
    """What a chart needs to know of a hand. `order` is the order of the first round."""

    order: tuple[Seat, ...]
    big_blind: int
    limit: bool

    def behind(self, seat: Seat) -> int:
        """How many act after a seat."""
        return min(MOST_BEHIND, len(self.order) - 1 - self.order.index(seat))

    def spot(self, actions: Sequence[Action], seat: Seat, stack: float) -> ChartSpot:
        """The solved decision most like a seat's next, with this many chips at stake."""
        depth, own = max(1.0, stack / self.big_blind), self.behind(seat)
        high, line, raisers, limped = self.big_blind, "", [], False
        for _, who, _, verb, chips, _ in actions:
            limped = limped or (verb == "call" and who == seat and not line)
            if verb == "raise":
                high += chips
                line += "a" if high >= COMMITS * stack and not self.limit else "r"
                raisers.append(self.behind(who))
        line = "r" * min(len(line) - 1, 3) + line[-1:]
        if limped or not (line or own):
            opener, responder, line = 1, 0, "l" + line
        elif line:
            opener = max(1, raisers[0])
            responder = min(opener - 1, raisers[1] if raisers[1:] else own)
        else:
            opener, responder = own, 0
        pushing = line == "a" or (not line and depth <= PUSH_DEPTH)
        game = "limit" if self.limit else "push" if pushing else "no-limit"
        spot = ChartSpot(
            chart_for(game, depth, heads_up=len(self.order) == 2), opener, responder, line
        )
        return _nearest(spot)


def _nearest(spot: ChartSpot) -> ChartSpot:
    """Short stacks have no room for a long line of raises, so it ends sooner there."""
    line, known = spot.line, _chart(spot.chart)
    shorter = [line[:at] + last for at in reversed(range(len(line))) for last in "ar"]
    spots = (spot._replace(line=each) for each in (line, *shorter))
    return next(each for each in spots if each.key in known)
