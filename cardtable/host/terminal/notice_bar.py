"""What the host has to say, drawn over the top of whichever page is showing."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from cardtable.ui.draw.picture import Ink, Picture, Rect, wrap

LEAST_SECONDS = 5
LETTERS_A_SECOND = 20
MOST_ROWS = 8
INK = Ink("black", "cursor", bold=True)


class NoticeBar:
    """It takes no key from the page. It goes after time to read, once a key shows a reader."""

    def __init__(self, redraw: Callable[[], None]) -> None:
        self._redraw = redraw
        self._passing: list[str] = []
        self._lasting = ""
        self._reading: asyncio.TimerHandle | None = None
        self._seen = False

    def add(self, text: str, *, lasting: bool = False) -> None:
        """A `lasting` notice stays until another takes its place."""
        if lasting:
            self._lasting = text
        else:
            self.close()
            self._passing, self._seen = [*self._passing, text][-MOST_ROWS:], False
            seconds = LEAST_SECONDS + sum(map(len, self._passing)) / LETTERS_A_SECOND
            self._reading = asyncio.get_running_loop().call_later(seconds, self._time_is_up)
        self._redraw()

    def note_key(self) -> None:
        """Someone is at the keyboard."""
        self._seen = True
        self._clear_if_read()

    def _time_is_up(self) -> None:
        self._reading = None
        self._clear_if_read()

    def _clear_if_read(self) -> None:
        if self._passing and self._seen and self._reading is None:
            self._passing = []
            self._redraw()

    def over(self, page: Picture, width: int) -> Picture:
        """The page with the latest notices on its first rows."""
        texts = filter(None, [*self._passing, self._lasting])
        rows = [row for text in texts for row in wrap(text, width - 2)][-MOST_ROWS:]
        if not rows:
            return page
        screen = Picture()
        screen.paste(page, 0, 0)
        screen.fill(Rect(0, 0, width, len(rows)), INK.back)
        for y, row in enumerate(rows):
            screen.put(1, y, row, INK)
        return screen

    def close(self) -> None:
        """Stop the timer."""
        if self._reading is not None:
            self._reading.cancel()
