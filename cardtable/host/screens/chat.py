"""A table's chat: the latest line along the foot of the screen, and a box to type in."""

from __future__ import annotations

import time

from cardtable.errors import Problem
from cardtable.host.room.shared_table import Remark, SharedTable
from cardtable.host.room.visit import Visit
from cardtable.rules.phrases import clean
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    TEXT,
    WARN,
    Picture,
    Rect,
    clip,
    column,
    label,
    wrap,
)
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.text_field import edit, text_box

KEY = "/"
OTHER_KEY = "ctrl+t"
"""For when the game has taken the first, or is itself being typed into."""
WIDTH = 74
SHOWN_SECONDS = 8


def chat_lines(table: SharedTable, rows: int) -> Picture:
    """The end of the chat, in a space of a steady size."""
    lines = [
        (line, TEXT if remark.name else DIM)
        for remark in list(table.chat)[-rows:]
        for line in wrap(str(remark), WIDTH)
    ][-rows:]
    picture = Picture(WIDTH, rows)
    for y, (line, ink) in enumerate(lines, rows - len(lines)):
        picture.put(0, y, line, ink)
    return picture


class ChatBox:
    """`typed` is None while it is closed."""

    def __init__(self, visit: Visit, table: SharedTable) -> None:
        self.visit = visit
        self.table = table
        self.typed: str | None = None
        self.warning = ""
        self._latest: Remark | None = table.chat[-1] if table.chat else None
        self._foot, self._shown_until = "", 0.0

    def flash(self, text: str, seconds: float = 3 * SHOWN_SECONDS) -> None:
        """Show a line in place of the key bar for a while."""
        self._foot, self._shown_until = text, time.monotonic() + seconds

    def press(self, key: str) -> None:
        """Take a key while the box is open."""
        typed, most, self.warning = self.typed or "", self.visit.limits.chat_length, ""
        try:
            if key == "enter":
                self.table.say(self.visit, typed)
                self.typed = None
            elif key == "escape":
                self.typed = None
            elif key == "tab":
                self.visit.change(bell=not self.visit.profile.settings.bell)
            elif (longer := edit(typed, key, most + 1)) is not None:
                self._hold(longer)
        except Problem as problem:
            self.warning = str(problem)

    def paste(self, text: str) -> None:
        """Take pasted text."""
        if self.typed is not None:
            self._hold(self.typed + clean(text))

    def _hold(self, text: str) -> None:
        most = self.visit.limits.chat_length
        self.typed = text[:most]
        self.warning = f"A line of chat holds {most} characters." if text[most:] else ""

    def draw(self, screen: Picture) -> float | None:
        """Add the chat to a screen. Returns the seconds until that should be drawn again."""
        chat, now = self.table.chat, time.monotonic()
        if chat and chat[-1] is not self._latest:
            self._latest = chat[-1]
            self.flash(str(self._latest), SHOWN_SECONDS)
        if self.typed is not None:
            self._draw_box(screen)
        elif now < self._shown_until:
            foot = Picture()
            foot.fill(Rect(0, 0, screen.width, 1), "bar")
            foot.put(1, 0, clip(self._foot, screen.width - 10), ACCENT)
            foot.put(foot.put(screen.width - 7, 0, KEY, ACCENT) + 1, 0, "chat", DIM)
            screen.paste(foot.as_spot(frame.key_spot(OTHER_KEY)), 0, screen.height - 1)
            return self._shown_until - now
        return None

    def _draw_box(self, screen: Picture) -> None:
        table, visit = self.table, self.visit
        bell = "Bell is on" if visit.profile.settings.bell else "Bell is off"
        keys = [("Enter", "Send"), ("Tab", bell), ("Esc", "Close")]
        about = f"Guest code {visit.guest_code} brings you back." if visit.guest_code else " "
        parts = [
            chat_lines(table, 6),
            text_box(self.typed or "", WIDTH),
            label(self.warning, WARN) if self.warning else label(about, DIM),
            frame.key_buttons(keys, WIDTH),
        ]
        frame.panel(screen, f"Chat at table {table.booking.code}", [column(parts)], screen.height)
