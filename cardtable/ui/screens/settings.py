"""Settings, with the theme picker and its live preview."""

from __future__ import annotations

from functools import partial
from typing import Any, get_args

from cardtable.errors import Problem
from cardtable.play.setup import NAME_LIMIT
from cardtable.rules import BACK, cards
from cardtable.settings import Pace, save_settings
from cardtable.ui.draw.cards import LARGE, SMALL, Marks, Shape, draw_card, draw_gap
from cardtable.ui.draw.picture import ACCENT, DIM, STRONG, WARN, Picture, Spot, column, label, row
from cardtable.ui.draw.theme import theme_files
from cardtable.ui.text.option_values import spell
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.form import Form, Row, rotate
from cardtable.ui.widgets.page import Page
from cardtable.ui.widgets.text_field import edit

_MARKS = (Marks(cursor=True), Marks(picked=True), Marks(offered=True), Marks(lit=True))


class SettingsScreen(Page):
    """Each change shows at once. Enter saves them, and Esc puts them back."""

    def __init__(self) -> None:
        super().__init__()
        self.form = Form()
        self.before: dict[str, Any] = {}
        self.warning = ""

    def rows(self) -> list[Row]:
        """The form as it stands."""
        now, themes = self.profile.settings, sorted(theme_files(self.profile.home))
        return [
            self._choice("theme", themes, self.profile.palette.theme.about),
            self._choice("pace", get_args(Pace), "How long bots and the dealer pause."),
            self._choice("reduced_motion", (False, True), "Cards do not slide across the table."),
            self._choice("ascii", (False, True), "For terminals that draw suits badly or wide."),
            self._choice("bell", (False, True), "Ring when it is your turn at a hosted table."),
            Row("Your name", now.name, "Type what the table should call you.", type=self._rename),
        ]

    def _choice(self, key: str, choices: Any, about: str) -> Row:
        name = "ASCII only" if key == "ascii" else spell(key).capitalize()
        value = getattr(self.profile.settings, key)
        return Row(name, spell(value), about, partial(self._rotate, key, choices, value))

    def _rotate(self, key: str, choices: Any, value: Any, way: int) -> None:
        self._change(key, rotate(choices, value, way))

    def _rename(self, key: str) -> None:
        if (name := edit(self.profile.settings.name, key, NAME_LIMIT)) is not None:
            self._change("name", name.lstrip())

    def _change(self, key: str, value: Any) -> None:
        self.before.setdefault(key, getattr(self.profile.settings, key))
        self.profile.adopt(**{key: value})
        self.warning = self.profile.warnings.pop() if self.profile.warnings else ""

    def press(self, key: str) -> None:
        rows = self.rows()
        if key == "escape" or (key == "q" and not self.form.current(rows).type):
            self.profile.adopt(**self.before)
            self.close()
        elif key == "enter":
            try:
                changes = {name: getattr(self.profile.settings, name) for name in self.before}
                save_settings(self.profile.home, **changes)
            except Problem as problem:
                self.profile.warnings.append(
                    f"The settings hold for now but are not saved. {problem}"
                )
            self.close()
        else:
            self.form.press(rows, key)

    def point(self, spot: Spot | None) -> None:
        self.form.point(self.rows(), spot)

    def draw(self, width: int, height: int) -> Picture:
        keys = [("↑↓", "choose"), ("←→", "change"), ("Enter", "save"), ("Esc", "cancel")]
        screen = frame.frame(width, height, "Themes and settings", "", "", keys)
        form = self.form.draw(self.rows(), 10, self.warning)
        preview = _preview(Shape(LARGE if width >= 100 else SMALL))
        screen.paste(form, (width - form.width) // 2, 2)
        screen.paste(preview, (width - preview.width) // 2, 13)
        return screen


def _preview(shape: Shape) -> Picture:
    faces = [
        draw_card(c, shape, marks) for c, marks in zip(cards("KH 7C 10D AS"), _MARKS, strict=True)
    ]
    dull = draw_card(cards("4D")[0], shape, Marks(dull=True))
    table = row([draw_card(BACK, shape), draw_gap(shape, "K"), *faces, dull])
    inks = (
        ("Your turn", ACCENT),
        ("Otter plays Q♠.", STRONG),
        ("stock 24", DIM),
        ("No room", WARN),
    )
    words = row([label(text, ink) for text, ink in inks], 3)
    return column([table, words, frame.button("e", "End turn", Spot("preview"))], 1)
