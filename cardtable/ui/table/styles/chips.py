"""Pots and bets: lines of text, with chips beside each whose first value is an amount.

The first heap is the spot `pot`. `round_table` names the spots of the seats' own chips.
"""

from __future__ import annotations

from cardtable.rules import Phrase, Words
from cardtable.ui.draw.cards import HUGE, LINE
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    STRONG,
    TEXT,
    Ink,
    Picture,
    Spot,
    centred,
    column,
    flow,
    label,
    row,
    wrap,
)
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene

MOST = 18
_CHIPS = ((2500, "accent"), (500, "warn"), (100, "accent"), (25, "dim"), (5, "warn"), (1, "text"))


def draw(scene: Scene, area: Area) -> Picture:
    """Heaps side by side, `lines` high; or with `align = "left"`, a note to each row."""
    notes = scene.ask(area.text)
    if area.align == "left":
        picture = note_rows(scene, notes, area.width or scene.room)
        picture.width, picture.height = area.width, max(picture.height, area.lines)
        return picture
    tall = max(area.lines, 3 * (scene.shape.size == HUGE))
    tall = tall if scene.shape.size != LINE and len(notes) <= 3 else 1
    if tall > 1:
        heaps = [
            column([_heap(amount_of(n), tall - 1, MOST), label(scene.say(n), STRONG)])
            for n in notes
        ]
    else:
        heaps = [_beside(scene.say(n), amount_of(n), scene.room // len(notes) - 3) for n in notes]
    if heaps:
        heaps[0].as_spot(Spot("pot"))
    return centred(flow(heaps, scene.room, 3), area.width)


def describe(scene: Scene, area: Area) -> list[str]:
    """The notes on one line."""
    return [", ".join(notes_in_words(scene, area))]


def notes_in_words(scene: Scene, area: Area) -> list[str]:
    """An area's notes, with the marks of a betting table written out."""
    marks = {"D": "dealer,", "SB": "small blind", "BB": "big blind"}
    notes = filter(None, scene.lines(area.text) if area.text else ())
    return [" ".join(marks.get(word, word) for word in note.split()) for note in notes]


def note_rows(scene: Scene, notes: list[Words], width: int) -> Picture:
    """Notes one under another, with as many chips beside each amount as the width allows."""
    rows = []
    for number, note in enumerate(notes):
        text = scene.say(note)
        if amount := amount_of(note):
            rows.append(_beside(text, amount, width))
        else:
            ink = DIM if notes[1:] and not number and len(text) <= width else TEXT
            rows += [label(line, ink) for line in wrap(text, width)]
    return column(rows, centre=False)


def draw_bet(scene: Scene, bet: Words, width: int, rows: int) -> Picture:
    """A bet's chips and its words, or nothing while it has no amount."""
    text, amount = scene.say(bet), amount_of(bet)
    if not amount:
        return Picture()
    if rows == 1:
        return _beside(text, amount, width)
    picture = _heap(amount, rows, (width - cell_len(text)) // 2)
    picture.put(picture.width + 1, rows - 1, text, ACCENT if text.startswith("+") else STRONG)
    return picture


def amount_of(note: Words) -> int:
    """A phrase's first value, if that is a number of chips."""
    first = note.values[0] if isinstance(note, Phrase) and note.values else 0
    return first if isinstance(first, int) else 0


def _change(amount: int) -> list[Ink]:
    """The chips that make an amount, dearest first. Big ones come out only for big amounts."""
    found, left = [], amount
    for worth, colour in _CHIPS:
        if 2 * worth <= amount or worth == 1:
            count, left = divmod(left, worth)
            found += [Ink(colour)] * min(count, MOST)
    return found


def _beside(text: str, amount: int, width: int) -> Picture:
    chips = Picture()
    for ink in _change(amount)[: max(0, min(6, width - cell_len(text) - 1))]:
        chips.put(chips.width, 0, "●", ink)
    return row([chips, label(text, ACCENT if text.startswith("+") else STRONG)])


def _heap(amount: int, rows: int, widest: int) -> Picture:
    """A mound of chips, each row one shorter than the row beneath."""
    inks, picture, base = _change(amount)[:MOST], Picture(0, rows), 1
    while base < widest and sum(range(base, max(0, base - rows), -1)) < len(inks):
        base += 1
    places = [(2 * n + up, rows - 1 - up) for up in range(rows) for n in range(base - up)]
    for (x, y), ink in zip(places, inks, strict=False):
        picture.put(x, y, "●", ink)
    return picture
