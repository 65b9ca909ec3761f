"""The question that is put before someone at this keyboard gives up a game."""

from __future__ import annotations

from collections.abc import Callable

from cardtable.play.controller import Controller
from cardtable.play.resigning import resignation_question, who_may_resign
from cardtable.rules import Seat
from cardtable.ui.draw.picture import Picture
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.page import Page

WIDTH = 68


class ResignScreen(Page):
    """It shows no cards, since the game stands still beneath it. Enter plays on."""

    def __init__(self, controller: Controller, resign: Callable[[Seat], None]) -> None:
        super().__init__()
        self._controller = controller
        self._resign = resign
        # A tenth person has no key until another has gone.
        self._seats = {key: seat for key, seat in who_may_resign(controller).items() if not key[1:]}

    def press(self, key: str) -> None:
        if key in (*self._seats, "n", "q", "enter", "escape", "f3"):
            self.close()
        if key in self._seats:
            self._resign(self._seats[key])

    def draw(self, width: int, height: int) -> Picture:
        names = self._controller.names()
        screen = frame.frame(width, height, self._controller.entry.name, "", "", [("Esc", "back")])
        keys = [(key, "Resign" if key == "y" else names[seat]) for key, seat in self._seats.items()]
        question = frame.paragraph(resignation_question(self._controller), WIDTH)
        buttons = frame.key_buttons([*keys, ("Enter", "Play on")], WIDTH)
        frame.panel(screen, "Resign", [question, buttons])
        return screen
