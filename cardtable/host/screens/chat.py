"""A table's chat: where it goes on a screen of each size, and the box to type in."""

from __future__ import annotations

import time

from cardtable.errors import Problem
from cardtable.host.room import attendance
from cardtable.host.room.shared_table import Remark, SharedTable
from cardtable.host.room.visit import Visit
from cardtable.host.screens.chat_history import ChatHistory, remark_rows, since
from cardtable.rules import Seat
from cardtable.ui.display.margins import Margins
from cardtable.ui.display.side_panel import panel_width
from cardtable.ui.display.table_display import TableDisplay
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    WARN,
    Ink,
    Picture,
    Rect,
    Spot,
    clip,
    column,
    flow,
    label,
    wrap,
)
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.text_field import TextField

KEY = "/"
OTHER_KEY = "ctrl+t"
"""For when the game has taken the first, or is itself being typed into."""
WIDTH = 74
SHOWN_SECONDS = 8
TALL = 34
"""The height from which a window with no side panel keeps rows for the chat."""
FEWEST_ROWS, MOST_ROWS = 3, 11
"""Of the box that opens over a table."""
SPOT = Spot("chat")


def chat_lines(table: SharedTable, rows: int) -> Picture:
    """The end of the chat and who is watching, in a space of a steady size."""
    lines = [row for each in list(table.chat)[-rows:] for row in remark_rows(each, WIDTH - 2)]
    if watching := attendance.who_watches(table):
        lines.append(label(clip(watching, WIDTH), DIM))
    lines, picture = lines[-rows:], Picture(WIDTH, rows)
    for y, line in enumerate(lines, rows - len(lines)):
        picture.paste(line, 0, y)
    return picture


def lasting_place(width: int, height: int) -> Rect | None:
    """The foot of the side panel, or the rows beneath the table, or in a small window nowhere."""
    if across := panel_width(width):
        rows = max(9, (height - 2) * 2 // 5)
        return Rect(width - across, height - 1 - rows, across, rows)
    rows = min(10, height - TALL + 6)
    return Rect(0, height - rows, width, rows) if height >= TALL else None


def table_height(width: int, height: int) -> int:
    """The rows that the chat leaves for the table and its bars."""
    place = lasting_place(width, height)
    return place.y if place and not place.x else height


def top_of_own_cards(screen: Picture, display: TableDisplay, seat: Seat | None) -> int:
    """The first row of a seat's hand, or of its piles if it holds none, or else of the prompt."""
    own = [zone for zone in display.view.zones.values() if zone.owner == seat]
    for zones in ([zone for zone in own if not zone.place.ordered], own):
        names = {zone.name for zone in zones}
        if tops := [rect.y for spot, rect in screen.spots.items() if spot.name in names]:
            return min(tops)
    return display.felt.height - 1


class ChatBox:
    """While it is open it takes every key. What was typed is kept until it is sent."""

    def __init__(self, visit: Visit, table: SharedTable) -> None:
        self.visit = visit
        self.table = table
        self.is_open = False
        self.field = TextField(limit=visit.limits.chat_length)
        self.history = ChatHistory(table.chat)
        self.warning = ""
        self._read = self._flashed = self._latest
        self._flashes: list[tuple[float, str]] = []
        """Lines for the title bar, each with when it goes."""

    @property
    def _latest(self) -> Remark | None:
        return self.table.chat[-1] if self.table.chat else None

    def _unread(self) -> list[Remark]:
        """What other people have said since the end of the chat was last in view."""
        own = self.table.name_of(self.visit)
        return [each for each in since(self.table.chat, self._read) if each.name not in ("", own)]

    def flash(self, text: str, seconds: float = 3 * SHOWN_SECONDS) -> None:
        """Show a line in the title bar for a while."""
        self._flashes.append((time.monotonic() + seconds, text))

    # Keys and clicks

    def open(self) -> None:
        """Open the box on the latest lines."""
        self.is_open, self.warning, self._flashes = True, "", []
        self.history.first_unread = next(iter(self._unread()), None)
        self.history.show_latest()

    def close(self) -> None:
        """Give the keys back to the game."""
        self.is_open, self.history.first_unread = False, None
        self.history.show_latest()

    def press(self, key: str) -> None:
        """Take a key while the box is open."""
        self.warning = ""
        try:
            if key == "enter":
                self.table.say(self.visit, self.field.text)
                self.field.text = ""
                self.close()
            elif key == "escape":
                self.close()
            elif key == "tab":
                self.visit.change(bell=not self.visit.profile.settings.bell)
            elif self.field.press(key):
                self._warn_if_full()
            else:
                self.history.press(key)
        except Problem as problem:
            self.warning = str(problem)

    def paste(self, text: str) -> None:
        """Take pasted text."""
        if self.is_open:
            self.field.paste(text)
            self._warn_if_full()

    def point(self, spot: Spot | None) -> None:
        """Take a click on the chat, which opens it unless it was on the scroll bar."""
        if not (self.history.point(spot) or self.is_open):
            self.open()
        self.field.point(spot)

    def _warn_if_full(self) -> None:
        full = f"A line of chat holds {self.field.limit} characters."
        self.warning = full if self.field.full else ""

    # Drawing

    def add_to(self, margins: Margins, width: int, height: int) -> None:
        """Mark the plates, offer the chat's key, and give the latest lines to the title bar."""
        place, now = lasting_place(width, height), time.monotonic()
        for remark in () if place or self.is_open else since(self.table.chat, self._flashed):
            self.flash(str(remark), SHOWN_SECONDS)
        self._flashed = self._latest
        self._flashes = [each for each in self._flashes if each[0] > now]
        margins.presence = attendance.seat_marks(self.table)
        margins.panel_spare = place.height if place and place.x else 0
        margins.message = self._message(width - cell_len(margins.clock) - 20)
        shown = (place or self.is_open) and self.history.at_end
        notes = [] if shown or not self._unread() else [f"{len(self._unread())} new"]
        if not place and (watching := attendance.spectators(self.table)):
            notes.append(f"{len(watching)} watching")
        margins.keys = [(KEY, f"chat ({', '.join(notes)})" if notes else "chat"), *margins.keys]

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
            screen.paste(self._draw_box(place.width, place.height), place.x, place.y)
            self._read = self._latest if self.history.at_end else self._read
        now = time.monotonic()
        return min((end - now for end, _ in self._flashes if end > now), default=None)

    def _place_on(self, screen: Picture, clear_from: int | None) -> Rect | None:
        width, height = screen.width, screen.height
        if clear_from is None:
            return Rect(0, height - 1 - MOST_ROWS, width, MOST_ROWS) if self.is_open else None
        opened = Rect(0, 1, width, max(FEWEST_ROWS, min(MOST_ROWS, clear_from - 1)))
        return lasting_place(width, height) or (opened if self.is_open else None)

    def _draw_box(self, width: int, height: int) -> Picture:
        """The heading and the notes give way, in a low box, to what was said."""
        room = width - 4
        entry = self.field.draw(room) if self.is_open else self._draw_keys([(KEY, "to chat")], room)
        foot = [entry, self._draw_foot(room)] if self.is_open else [entry]
        head = [self._draw_heading(room)] if height > 4 else []
        watching = wrap(attendance.who_watches(self.table), room)[:2] if height > 5 else []
        head += [label(line, DIM) for line in watching if line]
        rows = max(1, height - sum(part.height for part in (*head, *foot)))
        box = Picture()
        box.fill(Rect(0, 0, width, height), "bar")
        box.paste(column([*head, self.history.draw(room, rows), *foot], centre=False), 2, 0)
        return box.as_spot(SPOT)

    def _draw_heading(self, room: int) -> Picture:
        code, heading = self.visit.guest_code, Picture()
        below = 0 if self.history.at_end else len(self._unread())
        x = heading.put(0, 0, f"Chat, {below} new below" if below else "Chat", ACCENT) + 1
        heading.put(x, 0, "─" * (room - x), DIM)
        notes = (f" Guest code {code} brings you back.", f" Guest {code}") if code else ()
        if note := next((each for each in notes if x + len(each) <= room), ""):
            heading.put(room - len(note), 0, note, DIM)
        return heading

    def _draw_foot(self, room: int) -> Picture:
        if self.warning:
            return column([label(line, WARN) for line in wrap(self.warning, room)], centre=False)
        bell = "Bell is on" if self.visit.profile.settings.bell else "Bell is off"
        keys = [("Enter", "Send"), ("Esc", "Close"), ("PgUp", "Earlier"), ("Tab", bell)]
        return self._draw_keys(keys, room)

    def _draw_keys(self, keys: frame.Keys, room: int) -> Picture:
        hints = []
        for key, meaning in keys:
            hint = Picture()
            hint.put(hint.put(0, 0, key, Ink("accent")) + 1, 0, meaning, DIM)
            hints.append(hint.as_spot(frame.key_spot(key)) if self.is_open else hint)
        return flow(hints, room, 2)
