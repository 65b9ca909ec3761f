"""Lets the windows of people who pressed a key be drawn before those that only look on."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import Callable


class DrawQueue:
    """Runs one drawing on each turn of the event loop, which reads every waiting key in between.

    An idle host therefore delays nothing, and a busy one delays the onlookers, oldest first.
    """

    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()

    def add(self, draw: Callable[[], object]) -> None:
        """Call this after those that are already waiting."""
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._draw_next)
        self._waiting.append(draw)

    def _draw_next(self) -> None:
        draw = self._waiting.popleft()
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._draw_next)
        draw()
