"""A table's chat: the latest line along the foot of the screen, and a box to type in."""

from __future__ import annotations

import time
from collections.abc import Iterable

from cardtable.errors import Problem
from cardtable.host.room.shared_table import Remark, SharedTable
from cardtable.host.room.visit import Visit
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    TEXT,
    WARN,
    Picture,
    Rect,
    Spot,
    clip,
    column,
    label,
    wrap,
)
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView
from cardtable.ui.widgets.text_field import TextField

KEY = "/"
OTHER_KEY = "ctrl+t"
"""For when the game has taken the first, or is itself being typed into."""
WIDTH = 74
SHOWN_SECONDS = 8
HISTORY_ROWS = 6


def chat_lines(table: SharedTable, rows: int) -> Picture:
    """The end of the chat, in a space of a steady size."""
    lines, picture = _lines(list(table.chat)[-rows:])[-rows:], Picture(WIDTH, rows)
    for y, line in enumerate(lines, rows - len(lines)):
        picture.paste(line, 0, y)
    return picture


def _lines(remarks: Iterable[Remark]) -> list[Picture]:
    lines = []
    for remark in remarks:
        for text in wrap(str(remark), WIDTH - 2):
            lines.append(Picture())
            lines[-1].put(0, 0, text, TEXT if remark.name else DIM)
    return lines


class ChatBox:
    """While it is open it takes every key and click, and what was said earlier can be scrolled."""

    def __init__(self, visit: Visit, table: SharedTable) -> None:
        self.visit = visit
        self.table = table
        self.is_open = False
        self.field = TextField(limit=visit.limits.chat_length)
        self.history = ListView(cursor=False)
        self.warning = ""
        self._latest: Remark | None = table.chat[-1] if table.chat else None
        self._foot, self._shown_until = "", 0.0

    def flash(self, text: str, seconds: float = 3 * SHOWN_SECONDS) -> None:
        """Show a line in place of the key bar for a while."""
        self._foot, self._shown_until = text, time.monotonic() + seconds

    def open(self) -> None:
        """Open the box, empty, on the latest lines."""
        self.is_open, self.field.text, self.history = True, "", ListView(cursor=False)

    def press(self, key: str) -> None:
        """Take a key while the box is open."""
        self.warning = ""
        try:
            if key == "enter":
                self.table.say(self.visit, self.field.text)
                self.is_open = False
            elif key == "escape":
                self.is_open = False
            elif key == "tab":
                self.visit.change(bell=not self.visit.profile.settings.bell)
            elif self.field.press(key):
                self._warn_if_full()
            else:
                self.history.press(key, max(HISTORY_ROWS, len(_lines(self.table.chat))))
        except Problem as problem:
            self.warning = str(problem)

    def paste(self, text: str) -> None:
        """Take pasted text."""
        if self.is_open:
            self.field.paste(text)
            self._warn_if_full()

    def point(self, spot: Spot | None) -> None:
        """Take a click while the box is open."""
        if not self.field.point(spot):
            self.history.point(spot)

    def _warn_if_full(self) -> None:
        full = f"A line of chat holds {self.field.limit} characters."
        self.warning = full if self.field.full else ""

    def draw(self, screen: Picture, over: Rect | None = None) -> float | None:
        """Add the chat to a screen. Returns the seconds until that should be drawn again."""
        chat, now = self.table.chat, time.monotonic()
        if chat and chat[-1] is not self._latest:
            self._latest = chat[-1]
            self.flash(str(self._latest), SHOWN_SECONDS)
        if self.is_open:
            self._draw_box(screen, over)
        elif now < self._shown_until:
            foot = Picture()
            foot.fill(Rect(0, 0, screen.width, 1), "bar")
            foot.put(1, 0, clip(self._foot, screen.width - 10), ACCENT)
            foot.put(foot.put(screen.width - 7, 0, KEY, ACCENT) + 1, 0, "chat", DIM)
            screen.paste(foot.as_spot(frame.key_spot(OTHER_KEY)), 0, screen.height - 1)
            return self._shown_until - now
        return None

    def _draw_history(self) -> Picture:
        """It keeps up with the chat unless it has been scrolled back."""
        following, lines = self.history.at_end, _lines(self.table.chat)
        lines[:0] = [Picture()] * (HISTORY_ROWS - len(lines))
        self.history.top = len(lines) if following else self.history.top
        picture = self.history.draw(len(lines), WIDTH, HISTORY_ROWS, lines.__getitem__)
        picture.height = HISTORY_ROWS
        return picture

    def _draw_box(self, screen: Picture, over: Rect | None) -> None:
        table, visit = self.table, self.visit
        bell = "Bell is on" if visit.profile.settings.bell else "Bell is off"
        keys = [("Enter", "Send"), ("Tab", bell), ("Esc", "Close")]
        about = f"Guest code {visit.guest_code} brings you back." if visit.guest_code else " "
        parts = [
            self._draw_history(),
            self.field.draw(WIDTH),
            label(self.warning, WARN) if self.warning else label(about, DIM),
            frame.key_buttons(keys, WIDTH),
        ]
        title = f"Chat at table {table.booking.code}"
        frame.panel(screen, title, [column(parts)], screen.height, over=over)
