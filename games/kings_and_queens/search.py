"""Alpha-beta search of the board, deepened until its allowance of positions is spent."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache

from .board import HOMES, PLACES, Board, Route, each

PIECE = 100
WIN = 10_000
SURE = WIN - 100
"""Beyond this, a score is a forced win, less one for each move that it takes."""
ARRIVAL = 190
CROWN = 25
FORCED_PLIES = 40
"""An only move costs no depth until this far ahead, since two sides can be forced for ever."""


def _worth(side: int, square: int, promoted: bool) -> int:
    """A piece gains as it nears the enemy's home, and loses if it must be promoted to get there."""
    (file, rank), (home_file, home_rank) = PLACES[square], PLACES[HOMES[1 - side]]
    across, ahead = abs(file - home_file), abs(rank - home_rank)
    if promoted:
        return PIECE + CROWN + 2 * (8 - max(across, ahead, 2 * (not ahead))) ** 2 // 3
    steps = ahead if across <= ahead else across + 1
    guard = 12 * (ahead >= 6 and abs(file - PLACES[HOMES[side]][0]) <= 2)
    return PIECE + 2 * (8 - steps) ** 2 // 3 + guard


_WORTH = [[[_worth(s, at, p) for p in (False, True)] for at in range(32)] for s in (0, 1)]


@lru_cache(maxsize=1 << 14)
def _army(side: int, pieces: int, promoted: int) -> int:
    worth = _WORTH[side]
    return sum([worth[square][promoted >> square & 1] for square in each(pieces)])


def appraise(board: Board) -> int:
    """How the side to move stands, in hundredths of a piece."""
    side, own, enemy, promoted, ours, theirs = board
    armies = _army(side, own, promoted & own) - _army(1 - side, enemy, promoted & enemy)
    return armies + ARRIVAL * (ours - theirs)


class _Spent(Exception):
    """The allowance ran out in the middle of a pass."""


class Search:
    """`drawn` are positions that the game has already been through, and so count as draws."""

    def __init__(self, goal: int, forced_jumps: bool, drawn: Collection[tuple[int, ...]]) -> None:
        self.goal, self.forced_jumps, self.drawn = goal, forced_jumps, drawn
        self.depth = 0
        """How many moves ahead the last finished pass looked."""
        self._left = 0.0
        self._best: dict[Board, Route] = {}
        self._cuts: dict[Route, int] = {}

    def rank(
        self, board: Board, routes: Sequence[Route], allowance: int, deepest: int, *, exact: bool
    ) -> list[tuple[Route, int]]:
        """Routes and scores, best first. Unless `exact`, the others' scores are only ceilings."""
        ranked = [(route, 0) for route in routes]
        self._left = float("inf")
        for depth in range(1, deepest + 1):
            scored, floor = [], -WIN
            try:
                for route, _ in ranked:
                    score = -self._value(board.after(route), depth - 1, -WIN, -floor, 1)
                    scored.append((route, score))
                    floor = floor if exact else max(floor, score)
            except _Spent:
                break
            ranked, self.depth = sorted(scored, key=lambda pair: -pair[1]), depth
            self._left = min(self._left, allowance)
            if abs(ranked[0][1]) > SURE and (not exact or abs(ranked[-1][1]) > SURE):
                break
        return ranked

    def _value(self, board: Board, depth: int, floor: int, ceiling: int, ply: int) -> int:
        self._left -= 1
        if self._left < 0:
            raise _Spent
        routes = [] if board.is_beaten(self.goal) else board.routes(self.forced_jumps)
        if not routes:
            return ply - WIN
        if board in self.drawn:
            return 0
        best = -WIN
        if depth <= 0 and not (self.forced_jumps and routes[0].taken):
            # Past the horizon, only captures and arrivals are followed up.
            best, home = appraise(board), HOMES[1 - board.side]
            routes = [route for route in routes if route.taken or route.path[-1] == home]
        elif len(routes) > 1:
            first, cuts = self._best.get(board), self._cuts
            routes.sort(key=lambda route: (route != first, -cuts.get(route, 0)))
        elif ply < FORCED_PLIES:
            depth += 1
        for route in routes:
            if best >= ceiling:
                break
            score = -self._value(
                board.after(route), depth - 1, -ceiling, -max(floor, best), ply + 1
            )
            if score > best:
                best, self._best[board] = score, route
                if score >= ceiling and depth > 0:
                    self._cuts[route] = self._cuts.get(route, 0) + depth * depth
        return best
