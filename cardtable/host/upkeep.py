"""Keeps one long-lived process small and quick."""

from __future__ import annotations

import gc
import time

BUSY = 0.3
"""The share of a core above which the host leaves out animation."""
FEWEST_CLOSED = 20


class Load:
    """Watches the processor, and decides when to collect what closed windows left behind."""

    def __init__(self) -> None:
        self._sampled = (time.monotonic(), time.process_time())
        self._share = 0.0
        self._closed = 0.0

    @property
    def busy(self) -> bool:
        """Whether the last second or so was hard work."""
        now, used = time.monotonic(), time.process_time()
        if now - self._sampled[0] >= 1:
            self._share = (used - self._sampled[1]) / (now - self._sampled[0])
            self._sampled = (now, used)
        return self._share > BUSY

    def closed_one(self, still_open: int) -> None:
        """A full collection takes as long as there are windows open, so it waits for as many."""
        self._closed += 1
        if self._closed >= max(FEWEST_CLOSED, still_open / 2):
            self._closed = 0
            gc.collect()


def settle_memory() -> None:
    """Exempt everything loaded so far from collection, which pauses every table."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(5000, 10, 50)
