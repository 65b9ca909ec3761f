"""A table's chat: where it goes on a screen of each size, and what it adds to the bars."""

from __future__ import annotations

import time

from cardtable.host.room import attendance
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.room.visit import Visit
from cardtable.host.screens import chat_pane
from cardtable.host.screens.chat_history import remark_rows, since
from cardtable.rules import Seat
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.side_panel import panel_width
from cardtable.ui.display.table_display import TableDisplay
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import (
    DIM,
    Picture,
    Rect,
    clip,
    label,
)

KEY, OTHER_KEY = chat_pane.KEY, chat_pane.OTHER_KEY
WIDTH = 74
SHOWN_SECONDS = 8
TALL = 34
"""The height from which a window with no side panel keeps rows for the chat."""
FEWEST_ROWS, MOST_ROWS = 3, 11
"""Of the box that opens over a table."""


def chat_lines(table: SharedTable, rows: int) -> Picture:
    """The end of the chat and who is watching, in a space of a steady size."""
    lines = [row for each in list(table.chat)[-rows:] for row in remark_rows(each, WIDTH - 2)]
    if watching := attendance.who_watches(table):
        lines.append(label(clip(watching, WIDTH), DIM))
    lines, picture = lines[-rows:], Picture(WIDTH, rows)
    for y, line in enumerate(lines, rows - len(lines)):
        picture.paste(line, 0, y)
    return picture


def permanent_area(width: int, height: int) -> Rect | None:
    """The foot of the side panel, or the rows beneath the table, or in a small window nowhere."""
    if across := panel_width(width):
        rows = max(9, (height - 2) * 2 // 5)
        return Rect(width - across, height - 1 - rows, across, rows)
    rows = min(10, height - TALL + 6)
    return Rect(0, height - rows, width, rows) if height >= TALL else None


def table_height(width: int, height: int) -> int:
    """The rows that the chat leaves for the table and its bars."""
    place = permanent_area(width, height)
    return place.y if place and not place.x else height


def first_row_to_keep(screen: Picture, display: TableDisplay, seat: Seat | None) -> int:
    """The top of a seat's hand, or of its piles if it holds none, or of the prompt or a button."""
    own = [zone for zone in display.view.zones.values() if zone.owner == seat]
    names = {zone.name for zone in own if not zone.place.ordered} or {zone.name for zone in own}
    spots = screen.spots.items()
    tops = (rect.y for spot, rect in spots if spot.name in names or spot.name.startswith("key:"))
    return min([display.felt.height - 1, *tops])


class ChatBox(chat_pane.ChatPane):
    """Where a window has no lasting place for it, new lines pass through the title bar."""

    def __init__(self, visit: Visit, table: SharedTable) -> None:
        super().__init__(visit, table)
        self.table = table
        self._flashed = self.latest
        self._flashes: list[tuple[float, str]] = []
        """Lines for the title bar, each with when it goes."""

    def flash(self, text: str, seconds: float = 3 * SHOWN_SECONDS) -> None:
        """Show a line in the title bar for a while."""
        self._flashes.append((time.monotonic() + seconds, text))

    def open(self) -> None:
        super().open()
        self._flashes = []

    def add_to(self, margins: Margins, width: int, height: int) -> None:
        """Mark the plates, offer the chat's key, and give the latest lines to the title bar."""
        place, now = permanent_area(width, height), time.monotonic()
        for remark in () if place or self.is_open else since(self.table.chat, self._flashed):
            self.flash(str(remark), SHOWN_SECONDS)
        self._flashed = self.latest
        self._flashes = [each for each in self._flashes if each[0] > now]
        margins.presence = attendance.seat_marks(self.table)
        margins.panel_spare = place.height if place and place.x else 0
        margins.message = self._message(width - cell_len(margins.clock) - 20)
        shown = (place or self.is_open) and self.history.at_end
        unread = 0 if shown else len(self.unread())
        margins.keys = [(KEY, f"chat ({unread} new)" if unread else "chat"), *margins.keys]
        if not (place or margins.message) and (watching := attendance.spectators(self.table)):
            margins.clock = f"{len(watching)} watching  {margins.clock}".strip()

    def _message(self, room: int) -> str:
        """The latest line, after as many of those before it as fit."""
        lines = [text for _, text in self._flashes]
        while lines[1:] and cell_len("  ".join(lines)) > room:
            del lines[0]
        return "  ".join(lines)

    def draw(self, screen: Picture, clear_from: int | None = None) -> float | None:
        """Add the chat to a screen. Returns the seconds until that should be drawn again.

        A game in play gives `clear_from`, the first of the rows that the box must leave in view.
        """
        if place := self._place_on(screen, clear_from):
            self.draw_at(screen, place, attendance.who_watches(self.table))
        now = time.monotonic()
        return min((end - now for end, _ in self._flashes if end > now), default=None)

    def _place_on(self, screen: Picture, clear_from: int | None) -> Rect | None:
        width, height = screen.width, screen.height
        if clear_from is None:
            return Rect(0, height - 1 - MOST_ROWS, width, MOST_ROWS) if self.is_open else None
        opened = Rect(0, 1, width, max(FEWEST_ROWS, min(MOST_ROWS, clear_from - 1)))
        return permanent_area(width, height) or (opened if self.is_open else None)
