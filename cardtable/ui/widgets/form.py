"""Rows of settings that arrows and typing change, and the options model as such rows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pydantic.fields import FieldInfo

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
    column,
)
from cardtable.ui.text.option_values import choices_of, limits_of, spell
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView
from cardtable.ui.widgets.text_field import edit

WIDTH = 60


class Row(NamedTuple):
    """`step` takes -1 or 1, `type` takes a key, and a row with `act` is a button."""

    label: str
    value: str = ""
    help: str = ""
    step: Callable[[int], None] | None = None
    type: Callable[[str], None] | None = None
    act: Callable[[], None] | None = None
    changed: bool = False


def rotate(choices: Sequence[Any], current: Any, way: int) -> Any:
    """The next or previous choice."""
    return choices[(choices.index(current) + way) % len(choices) if current in choices else 0]


def option_row(key: str, info: FieldInfo, values: dict[str, Any], usual: Any) -> Row:
    """A row that edits `values[key]`."""
    value, kind = values[key], info.annotation
    low, high, unit = limits_of(info)

    def step(way: int) -> None:
        if kind is int:
            stride = unit * max(1, 10 ** (len(str(value)) - 2) // unit)
            values[key] = max(low, min(high, (value + way * stride) // unit * unit))
        else:
            values[key] = rotate(choices_of(info), value, way)

    def type_in(pressed: str) -> None:
        if kind is not int:
            text = edit(str(value or ""), pressed, 200)
            values[key] = value if text is None else text
        elif pressed == "backspace" or (pressed.isascii() and pressed.isdecimal()):
            number = int(edit(str(value), pressed, 12) or 0)
            values[key] = number if number <= high else int(pressed if pressed.isdecimal() else 0)

    meaning = (info.description or "") + (f" ({low} to {high})" if kind is int else "")
    steps = kind is int or bool(choices_of(info))
    return Row(
        spell(key).capitalize(),
        spell(value) if steps else str(value or ""),
        meaning.replace("`", ""),
        step if steps else None,
        None if choices_of(info) else type_in,
        changed=value != usual,
    )


class Form:
    """The cursor over some rows, and their picture."""

    def __init__(self) -> None:
        self.list_view = ListView()

    def current(self, rows: Sequence[Row]) -> Row:
        """The row under the cursor."""
        self.list_view.at = min(self.list_view.at, len(rows) - 1)
        return rows[self.list_view.at]

    def press(self, rows: Sequence[Row], key: str) -> None:
        """Take any key but Enter and Esc, which are the page's."""
        row = self.current(rows)
        if self.list_view.press(key, len(rows)):
            return
        if key in ("left", "right") and row.step:
            row.step(-1 if key == "left" else 1)
        elif row.type:
            row.type(key)
        elif key == "space" and row.step:
            row.step(1)
        elif key == "space" and row.act:
            row.act()

    def point(self, rows: Sequence[Row], spot: Spot | None) -> None:
        """Take a click."""
        if spot and spot.name in ("row", "less", "more"):
            self.list_view.at, row = spot.at, rows[spot.at]
            if row.act:
                row.act()
            elif row.step and spot.name != "row":
                row.step(-1 if spot.name == "less" else 1)

    def draw(self, rows: Sequence[Row], height: int, warning: str = "") -> Picture:
        """The rows that fit, and under them the current row's help or a warning."""
        current = self.current(rows)
        note = frame.paragraph(warning or current.help, WIDTH + 14, WARN if warning else TEXT)
        room = height - 1 - max(2, note.height)
        window = self.list_view.window(len(rows), room)
        lines = Picture(WIDTH, min(room, len(rows)) + 1)
        for y, at in enumerate(window):
            lines.paste(_line(rows[at], at, at == self.list_view.at), 0, y)
        if window.stop < len(rows):
            lines.put(2, len(window), f"↓ {len(rows) - window.stop} more", DIM)
        return column([lines, note])


def _line(row: Row, at: int, here: bool) -> Picture:
    line = Picture()
    line.fill(Rect(0, 0, WIDTH, 1), "cursor" if here else "felt")
    line.as_spot(Spot("row", at))
    plain, faint = (Ink("black"), Ink("black")) if here else (TEXT, DIM)
    bold = Ink("black", bold=True) if here else STRONG
    line.put(0, 0, f"{'▶' if here else ' '} {clip(row.label, 26)}", bold if row.act else plain)
    value = clip(row.value, 25) if row.step else row.value[-25:]
    end = line.put(31, 0, value + "_" * (here and not row.step and bool(row.type)), bold)
    if row.changed:
        line.put(WIDTH - 1, 0, "*", faint)
    if row.step:
        line.put(29, 0, "◀", faint)
        line.put(end + 1, 0, "▶", faint)
        line.spots[Spot("less", at)] = Rect(28, 0, 3, 1)
        line.spots[Spot("more", at)] = Rect(31, 0, end - 28, 1)
    return line
