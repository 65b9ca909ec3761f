"""Asks a guest who may have been cut off for their guest code, before they join a table."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.host.room.returning_guests import GuestQuestion
from cardtable.host.room.visit import Visit
from cardtable.host.screens.base import RoomPage
from cardtable.ui.draw.picture import DIM, WARN, Picture, Spot
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.text_field import TextField

WIDTH = 64
LONGEST_CODE = 20
WHERE = "It was shown at the table, and when you first connected."


class GuestQuestionScreen(RoomPage):
    """It gives way to the table once it is answered."""

    def __init__(self, visit: Visit, question: GuestQuestion) -> None:
        super().__init__()
        self.visit = visit
        self.table, self.question = question
        self.code = TextField(limit=LONGEST_CODE)
        self.warning = ""

    @property
    def typing(self) -> bool:
        return True

    def press(self, key: str) -> None:
        self.warning = ""
        if key == "escape":
            self.app.get_up()
        elif key == "enter" and not self.code.text:
            self.warning = "Type your guest code first, or press Tab if you are someone else."
        elif key in ("enter", "tab"):
            self._answer(self.code.text if key == "enter" else "")
        else:
            self.code.press(key.upper() if len(key) == 1 else key)

    def _answer(self, guest_code: str) -> None:
        try:
            self.visit.answer_guest_question(self.table, guest_code)
        except Problem as problem:
            self.warning = str(problem)
        else:
            self.app.switch_screen(self.app.shared_table())
        finally:
            self.app.profile = self.visit.profile

    def paste(self, text: str) -> None:
        """A whole code takes the place of what was typed."""
        self.code.select_all()
        self.code.paste(text.upper())

    def point(self, spot: Spot | None) -> None:
        self.code.point(spot)

    def draw(self, width: int, height: int) -> Picture:
        place = f"Table {self.table.booking.code}"
        screen = frame.frame(width, height, self.table.entry.name, "", place, [("Esc", "menu")])
        keys = [("Enter", "Back to my seat"), ("Tab", "I am someone else")]
        parts = [
            frame.paragraph(self.question, WIDTH),
            self.code.draw(LONGEST_CODE + 3),
            frame.paragraph(self.warning or WHERE, WIDTH + 4, WARN if self.warning else DIM),
            frame.key_buttons(keys, WIDTH),
        ]
        frame.panel(screen, "Have you been here before?", parts)
        return screen
