"""The lobby: the public tables, and a box for a code."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.room.visit import Visit
from cardtable.host.screens.base import RoomPage
from cardtable.rules.phrases import clean
from cardtable.ui.draw.picture import (
    DIM,
    STRONG,
    TEXT,
    WARN,
    Ink,
    Picture,
    Rect,
    Spot,
    clip,
    label,
    row,
)
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView
from cardtable.ui.widgets.text_field import edit, text_box

WIDTH = 74
LONGEST_CODE = 20
EMPTY = "No public table is open. Choose a game from the menu to set one out."


class LobbyScreen(RoomPage):
    """Enter takes the typed code if there is one, else the table under the cursor."""

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit = visit
        self.list_view = ListView()
        self.tables = visit.room.public()
        self.typed = self.warning = ""

    def on_mount(self) -> None:
        self.visit.room.watchers.append(self.redraw)

    def on_unmount(self) -> None:
        self.visit.room.watchers.remove(self.redraw)

    def catch_up(self) -> None:
        """The cursor stays on its table while others come and go."""
        chosen, self.tables = self._chosen, self.visit.room.public()
        self.list_view.at = self.tables.index(chosen) if chosen in self.tables else 0

    @property
    def _chosen(self) -> SharedTable | None:
        return self.tables[self.list_view.at] if self.tables else None

    def press(self, key: str) -> None:
        self.warning = ""
        if key in ("enter", "space") and not (key == "space" and self.typed):
            self._go(watch=key == "space")
        elif key == "escape" and self.typed:
            self.typed = ""
        elif key == "escape":
            self.close()
        elif not self.list_view.press(key, len(self.tables)):
            typed = edit(self.typed, key, LONGEST_CODE)
            self.typed = self.typed if typed is None else typed.upper()

    def paste(self, text: str) -> None:
        self.typed = clean(text, LONGEST_CODE).upper()

    def point(self, spot: Spot | None) -> None:
        if spot and spot.name == "table" and spot.at < len(self.tables):
            self.list_view.at, self.typed = spot.at, ""
            self.press("enter")

    def _go(self, *, watch: bool) -> None:
        try:
            if self.typed:
                self.visit.join(self.typed)
            elif self._chosen is not None:
                self.visit.sit(self._chosen, watch=watch)
            else:
                return
        except Problem as problem:
            self.warning = str(problem)
            return
        finally:
            self.app.profile = self.visit.profile  # a guest's code makes them someone else
        self.app.switch_screen(self.app.shared_table()) if self.visit.table else self.close()

    def draw(self, width: int, height: int) -> Picture:
        keys = [("↑↓", "choose"), ("Enter", "join"), ("Space", "watch"), ("Esc", "back")]
        here = f"{len(self.visit.room.visits)} connected"
        screen = frame.frame(width, height, "Lobby", "Public tables", here, keys)
        box = row([label("Have a code? Type it:", STRONG), text_box(self.typed, LONGEST_CODE + 3)])
        screen.paste(box, (width - box.width) // 2, 2)
        left, window = (width - WIDTH) // 2, self.list_view.window(len(self.tables), height - 9)
        for y, at in enumerate(window, 4):
            line = _line(self.tables[at], at == self.list_view.at and not self.typed)
            screen.paste(line.as_spot(Spot("table", at)), left, y)
        if window.stop < len(self.tables):
            screen.put(left + 2, height - 5, f"↓ {len(self.tables) - window.stop} more", DIM)
        about = clip(self._chosen.booking.terms, 2 * WIDTH - 20) if self._chosen else EMPTY
        foot = frame.paragraph(self.warning or about, WIDTH, WARN if self.warning else TEXT)
        y = height - 1 - foot.height if self.tables else 5
        screen.paste(foot, (width - foot.width) // 2, y)
        return screen


def _line(table: SharedTable, here: bool) -> Picture:
    line, black = Picture(), Ink("black")
    line.fill(Rect(0, 0, WIDTH, 1), "cursor" if here else "felt")
    name = f"{'▶' if here else ' '} {clip(table.entry.name, 23)}"
    line.put(0, 0, name, Ink("black", bold=True) if here else STRONG)
    line.put(26, 0, clip(table.booking.company, 31), black if here else TEXT)
    line.put(59, 0, table.booking.stage, black if here else DIM)
    return line
