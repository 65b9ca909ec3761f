"""The list that one key opens at a shared table: resign, adjourn, take a seat, leave."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.room.table_options import TableOption, options_at, ways_to_leave, why_watching
from cardtable.host.room.visit import Visit
from cardtable.host.screens.base import RoomPage
from cardtable.host.screens.next_game import NextGameMenu
from cardtable.host.screens.seats import SeatsScreen
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    STRONG,
    WARN,
    Ink,
    Picture,
    Rect,
    Spot,
    clip,
    column,
)
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView

KEY, KEY_NAME = "f3", "F3"
"""No game can bind it, and it is safe in a race and while words are being typed."""
WIDTH = 62
MOST_ROWS = 8


class OptionsBox:
    """It lies over the table, which plays on. While it is open it takes every key and click."""

    def __init__(self, page: RoomPage, visit: Visit, table: SharedTable) -> None:
        self._page = page
        self._visit = visit
        self._table = table
        self.is_open = False
        self._list = ListView()
        self._shown: list[TableOption] = []
        self._asking = ""
        """The words of the option that is waiting for a yes."""
        self._warning = ""

    def open(self, on: str = "") -> None:
        """Open the box, with the cursor on the option with these words, or on the first."""
        self.is_open, self._asking, self._warning = True, "", ""
        self._look_again(on)

    def arrange_seats(self) -> None:
        """Go to the page of seats, or raise a Problem that says whose page it is."""
        self._page.app.push_screen(SeatsScreen(self._visit, self._table))

    def choose_game(self) -> None:
        """Go to the list of games, or raise a Problem that says who may."""
        self._page.app.push_screen(NextGameMenu(self._visit, self._table))

    def _offered(self) -> list[TableOption]:
        table, visit = self._table, self._visit
        found = options_at(table, visit)
        if table.is_run_by(visit):
            if not table.booking.in_play:
                about = "Choose a game and its rules. Everyone here comes along."
                found.append(TableOption("game", "Another game…", about, self.choose_game))
            about = "Bots' levels, who may be here, and the table's settings."
            found.append(TableOption("seats", "Seats and people…", about, self.arrange_seats))
        return found + ways_to_leave(table, visit, self._page.app.get_up)

    def _look_again(self, on: str) -> None:
        """The cursor stays on its option while others come and go."""
        self._shown = self._offered()
        words = [each.words for each in self._shown]
        self._list.at = words.index(on) if on in words else 0
        self._asking = self._asking if self._asking in words else ""

    @property
    def _chosen(self) -> TableOption:
        return self._shown[self._list.at]

    def press(self, key: str) -> None:
        """Take a key while the box is open."""
        self._warning = ""
        if self._asking:
            if key in ("y", "n", "escape", KEY):
                self._do(self._asking) if key == "y" else self.open(self._asking)
        elif key in ("escape", KEY):
            self.is_open = False
        elif key == "q":
            self._do("quit")
        elif key in ("enter", "space") and self._chosen.question:
            self._asking = self._chosen.words
        elif key in ("enter", "space"):
            self._do(self._chosen.words)
        else:
            self._list.press(key, len(self._shown))

    def point(self, spot: Spot | None) -> None:
        """Take a click. One that misses the box closes it."""
        if spot is None:
            self.is_open = False
        elif self._list.point(spot):
            self.press("enter")

    def _do(self, words: str) -> None:
        """Only what is still on offer, since the table may have changed since it was drawn."""
        self._asking = ""
        try:
            for option in [each for each in self._offered() if each.words == words]:
                option.do()
        except Problem as problem:
            self._warning = str(problem)
        else:
            self.is_open = False

    def draw(self, screen: Picture, over: Rect | None = None) -> None:
        """Add the box to a screen, if it is open."""
        if not self.is_open:
            return
        self._look_again(self._chosen.words)
        screen.spots = {}
        if self._asking:
            buttons = frame.key_buttons([("y", "Yes"), ("n", "No")], WIDTH)
            parts = [frame.paragraph(self._chosen.question, WIDTH, STRONG), buttons]
            frame.panel(screen, self._chosen.label, parts, over=over)
            return
        why = why_watching(self._table, self._visit)
        note = frame.paragraph(
            self._warning or self._chosen.about, WIDTH, WARN if self._warning else DIM
        )
        note.height = max(2, note.height)
        parts = [
            frame.paragraph(why, WIDTH, ACCENT) if why else Picture(),
            self._list.draw(len(self._shown), WIDTH, MOST_ROWS, self._row),
            column([note, frame.key_buttons([("Enter", "Choose"), ("Esc", "Back")], WIDTH)]),
        ]
        frame.panel(screen, f"Table {self._table.booking.code}", parts, over=over)

    def _row(self, at: int) -> Picture:
        option, here, line = self._shown[at], at == self._list.at, Picture()
        line.fill(Rect(0, 0, WIDTH - 2, 1), "cursor" if here else "bar")
        text = f"{'▶' if here else ' '} {clip(option.label, WIDTH - 8)}"
        line.put(0, 0, text, Ink("black", bold=True) if here else STRONG)
        if option.words == "quit":
            line.put(WIDTH - 4, 0, "q", Ink("black") if here else ACCENT)
        return line
