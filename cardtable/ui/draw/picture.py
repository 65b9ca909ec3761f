"""Drawing without a terminal: text in named colours, and the spots that can be pointed at."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import groupby
from typing import Any, NamedTuple

from cardtable.rules import SUIT_GLYPHS, SUIT_NAMES
from cardtable.ui.draw.cells import cell_len, cells_for, chop_cells, first_cells, set_cell_size


class Ink(NamedTuple):
    """Colours by their theme names. With no `back`, whatever lies beneath shows through."""

    fore: str = "text"
    back: str = ""
    bold: bool = False
    underline: bool = False


TEXT = Ink()
STRONG = Ink(bold=True)
DIM = Ink("dim")
ACCENT = Ink("accent", bold=True)
WARN = Ink("warn", bold=True)


class Spot(NamedTuple):
    """A card in a zone, or with no index a whole zone, a seat or a button."""

    name: str
    at: int = -1


class Rect(NamedTuple):
    """Cells on a picture."""

    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        """Whether a cell lies inside."""
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


Stroke = tuple[int, str, Ink]
Strokes = list[Stroke]
Cells = tuple[list[str], list[Ink]]

_FELT = Ink(back="felt")
_rect = partial(tuple.__new__, Rect)  # twice as quick as Rect(), and pasting makes many
_CARD = re.compile(r"((?:\b(?:10|[2-9AJQK]))[♣♦♥♠])")
_SUIT_INKS = {glyph: Ink(SUIT_NAMES[suit], "face") for suit, glyph in SUIT_GLYPHS.items()}


class Picture:
    """Strokes in the order drawn. It grows to hold whatever is put on it."""

    __slots__ = ("height", "spots", "strokes", "width")

    def __init__(self, width: int = 0, height: int = 0) -> None:
        self.width = width
        self.height = height
        self.strokes: list[tuple[int, int, Any, Ink | None]] = []
        """Text with its ink, or with no ink, a pasted picture's plain and fine strokes."""
        self.spots: dict[Spot, Rect] = {}

    def copy(self) -> Picture:
        """One that can be drawn on without changing this."""
        copy = Picture(self.width, self.height)
        copy.strokes, copy.spots = self.strokes[:], self.spots.copy()
        return copy

    def put(self, x: int, y: int, text: str, ink: Ink = TEXT) -> int:
        """Draw text; return the column after it."""
        end = x + cell_len(text)
        self.strokes.append((x, y, text, ink))
        if end > self.width:
            self.width = end
        if y >= self.height:
            self.height = y + 1
        return end

    def write(self, x: int, y: int, text: str, ink: Ink = TEXT) -> int:
        """Like `put`, but cards named in the text look like cards."""
        if text.isascii():
            return self.put(x, y, text, ink)
        for number, part in enumerate(_CARD.split(text)):
            x = self.put(x, y, part, _SUIT_INKS[part[-1]] if number % 2 else ink)
        return x

    def fill(self, rect: Rect, back: str) -> None:
        """Paint a background."""
        x, top, width, height = rect
        blank, ink = " " * width, _over(TEXT, back)
        for y in range(top, top + height):
            self.put(x, y, blank, ink)

    def paste(self, other: Picture, x: int, y: int) -> None:
        """Draw another picture, spots and all, with its corner here."""
        strokes = other.strokes[:]
        self.strokes.append((x, y, (strokes, strokes), None))
        self._take_in(other, x, y)

    def paste_either(self, fine: Picture, plain: Picture, x: int, y: int) -> None:
        """Draw `fine` on terminals that can show pixels, and `plain` on the rest.

        Every terminal gets the spots of both, and room for the larger.
        """
        self.strokes.append((x, y, (plain.strokes[:], fine.strokes[:]), None))
        self._take_in(plain, x, y)
        self._take_in(fine, x, y)

    def _take_in(self, other: Picture, x: int, y: int) -> None:
        if x or y:
            for spot, (a, b, width, height) in other.spots.items():
                self.spots[spot] = _rect((a + x, b + y, width, height))
        else:
            self.spots |= other.spots
        if x + other.width > self.width:
            self.width = x + other.width
        if y + other.height > self.height:
            self.height = y + other.height

    def as_spot(self, spot: Spot) -> Picture:
        """Make the whole picture a spot, beneath those it already has."""
        self.spots = {spot: Rect(0, 0, self.width, self.height)} | self.spots
        return self

    def spot_at(self, x: int, y: int) -> Spot | None:
        """The uppermost spot on a cell."""
        return next((s for s, rect in reversed(self.spots.items()) if rect.holds(x, y)), None)

    def lines(self, height: int, *, fine: bool = False) -> list[Strokes]:
        """Each row's strokes, in the order drawn. `fine` chooses pixels where there is a choice."""
        lines: list[Strokes] = [[] for _ in range(height)]
        _sort_into(lines, self.strokes, 0, 0, fine)
        return lines

    def cells(self, width: int, height: int, *, fine: bool = False) -> list[Cells]:
        """Each row's characters and inks."""
        return [cells_of(line, width) for line in self.lines(height, fine=fine)]

    def text(self) -> str:
        """The characters alone, without pixels."""
        return "\n".join("".join(row).rstrip() for row, _ in self.cells(self.width, self.height))


def _sort_into(lines: list[Strokes], strokes: list[Any], left: int, top: int, fine: bool) -> None:
    height = len(lines)
    for x, y, text, ink in strokes:
        if ink is None:
            _sort_into(lines, text[fine], left + x, top + y, fine)
        elif text and 0 <= top + y < height:
            lines[top + y].append((left + x, text, ink))


def cells_of(line: Iterable[Stroke], width: int) -> Cells:
    """One row's characters and inks. A wide character is followed by empty cells."""
    chars, inks = [" "] * width, [_FELT] * width
    for x, text, ink in line:
        if 0 <= x < width:
            glyphs = text if text.isascii() else cells_for(text)
            if (end := x + len(glyphs)) > width:
                glyphs, end = first_cells(text, width - x), width
            if not chars[x] or (end < width and not chars[end]):
                _blank_split(chars, x, end)
            chars[x:end] = glyphs
            inks[x:end] = [ink if ink.back else _over(ink, inks[x].back)] * len(glyphs)
    return chars, inks


def runs_of(inks: list[Ink]) -> list[tuple[int, int, Ink]]:
    """Where each run of one ink starts and ends."""
    end = 0
    return [(end, end := end + len([*run]), ink) for ink, run in groupby(inks)]


def _blank_split(chars: list[str], start: int, end: int) -> None:
    """Rub out the wide characters that would be left in part on either side of these cells."""
    while not chars[start]:
        start -= 1
    while end < len(chars) and not chars[end]:
        end += 1
    chars[start:end] = " " * (end - start)


@cache
def _over(ink: Ink, back: str) -> Ink:
    return ink._replace(back=back)


class Changes:
    """Remembers what a terminal was last shown, to find the rows that a new picture changes."""

    def __init__(self) -> None:
        self._lines: dict[int, Strokes] = {}
        self._frame: object = None

    def start_afresh(self, frame: object) -> bool:
        """Forget everything if the size or colours are not as they were; True if so."""
        fresh, self._frame = frame != self._frame, frame
        self._lines = {} if fresh else self._lines
        return fresh

    def lines(self, picture: Picture, height: int, fine: bool) -> list[tuple[int, Strokes]]:
        """The number and strokes of each changed row."""
        lines = enumerate(picture.lines(height, fine=fine))
        changed = {y: line for y, line in lines if self._lines.get(y) != line}
        self._lines |= changed
        return list(changed.items())


def label(text: str, ink: Ink = TEXT) -> Picture:
    """One line of text."""
    picture = Picture()
    picture.write(0, 0, text, ink)
    return picture


def row(parts: Iterable[Picture], gap: int = 1) -> Picture:
    """Pictures side by side, their tops level."""
    whole = Picture()
    for part in parts:
        whole.paste(part, whole.width + gap if whole.width else 0, 0)
    return whole


def column(parts: Sequence[Picture], gap: int = 0, *, centre: bool = True) -> Picture:
    """Pictures one above another."""
    whole = Picture(max((part.width for part in parts), default=0))
    for part in parts:
        if part.height:
            x = (whole.width - part.width) // 2 if centre else 0
            whole.paste(part, x, whole.height + gap if whole.height else 0)
    return whole


def tiles(parts: Sequence[Picture], across: int, gap: int = 1, down: int = 0) -> Picture:
    """Pictures in cells of one width, so many to a row."""
    cell = max((part.width for part in parts), default=0)
    rows = [parts[start : start + across] for start in range(0, len(parts), across)]
    return column([row([centred(part, cell) for part in each], gap) for each in rows], down)


def flow(parts: Iterable[Picture], room: int, gap: int = 1) -> Picture:
    """Pictures side by side, wrapping like words."""
    rows: list[list[Picture]] = [[]]
    used = -gap
    for part in parts:
        if rows[-1] and used + gap + part.width > room:
            rows.append([])
            used = -gap
        rows[-1].append(part)
        used += gap + part.width
    return column([row(each, gap) for each in rows])


def centred(part: Picture, width: int) -> Picture:
    """The picture in the middle of at least this width."""
    if part.width >= width:
        return part
    whole = Picture(width)
    whole.paste(part, (width - part.width) // 2, 0)
    return whole


def clip(text: str, width: int) -> str:
    """Text cut to a width, with an ellipsis if any was lost."""
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…"


def wrap(text: str, width: int) -> list[str]:
    """Text broken between words into lines of at most this many cells."""
    if cell_len(text) <= width:
        return [text]
    return list(_wrapped(text, width))


@lru_cache(maxsize=1024)
def _wrapped(text: str, width: int) -> Sequence[str]:
    lines = [""]
    for word in text.split():
        if cell_len(lines[-1]) + cell_len(word) < width and lines[-1]:
            lines[-1] += " " + word
        else:
            lines += chop_cells(word, max(2, width))
    return tuple(lines[1:])
