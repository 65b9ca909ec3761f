"""Settings, with the theme picker and its live preview."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

from cardtable.errors import Problem
from cardtable.play.setup import NAME_LIMIT
from cardtable.rules import BACK, cards
from cardtable.rules.phrases import clean
from cardtable.settings import save_settings
from cardtable.ui.draw.cards import LARGE, SMALL, Marks, Shape, draw_card, draw_gap
from cardtable.ui.draw.picture import ACCENT, DIM, STRONG, WARN, Picture, Spot, column, label, row
from cardtable.ui.draw.theme import theme_files
from cardtable.ui.text.option_values import spell
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.form import Form, Row, rotate
from cardtable.ui.widgets.page import Page

_MARKS = (Marks(cursor=True), Marks(picked=True), Marks(offered=True), Marks(lit=True))
_PACES = {"slow": "slow", "normal": "normal", "fast": "fast", "instant": "no pauses"}
_SWITCHES = (
    (
        "auto_play",
        "When there is one move",
        {True: "make it for me", False: "wait for me"},
        "A move that leaves you no choice can play itself after a moment.",
    ),
    (
        "family_only",
        "Games to offer",
        {False: "all of them", True: "family games only"},
        "Family games only hides the casino games and the drinking rules.",
    ),
    (
        "trainer",
        "Trainer",
        {False: "off", True: "grades each move"},
        "It lets you take a bad move back. Such games are marked in the records.",
    ),
    (
        "reduced_motion",
        "Cards",
        {False: "slide across the table", True: "move at once"},
        "Choose whichever is easier on your eyes.",
    ),
    (
        "ascii",
        "Suits and lines",
        {False: "symbols", True: "ASCII letters only"},
        "ASCII is for terminals that draw suits badly or wide.",
    ),
    (
        "bell",
        "Bell",
        {True: "rings on my turn", False: "silent"},
        "The bell rings only at a hosted table.",
    ),
    (
        "plain_table",
        "Plain mode tells",
        {False: "what changed", True: "the whole table each turn"},
        "Plain mode is the game in lines of text, for screen readers.",
    ),
)
"""Each setting with two values: its key, its label, words for the values, and its help."""


class SettingsScreen(Page):
    """Each change shows at once. Enter saves them, and Esc puts them back."""

    scrolls = True

    def __init__(self) -> None:
        super().__init__()
        self.form = Form()
        self.before: dict[str, Any] = {}
        self.warning = ""

    @property
    def typing(self) -> bool:
        return self.form.typing(self.rows())

    def rows(self) -> list[Row]:
        """The form as it stands."""
        profile = self.profile
        themes = {name: spell(name) for name in sorted(theme_files(profile.home))}
        pauses = "How long bots and the dealer pause."
        pauses += "" if profile.local else " A table shared with others keeps its own pace."
        name, about = profile.settings.name, "Type what new tables should call you."
        return [
            self._choice("theme", "Theme", themes, profile.palette.theme.about),
            self._choice("pace", "Pace", _PACES, pauses),
            *(self._choice(*switch) for switch in _SWITCHES),
            Row("Your name", name, about, write=self._rename, limit=NAME_LIMIT),
        ]

    def _choice(self, key: str, name: str, choices: Mapping[Any, str], about: str) -> Row:
        value = getattr(self.profile.settings, key)
        step = partial(self._rotate, key, list(choices), value)
        return Row(name, choices.get(value, str(value)), about, step)

    def _rotate(self, key: str, choices: Any, value: Any, way: int) -> None:
        self._change(key, rotate(choices, value, way))

    def _rename(self, name: str) -> None:
        self._change("name", clean(name, NAME_LIMIT))

    def _change(self, key: str, value: Any) -> None:
        self.before.setdefault(key, getattr(self.profile.settings, key))
        self.profile.adopt(**{key: value})
        self.warning = self.profile.warnings.pop() if self.profile.warnings else ""

    def press(self, key: str) -> None:
        rows = self.rows()
        if key == "escape" or (key == "q" and not self.typing):
            self.profile.adopt(**self.before)
            self.close()
        elif key == "enter":
            try:
                changes = {name: getattr(self.profile.settings, name) for name in self.before}
                save_settings(self.profile.home, **changes)
            except Problem as problem:
                why = f" {problem}" if self.profile.local else ""  # it names the host's file
                self.profile.warnings.append(f"The settings hold for now but are not saved.{why}")
            self.close()
        else:
            self.form.press(rows, key)

    def paste(self, text: str) -> None:
        self.form.paste(self.rows(), text)

    def point(self, spot: Spot | None) -> None:
        self.form.point(self.rows(), spot)

    def draw(self, width: int, height: int) -> Picture:
        keys = [("↑↓", "choose"), ("←→", "change"), ("Enter", "save"), ("Esc", "cancel")]
        screen = frame.frame(width, height, "Themes and settings", "", "", keys)
        form = self.form.draw(self.rows(), 13, self.warning)
        preview = _preview(Shape(LARGE if width >= 100 and height >= 26 else SMALL))
        screen.paste(form, (width - form.width) // 2, 2)
        screen.paste(preview, (width - preview.width) // 2, 15)
        return screen


def _preview(shape: Shape) -> Picture:
    faces = [
        draw_card(c, shape, marks) for c, marks in zip(cards("KH 7C 10D AS"), _MARKS, strict=True)
    ]
    dull = draw_card(cards("4D")[0], shape, Marks(dull=True))
    table = row([draw_card(BACK, shape), draw_gap(shape, "K"), *faces, dull], 2)
    inks = (
        ("Your turn", ACCENT),
        ("Otter plays Q♠.", STRONG),
        ("stock 24", DIM),
        ("No room", WARN),
    )
    words = row([label(text, ink) for text, ink in inks], 3)
    return column([table, words, frame.button("e", "End turn", Spot("preview"))], 1)
