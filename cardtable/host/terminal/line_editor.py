"""Gathers typed characters into lines, with the echo and erasing that a terminal expects."""

from __future__ import annotations

import asyncio
import re
from collections import deque
from collections.abc import Callable

from cardtable.ui.draw.cells import cell_len, without_last

LONGEST_LINE = 4000
MOST_LINES = 4096
_SPECIAL_KEYS = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|O.)?")
_ERASE, _KILL, _ENDS = "\x08\x7f", "\x15", "\x03\x04"


class LineEditor:
    """`echo` is None when the client has no terminal, and so edits its own lines."""

    def __init__(self, echo: Callable[[str], None] | None, per_second: int) -> None:
        self._echo = echo or (lambda text: None)
        self._gap = 1 / per_second
        self._lines: deque[str] = deque()
        self._more = asyncio.Event()
        self._last = ""
        self._ended = False
        self.typed = ""

    def feed(self, text: str) -> None:
        """Take what was typed."""
        self._echo("".join(map(self._take, _SPECIAL_KEYS.sub("", text))))

    def _take(self, char: str) -> str:
        last, self._last = self._last, char
        if char == "\r" or (char == "\n" and last != "\r"):
            self._finish()
            return "\r\n"
        if char in _ERASE + _KILL:
            kept = "" if char == _KILL else without_last(self.typed)
            gone, self.typed = self.typed[len(kept) :], kept
            return "\b \b" * cell_len(gone)
        if char in _ENDS:
            self.typed = ""
            self.end()
        elif (char.isprintable() or char in "\u200c\u200d") and len(self.typed) < LONGEST_LINE:
            self.typed += char
            return char
        return ""

    def _finish(self) -> None:
        if len(self._lines) < MOST_LINES and not self._ended:
            self._lines.append(self.typed)
        self.typed = ""
        self._more.set()

    def end(self) -> None:
        """Nothing more will come."""
        if self.typed:
            self._finish()
        self._ended = True
        self._more.set()

    async def read(self) -> str | None:
        """The next line, or None when there are no more."""
        await asyncio.sleep(self._gap)
        while not self._lines and not self._ended:
            self._more.clear()
            await self._more.wait()
        return self._lines.popleft() if self._lines else None
