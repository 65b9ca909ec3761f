"""A peg board, as a game describes it to the `pegs` style."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.rules import Seat

__all__ = ["Board", "Lane"]


class Lane(NamedTuple):
    """One side's pegs. The front peg is its score, and the back peg its score before that."""

    seats: tuple[Seat, ...]
    back: int
    front: int


class Board(NamedTuple):
    """`lines` are drawn across the lanes after these holes, each with its name."""

    lanes: Sequence[Lane]
    target: int
    lines: Sequence[tuple[int, str]] = ()
