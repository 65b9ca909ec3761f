"""What the `export` command gives a game's `exporter.py`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from cardtable.rules import Move, Seat

__all__ = ["Exporter", "SeenStep"]


class SeenStep(NamedTuple):
    """A move, the view that the save's player had after it, and who sat where at the time."""

    seat: Seat
    move: Move
    view: Any
    """Of the game's own class."""
    names: Sequence[str]


Exporter = Callable[[Iterable[SeenStep]], str]
"""Takes every step from the deal on. Raises ValueError to say why there is nothing to write."""
