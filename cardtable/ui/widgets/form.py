"""Rows of settings that arrows, typing and clicks change."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardtable.ui.draw.picture import (
    DIM,
    STRONG,
    TEXT,
    WARN,
    Ink,
    Picture,
    Rect,
    Spot,
    centred,
    clip,
    column,
)
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView
from cardtable.ui.widgets.text_field import TextField

WIDTH = 76
LABEL_WIDTH = 27
VALUE_WIDTH = 38
_VALUE_AT = LABEL_WIDTH + 5
_NAME_WIDTH = 23
_CHOSEN = Ink("button_text", "button", bold=True)


class Row(NamedTuple):
    """`step` takes -1 or 1, `write` takes the whole of what is typed, and `act` is Enter's job.

    A row with `choices` shows them side by side, `value` among them, and `pick` takes the one
    that is clicked. Its `text` then stands where the label would.
    """

    label: str
    value: str = ""
    help: str = ""
    step: Callable[[int], None] | None = None
    write: Callable[[str], None] | None = None
    act: Callable[[], None] | None = None
    changed: bool = False
    text: str | None = None
    """What typing starts from, if that is not the value."""
    limit: int = 200
    digits: bool = False
    choices: Sequence[str] = ()
    pick: Callable[[str], None] | None = None
    apart: bool = False
    """Whether it begins a group, and has a blank line above it."""
    seat: int | None = None
    """The seat that it stands for, if it does."""


_BLANK = Row("")


def rotate(choices: Sequence[Any], current: Any, way: int) -> Any:
    """The next or previous choice."""
    return choices[(choices.index(current) + way) % len(choices) if current in choices else 0]


def with_choices(row: Row, choices: Sequence[str], pick: Callable[[str], None]) -> Row:
    """The row with all its choices on show, for a click or the arrows to pick from."""
    return row._replace(
        choices=choices, pick=pick, step=lambda way: pick(rotate(choices, row.value, way))
    )


class Form:
    """The cursor over some rows, the text being typed into one, and their picture.

    The page passes on its keys, clicks and pastes, and answers `Page.typing` with `typing`.
    """

    def __init__(self) -> None:
        self.list_view = ListView()
        self._typed: tuple[int, TextField] | None = None
        """The row that typing has begun on, and its field."""

    def current(self, rows: Sequence[Row]) -> Row:
        """The row under the cursor."""
        lines = _spaced(rows)
        self.list_view.at = min(self.list_view.at, len(lines) - 1)
        if lines[self.list_view.at] is _BLANK:
            self.list_view.at += 1
        return lines[self.list_view.at]

    def go_to_top(self) -> None:
        """Put the cursor on the first row, and end any typing."""
        self.list_view.at, self._typed = 0, None

    def end_typing(self) -> None:
        """The row's text has been changed by other means."""
        self._typed = None

    def typing(self, rows: Sequence[Row]) -> bool:
        """Whether a letter would go into a text field."""
        row = self.current(rows)
        return row.write is not None and not row.digits

    @property
    def editing(self) -> bool:
        """Whether typing has begun on the row under the cursor."""
        return self._typed is not None and self._typed[0] == self.list_view.at

    def _field(self, row: Row) -> TextField:
        """The current row's field. Until typing begins, all its text is selected."""
        if self._typed and self.editing:
            return self._typed[1]
        field = _field_of(row)
        field.select_all()
        return field

    def _edit(self, row: Row, field: TextField, before: str) -> None:
        self._typed = (self.list_view.at, field)
        if row.write and field.text != before:
            row.write(field.text)

    def press(self, rows: Sequence[Row], key: str) -> None:
        """Take any key but Enter and Esc, which are the page's."""
        row = self.current(rows)
        if self._is_for_field(row, key):
            field = self._field(row)
            before = field.text
            if field.press(key):
                self._edit(row, field, before)
                return
        lines, was = _spaced(rows), self.list_view.at
        if self.list_view.press(key, len(lines)):
            self._typed = None
            if lines[self.list_view.at] is _BLANK:
                self.list_view.at += 1 if self.list_view.at > was else -1
        elif key == "space" and row.act:
            row.act()
        elif key in ("left", "right", "space") and row.step:
            self._typed = None
            row.step(-1 if key == "left" else 1)

    def _is_for_field(self, row: Row, key: str) -> bool:
        """Until typing begins, the arrows of a row that has them change its value."""
        if row.write is None:
            return False
        if row.digits:
            return key in ("backspace", "delete", "ctrl+u") or _is_number(key)
        if self.editing:
            return True
        return not (row.step and key in ("left", "right", "space", "home", "end"))

    def paste(self, rows: Sequence[Row], text: str) -> None:
        """Take pasted text, if the row under the cursor can hold it."""
        row = self.current(rows)
        if row.write and (not row.digits or _is_number(text.strip())):
            field = self._field(row)
            before = field.text
            field.paste(text)
            self._edit(row, field, before)

    def point(self, rows: Sequence[Row], spot: Spot | None) -> None:
        """Take a click."""
        lines = _spaced(rows)
        if spot is None or (spot.name == "row" and lines[spot.at] is _BLANK):
            return
        kind, _, choice = spot.name.partition(":")
        if kind == "caret":
            field = self._field(self.current(rows))
            field.point(spot)
            self._typed = (self.list_view.at, field)
        elif kind == "scroll":
            self.list_view.point(spot)
        elif kind in ("row", "less", "more", "pick", "text"):
            self.list_view.point(Spot("row", spot.at))
            row, self._typed = lines[spot.at], None
            if kind == "text":
                self._typed = (spot.at, self._field(row))
            elif kind == "pick" and row.pick:
                row.pick(choice)
            elif kind != "row" and row.step:
                row.step(-1 if kind == "less" else 1)
            elif row.act and not row.write:
                row.act()

    def draw(self, rows: Sequence[Row], height: int, warning: str = "") -> Picture:
        """The rows that fit, and under them the current row's help or a warning."""
        current = self.current(rows)
        note = frame.paragraph(warning or current.help, WIDTH, WARN if warning else TEXT)
        room = height - 1 - max(2, note.height)
        lines = _spaced(rows)
        shown = self.list_view.draw(len(lines), WIDTH, room, lambda at: self._line(lines[at], at))
        return column([shown, centred(note, WIDTH)], 1)

    def _line(self, row: Row, at: int) -> Picture:
        here = at == self.list_view.at
        line = Picture()
        line.fill(Rect(0, 0, WIDTH - 2, 1), "cursor" if here else "felt")
        plain, faint = (Ink("black"), Ink("black")) if here else (TEXT, DIM)
        bold = Ink("black", bold=True) if here else STRONG
        heading = row.act and not row.write
        label = clip(row.label, LABEL_WIDTH)
        line.put(0, 0, f"{'▶' if here else ' '} {label}", bold if heading else plain)
        if row.choices:
            _draw_choices(line, row, at, faint)
            if row.text:
                line.paste(self._box(row, at, _NAME_WIDTH), 4, 0)
        elif row.write and (not row.step or (here and self.editing)):
            line.paste(self._box(row, at, 12 if row.digits else VALUE_WIDTH), _VALUE_AT - 1, 0)
        else:
            end = line.put(_VALUE_AT, 0, clip(row.value, VALUE_WIDTH), plain if heading else bold)
            if row.step and not heading:
                line.put(_VALUE_AT - 2, 0, "◀", faint)
                line.put(end + 1, 0, "▶", faint)
                # The second spot is as wide as any value, so that it stays under the pointer.
                line.spots[Spot("less", at)] = Rect(_VALUE_AT - 3, 0, 3, 1)
                line.spots[Spot("more", at)] = Rect(_VALUE_AT, 0, VALUE_WIDTH + 3, 1)
        if row.changed:
            line.put(1, 0, "*", faint)
        return line

    def _box(self, row: Row, at: int, width: int) -> Picture:
        """A first click selects the whole text, and a later one places the caret."""
        here = at == self.list_view.at
        box = self._field(row).draw(width) if here else _field_of(row).draw(width, False)
        if not (here and self.editing):
            box.spots = {Spot("text", at): Rect(0, 0, width, 1)}
        return box


def _spaced(rows: Sequence[Row]) -> list[Row]:
    """The form's lines, by which the cursor and the spots are numbered."""
    return [line for row in rows for line in ((_BLANK, row) if row.apart else (row,))]


def _field_of(row: Row) -> TextField:
    return TextField(row.value if row.text is None else row.text, row.limit)


def _is_number(text: str) -> bool:
    return text.isascii() and text.isdecimal()


def _draw_choices(line: Picture, row: Row, at: int, faint: Ink) -> None:
    """Brackets mark the chosen one, for terminals with no colour."""
    x = _VALUE_AT - 2
    for choice in row.choices:
        chosen = choice == row.value
        end = line.put(
            x, 0, f"[{choice}]" if chosen else f" {choice} ", _CHOSEN if chosen else faint
        )
        line.spots[Spot(f"pick:{choice}", at)] = Rect(x, 0, end - x, 1)
        x = end
