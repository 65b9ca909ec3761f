"""Turns what a client types into keys and clicks, handed on at a pace the host can bear."""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import Callable

from textual import constants, events
from textual.message import Message

from cardtable.host.limits import Allowance
from cardtable.ui.textual_private import KeyParser

MOST_WAITING = 256
LONGEST_PASTE = 32768
BURST = 0.2
"""The seconds' worth of keys that are taken at once."""
FAIR_SHARE = 0.25
"""The most of the processor that one window's keys may keep busy."""
_WANTED = (
    events.Key,
    events.Paste,
    events.MouseDown,
    events.MouseUp,
    events.MouseScrollUp,
    events.MouseScrollDown,
)


class KeyInput:
    """Keys wait for the first page. Those beyond the queue are dropped, with `overrun`."""

    def __init__(
        self, per_second: int, deliver: Callable[[Message], None], overrun: Callable[[], None]
    ) -> None:
        self._deliver = deliver
        self._overrun = overrun
        self._parser = KeyParser()
        self._pace = Allowance(max(1, per_second * BURST), max(BURST, 1 / per_second))
        self._waiting: deque[Message] = deque()
        self._unparsed = 0
        self._open = False
        self._handed_at: float | None = None
        self._escape: asyncio.TimerHandle | None = None
        self._later: asyncio.TimerHandle | None = None

    def answered(self) -> None:
        """A page was drawn. A key that was hard work puts off the next, so no window hogs."""
        if self._handed_at is not None:
            work, self._handed_at = time.process_time() - self._handed_at, None
            self._pace.owe(max(0.0, min(1.0, work / FAIR_SHARE) * self._pace.rate - 1))
        if not self._open:
            self._open = True
            self._later = asyncio.get_running_loop().call_later(0, self._drain)

    def feed(self, text: str) -> None:
        """Take what was typed."""
        self._queue([event for char in text for event in self._parse(char)])
        if self._escape is not None:
            self._escape.cancel()
        if self._unparsed or text.endswith("\x1b"):
            # only silence tells Esc from the start of an arrow
            loop = asyncio.get_running_loop()
            self._escape = loop.call_later(constants.ESCAPE_DELAY + 0.01, self._silence)

    def _silence(self) -> None:
        self._queue(self._parse(""))

    def _parse(self, char: str) -> list[Message]:
        """What a character completes, or with none, what silence does."""
        if self._unparsed > LONGEST_PASTE:  # a paste that never ends
            self._parser, self._unparsed = KeyParser(), 0
        try:
            found = list(self._parser.feed(char) if char else self._parser.tick())
        except Exception:  # a garbled escape code is noise, whatever the parser makes of it
            self._parser, found = KeyParser(), []
        self._unparsed = 0 if found else self._unparsed + 1
        return found

    def _queue(self, found: list[Message]) -> None:
        wanted = [event for event in found if isinstance(event, _WANTED)]
        room = MOST_WAITING - len(self._waiting)
        self._waiting += wanted[:room]
        if len(wanted) > room:
            self._overrun()
        if self._later is None and self._open:
            self._drain()

    def _drain(self) -> None:
        self._later = None
        while self._waiting and self._pace.spend():
            event = self._waiting.popleft()
            if not isinstance(event, events.MouseUp):  # which seldom draws anything
                self._handed_at = self._handed_at or time.process_time()
            self._deliver(event)
        if self._waiting:
            self._later = asyncio.get_running_loop().call_later(1 / self._pace.rate, self._drain)

    def close(self) -> None:
        """Drop whatever is waiting."""
        self._open = False
        for timer in (self._escape, self._later):
            if timer is not None:
                timer.cancel()
