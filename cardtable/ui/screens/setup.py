"""The set-up screen, generated from a game's options. Enter starts from any row."""

from __future__ import annotations

from functools import partial
from typing import Any

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.play.setup import (
    LEVELS,
    NAME_LIMIT,
    YOU,
    Setup,
    is_file_option,
    new_setup,
    seat_players,
    usual_players,
)
from cardtable.rules.phrases import clean
from cardtable.ui.draw.picture import Picture, Spot
from cardtable.ui.profile import Profile
from cardtable.ui.screens.menu import table_for
from cardtable.ui.text.option_values import spell
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.form import Form, Row, option_row, rotate
from cardtable.ui.widgets.page import Page
from cardtable.ui.widgets.text_field import edit

_SEAT_KINDS = ("person", "easy", "medium", "hard", "random")


class SetupScreen(Page):
    """`seats` holds a level or a name for each seat, as `--seats` would."""

    def __init__(self, entry: Entry, profile: Profile) -> None:
        super().__init__()
        self.entry = entry
        self.form = Form()
        self.preset = entry.preset()
        self.seats = [p.level or p.name for p in usual_players(entry, None, profile.name)]
        self.named = profile.rule_book.named(entry)
        self.chosen = self.preset
        """The preset, or the named house rules built on it."""
        self.values = self.usual()
        self.new_name = ""
        self._naming: int | None = None
        """The seat whose name is being typed, so that "Yousef" does not start again at "You"."""
        if last := profile.rule_book.last_used(entry):
            self.preset = self.chosen = last.preset
            self.values = dict(entry.configure(last.preset, last.options))
            if entry.manifest.min_seats <= len(last.seats) <= entry.manifest.max_seats:
                own = YOU if profile.name in last.seats else profile.name
                self.seats = [own if who == YOU else who for who in last.seats]
        self.warning = " ".join(profile.warnings)
        profile.warnings.clear()

    def usual(self) -> dict[str, Any]:
        """The options of the chosen preset or house rules."""
        own = self.named.get(self.chosen)
        return dict(self.entry.configure(self.preset, own.options if own else None))

    def rows(self) -> list[Row]:
        """The form as it stands."""
        return [Row("Deal", help=self.entry.manifest.blurb, act=self.start), *self.table_rows()]

    def table_rows(self) -> list[Row]:
        """The preset, the seats and the house rules."""
        game, usual = self.entry.manifest, self.usual()
        own = self.named.get(self.chosen)
        differences = game.presets[self.preset] | (own.options if own else {})
        changes = ", ".join(f"{spell(k)}: {spell(v)}" for k, v in differences.items())
        rows = [Row("Preset", spell(self.chosen), changes or "The usual rules.", self._preset)]
        if game.min_seats < game.max_seats:
            about = f"{self.entry.seat_range} can play."
            rows.append(Row("Players", str(len(self.seats)), about, self._count))
        rows += self.seat_rows()
        for key, info in self.entry.options.model_fields.items():
            if self.profile.local or not is_file_option(self.entry, key):
                rows.append(option_row(key, info, self.values, usual[key]))
        if self.entry.options.model_fields:
            about = "Type a name and press Enter to keep these house rules among the presets."
            rows.append(
                Row("Save these rules as", self.new_name, about, None, self._type, self._save)
            )
        return rows

    def _type(self, key: str) -> None:
        typed = edit(self.new_name, key, NAME_LIMIT)
        self.new_name = self.new_name if typed is None else typed.lstrip()

    def _save(self) -> None:
        book = self.profile.rule_book
        try:
            path = book.save(self.entry, self.new_name, self.preset, self.values)
        except Problem as problem:
            self.warning = str(problem)
            return
        self.named = book.named(self.entry)
        self.chosen, self.new_name, self.form.list_view.at = clean(self.new_name), "", 0
        self.warning = (
            f"Saved. To share these rules, send {path}" if self.profile.local else "Saved."
        )

    def seat_rows(self) -> list[Row]:
        """A row for each seat."""
        bots = self.entry.manifest.bots
        about = "Type a name, or use the arrows for a computer player." if bots else "Type a name."
        return [
            Row(
                f"  Seat {at + 1}",
                f"computer, {who}" if who in LEVELS else who,
                about,
                partial(self._seat, at) if bots else None,
                partial(self._rename, at),
            )
            for at, who in enumerate(self.seats)
        ]

    def _preset(self, way: int) -> None:
        was = self.entry.manifest.presets[self.preset]
        self.chosen = rotate([*self.entry.manifest.presets, *self.named], self.chosen, way)
        self.preset = self.named[self.chosen].preset if self.chosen in self.named else self.chosen
        self.values = self.usual()
        if "seats" in was | self.entry.manifest.presets[self.preset]:
            self._resize(self.entry.usual_seats(self.preset))

    def _count(self, way: int) -> None:
        game = self.entry.manifest
        self._resize(rotate(range(game.min_seats, game.max_seats + 1), len(self.seats), way))

    def _resize(self, count: int) -> None:
        del self.seats[count:]
        while len(self.seats) < count:
            level = self.seats[-1] if self.seats[-1] in LEVELS else "medium"
            self.seats.append(level if self.entry.manifest.bots else _person(len(self.seats)))

    def _seat(self, at: int, way: int) -> None:
        kind = rotate(_SEAT_KINDS, self.seats[at] if self.seats[at] in LEVELS else "person", way)
        self._naming = None
        self.seats[at] = _person(at) if kind == "person" else kind

    def _rename(self, at: int, key: str) -> None:
        who = self.seats[at]
        unnamed = who == _person(at) or (who in (*LEVELS, YOU) and at != self._naming)
        typed = edit("" if unnamed else who, key, NAME_LIMIT)
        if typed is not None:
            self._naming = at
            self.seats[at] = typed.lstrip() or _person(at)

    def make_setup(self) -> Setup:
        """The game that the form describes."""
        people = sum(who not in LEVELS for who in self.seats)
        seats = [_person(n) if w == YOU and people > 1 else w for n, w in enumerate(self.seats)]
        players = seat_players(seats)
        local = self.profile.local
        return new_setup(
            self.entry, players, preset=self.preset, changes=self.values, keyboard=True, local=local
        )

    def start(self) -> None:
        """Deal, or say what is wrong."""
        try:
            setup = self.make_setup()
            table = table_for(self, self.profile.saves.start(self.entry, setup))
        except Problem as problem:
            self.warning = str(problem)
        else:
            # Options that a shared keyboard forces are not remembered as chosen.
            chosen = setup.model_copy(update={"options": self.values})
            self.profile.rule_book.remember(self.entry, chosen, self.seats)
            self.app.switch_screen(table)

    def press(self, key: str) -> None:
        rows, self.warning = self.rows(), ""
        row = self.form.current(rows)
        if key == "enter":
            (row.act or self.start)()
        elif key == "escape" or (key == "q" and not row.type):
            self.close()
        elif key == "?":
            from cardtable.ui.screens.reader import rules_page

            self.app.push_screen(rules_page(self.entry, self.values))
        else:
            self.form.press(rows, key)

    def point(self, spot: Spot | None) -> None:
        self.form.point(self.rows(), spot)

    def draw(self, width: int, height: int) -> Picture:
        keys = [("Enter", "deal"), ("↑↓", "choose"), ("←→", "change"), ("?", "rules")]
        screen = frame.frame(width, height, self.entry.name, "Set up", "", [*keys, ("Esc", "back")])
        form = self.form.draw(self.rows(), height - 3, self.warning)
        screen.paste(form, (width - form.width) // 2, 2 + max(0, height - 30) // 4)
        return screen


def _person(at: int) -> str:
    return f"Player {at + 1}"
