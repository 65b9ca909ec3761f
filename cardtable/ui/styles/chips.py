"""Pots and bets: lines of text, with chips beside each whose first value is an amount."""

from __future__ import annotations

from rich.cells import cell_len

from cardtable.rules import Phrase, Words
from cardtable.ui.cardart import LINE
from cardtable.ui.layout import Area
from cardtable.ui.picture import (
    ACCENT,
    DIM,
    STRONG,
    TEXT,
    Ink,
    Picture,
    centred,
    column,
    flow,
    label,
    row,
    wrap,
)
from cardtable.ui.scene import Scene

_CHIPS = ((2500, "accent"), (500, "warn"), (100, "accent"), (25, "dim"), (5, "warn"), (1, "text"))


def draw(scene: Scene, area: Area) -> Picture:
    """Heaps side by side, `lines` high; or with `align = "left"`, a note to each row."""
    notes = scene.ask(area.text)
    if area.align == "left":
        picture = note_rows(scene, notes, area.width or scene.room)
        picture.width, picture.height = area.width, max(picture.height, area.lines)
        return picture
    tall = area.lines if scene.shape.size != LINE and len(notes) <= 3 else 1
    if tall > 1:
        heaps = [
            column([_stacks(_amount(n), tall - 1), label(scene.say(n), STRONG)]) for n in notes
        ]
    else:
        heaps = [_beside(scene.say(n), _amount(n), scene.room // len(notes) - 3) for n in notes]
    return centred(flow(heaps, scene.room, 3), area.width)


def note_rows(scene: Scene, notes: list[Words], width: int) -> Picture:
    """Notes one under another, with as many chips beside each amount as the width allows."""
    rows = []
    for number, note in enumerate(notes):
        text = scene.say(note)
        if amount := _amount(note):
            rows.append(_beside(text, amount, width))
        else:
            ink = DIM if notes[1:] and not number and len(text) <= width else TEXT
            rows += [label(line, ink) for line in wrap(text, width)]
    return column(rows, centre=False)


def _amount(note: Words) -> int:
    first = note.values[0] if isinstance(note, Phrase) and note.values else 0
    return first if isinstance(first, int) else 0


def _change(amount: int) -> list[tuple[int, Ink]]:
    """How many of each kind of chip make an amount, dearest first."""
    found = []
    for worth, colour in _CHIPS:
        count, amount = divmod(amount, worth)
        found += [(count, Ink(colour))] * (count > 0)
    return found


def _beside(text: str, amount: int, width: int) -> Picture:
    chips = Picture()
    inks = [ink for count, ink in _change(amount) for _ in range(min(count, 4))]
    for ink in inks[: max(0, min(6, width - cell_len(text) - 1))]:
        chips.put(chips.width, 0, "●", ink)
    return row([chips, label(text, ACCENT if text.startswith("+") else STRONG)])


def _stacks(amount: int, rows: int) -> Picture:
    """Stacks seen from the side, two chips to a row."""
    picture, x = Picture(0, rows), 0
    for count, ink in _change(amount):
        for level in range(min(rows, (count + 1) // 2)):
            picture.put(x, rows - 1 - level, "═══" if count > 2 * level + 1 else "━━━", ink)
        x += 4
    return picture
