"""The board as bits, and every way to move on it. The rules and the search share it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

KINGS, QUEENS = 0, 1
PLACES = tuple((file, rank) for rank in range(8) for file in range(rank % 2, 8, 2))
SQUARES = tuple(f"{'abcdefgh'[file]}{rank + 1}" for file, rank in PLACES)
"""The dark squares. A square's number is its place here, and a set of them has a bit for each."""
HOMES = (SQUARES.index("e1"), SQUARES.index("d8"))
FAR_RANKS = (0xF << 28, 0xF)


def _beside(square: int, across: int, up: int) -> int | None:
    place = (PLACES[square][0] + across, PLACES[square][1] + up)
    return PLACES.index(place) if place in PLACES else None


def _reach(side: int, square: int, promoted: bool) -> tuple[list[int], list[tuple[int, int]]]:
    """Where a piece could step on an empty board, and each jump's square and landing."""
    steps, jumps = [], []
    for up in (1, -1) if promoted else (1 - 2 * side,):
        for across in (-1, 1):
            near, far = _beside(square, across, up), _beside(square, 2 * across, 2 * up)
            if near is not None and near != HOMES[side]:
                steps.append(near)
            if near is not None and far is not None and far != HOMES[side]:
                jumps.append((near, far))
    return steps, jumps


_REACH = [[[_reach(s, at, p) for p in (False, True)] for at in range(32)] for s in (KINGS, QUEENS)]


def each(squares: int) -> Iterator[int]:
    """The squares in a set."""
    while squares:
        yield (squares & -squares).bit_length() - 1
        squares &= squares - 1


def jumped_over(start: str, end: str) -> str:
    """The square halfway between two, or nothing if they are neighbours."""
    (file, rank), (to_file, to_rank) = PLACES[SQUARES.index(start)], PLACES[SQUARES.index(end)]
    if abs(to_rank - rank) != 2:
        return ""
    return SQUARES[PLACES.index(((file + to_file) // 2, (rank + to_rank) // 2))]


class Route(NamedTuple):
    """The squares that a piece stands on in one move, and the set of those that it takes."""

    path: tuple[int, ...]
    taken: int = 0

    def __str__(self) -> str:
        return ("x" if self.taken else "-").join(SQUARES[square] for square in self.path)


class Board(NamedTuple):
    """A position as the `side` to move sees it."""

    side: int
    own: int
    enemy: int
    promoted: int
    own_arrivals: int
    enemy_arrivals: int

    def routes(self, forced_jumps: bool) -> list[Route]:
        """Every legal move, jumps first."""
        jumps: list[Route] = []
        steps = []
        reach, enemy, full = _REACH[self.side], self.enemy, self.own | self.enemy
        for square in each(self.own):
            near, leaps = reach[square][self.promoted >> square & 1]
            for over, landing in leaps:
                if enemy >> over & 1 and not full >> landing & 1:
                    self._jump_on(Route((square, landing), 1 << over), jumps)
            steps += [(square, landing) for landing in near if not full >> landing & 1]
        return jumps if jumps and forced_jumps else jumps + [Route(step) for step in steps]

    def _jump_on(self, route: Route, found: list[Route]) -> None:
        """An unpromoted piece has no way on from the far rank, so promotion ends its move."""
        path, taken = route
        enemy, count = self.enemy & ~taken, len(found)
        full = enemy | self.own & ~(1 << path[0])
        if path[-1] != HOMES[1 - self.side]:
            for over, landing in _REACH[self.side][path[-1]][self.promoted >> path[0] & 1][1]:
                if enemy >> over & 1 and not full >> landing & 1:
                    self._jump_on(Route((*path, landing), taken | 1 << over), found)
        if len(found) == count:
            found.append(route)

    def after(self, route: Route) -> Board:
        """The position that the other side then faces."""
        side, own, enemy, promoted, arrivals, theirs = self
        start, end = 1 << route.path[0], 1 << route.path[-1]
        if route.path[-1] == HOMES[1 - side]:
            end, arrivals = 0, arrivals + 1
        crown = end if promoted & start else end & FAR_RANKS[side]
        promoted = promoted & ~(start | route.taken) | crown
        return Board(1 - side, enemy & ~route.taken, own & ~start | end, promoted, theirs, arrivals)

    def is_beaten(self, goal: int) -> bool:
        """Whether the enemy has arrived often enough, or the side to move never can."""
        return self.enemy_arrivals >= goal or self.own_arrivals + self.own.bit_count() < goal
