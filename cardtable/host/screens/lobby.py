"""The lobby: the public tables, and a box for a code."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.room.visit import Visit
from cardtable.host.screens.base import RoomPage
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
from cardtable.ui.widgets.text_field import TextField

WIDTH = 74
LONGEST_CODE = 20
EMPTY = "No public table is open. Choose a game from the menu to set one out."


class LobbyScreen(RoomPage):
    """Enter takes the typed code if there is one, else the table under the cursor."""

    scrolls = True

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit = visit
        self.list_view = ListView()
        self.tables = visit.room.public()
        self.code = TextField(limit=LONGEST_CODE)
        self.warning = ""

    @property
    def typing(self) -> bool:
        return True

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
        typed, self.warning = self.code.text, ""
        if key == "enter" or (key == "space" and not typed):
            self._go(watch=key == "space")
        elif key == "escape" and typed:
            self.code.text = ""
        elif key == "escape":
            self.close()
        elif typed or not self.list_view.press(key, len(self.tables)):
            self.code.press(key.upper() if len(key) == 1 else key)

    def paste(self, text: str) -> None:
        """A whole code takes the place of what was typed."""
        self.code.select_all()
        self.code.paste(text.upper())

    def point(self, spot: Spot | None) -> None:
        if not self.code.point(spot) and self.list_view.point(spot):
            self.code.text = ""
            self.press("enter")

    def _go(self, *, watch: bool) -> None:
        try:
            if self.code.text:
                self.visit.join(self.code.text)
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
        keys = [("Enter", "join"), ("Esc", "clear")] if self.code.text else keys
        here = f"{len(self.visit.room.visits)} connected"
        screen = frame.frame(width, height, "Lobby", "Public tables", here, keys)
        box = row([label("Have a code? Type it:", STRONG), self.code.draw(LONGEST_CODE + 3)])
        screen.paste(box, (width - box.width) // 2, 2)
        tables = self.list_view.draw(len(self.tables), WIDTH, height - 8, self._row)
        screen.paste(tables, (width - WIDTH) // 2, 4)
        chosen = self._chosen
        about = clip(chosen.booking.terms(chosen.entry), 2 * WIDTH - 20) if chosen else EMPTY
        foot = frame.paragraph(self.warning or about, WIDTH, WARN if self.warning else TEXT)
        y = height - 1 - foot.height if self.tables else 5
        screen.paste(foot, (width - foot.width) // 2, y)
        return screen

    def _row(self, at: int) -> Picture:
        return _line(self.tables[at], at == self.list_view.at and not self.code.text)


def _line(table: SharedTable, here: bool) -> Picture:
    line, black = Picture(), Ink("black")
    line.fill(Rect(0, 0, WIDTH - 2, 1), "cursor" if here else "felt")
    name = f"{'▶' if here else ' '} {clip(table.entry.name, 23)}"
    line.put(0, 0, name, Ink("black", bold=True) if here else STRONG)
    line.put(26, 0, clip(table.booking.company, 29), black if here else TEXT)
    line.put(57, 0, table.booking.stage, black if here else DIM)
    return line
