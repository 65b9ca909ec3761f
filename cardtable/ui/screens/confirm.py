"""A question that is put before something is deleted."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from cardtable.ui.draw.picture import Picture, column
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.page import Page


class ConfirmDeletion(Page):
    """Drawn over the page that asks. Only `y` deletes, so a key pressed twice loses nothing."""

    def __init__(
        self, under: Page, title: str, lines: Sequence[str], delete: Callable[[], None]
    ) -> None:
        super().__init__()
        self.under = under
        self.question = title
        self.lines = lines
        self.delete = delete

    def press(self, key: str) -> None:
        if key == "y":
            self.delete()
        if key in ("y", "n", "q", "enter", "escape"):
            self.close()

    def draw(self, width: int, height: int) -> Picture:
        screen, under = Picture(width, height), self.under.draw(width, height)
        under.spots = {}
        screen.paste(under, 0, 0)
        bars = frame.frame(width, 1, "", "", "", [("Esc", "back")])
        screen.paste(bars, 0, height - 1)
        text = column([frame.paragraph(line, 68) for line in self.lines])
        buttons = frame.key_buttons([("y", "Delete it"), ("Enter", "Keep it")], 68)
        frame.panel(screen, self.question, [text, buttons])
        return screen
