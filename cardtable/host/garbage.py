"""Keeps the garbage collector, which pauses every table, from running long or often."""

from __future__ import annotations

import gc

FEWEST_CLOSED = 20
PAINTS_A_SWEEP = 10
SWEEPS_A_COLLECTION = 50_000
SWEPT_UP_TO = 64
"""With more windows open, a sweep takes a twentieth of the processor and frees nothing."""


class GarbageSchedule:
    """When to collect. A closed app is full of cycles, which only a full collection frees."""

    def __init__(self) -> None:
        self._closed = self._painted = self._most_open = self._sweeps_put_off = 0

    def closed_one(self, still_open: int) -> None:
        """A collection takes longer the more windows were open, so it then waits for more."""
        self._closed += 1
        self._most_open = max(self._most_open, still_open)
        if self._closed >= max(FEWEST_CLOSED, self._most_open / 2):
            self._collect()

    def painted_one(self, open_now: int) -> None:
        """Sweep the young objects often.

        Each picture frees as much as it makes, so Python's own count seldom falls due, and then
        every window's picture would be young at once: a pause of over 100 ms on a full host.
        There, nothing dies young but by its reference count, so the young are frozen unexamined
        until the next full collection.
        """
        self._painted += 1
        if self._painted % PAINTS_A_SWEEP:
            return
        if open_now <= SWEPT_UP_TO:
            gc.collect(1)
        elif self._sweeps_put_off < SWEEPS_A_COLLECTION:
            self._sweeps_put_off += 1
            gc.freeze()
        else:
            self._collect()

    def _collect(self) -> None:
        if self._sweeps_put_off:
            gc.unfreeze()
        self._closed = self._most_open = self._sweeps_put_off = 0
        gc.collect()


def settle_memory() -> None:
    """Exempt everything loaded so far from collection."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(5000, 10, SWEEPS_A_COLLECTION)
