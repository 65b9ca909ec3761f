"""Keeps the garbage collector, which pauses every table, from running long or often."""

from __future__ import annotations

import gc

FEWEST_CLOSED = 20


class Litter:
    """A closed app is a tangle of cycles, which only a full collection frees."""

    def __init__(self) -> None:
        self._closed = 0

    def closed_one(self, still_open: int) -> None:
        """A collection takes longer the more windows are open, so it then waits for more."""
        self._closed += 1
        if self._closed >= max(FEWEST_CLOSED, still_open / 2):
            self._closed = 0
            gc.collect()


def settle_memory() -> None:
    """Exempt everything loaded so far from collection."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(5000, 10, 50)
