"""Turns pictures into few bytes that bring a far terminal up to date.

Only the cells that changed are sent. A colour costs several times what a move of the cursor does,
so they go colour by colour, not row by row.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from cardtable.ui.draw.palette import Palette
from cardtable.ui.draw.picture import Changes, Ink, Picture, Stroke, Strokes, cells_of, runs_of

BEGIN_FRAME, END_FRAME = "\x1b[?2026h", "\x1b[?2026l"
"""A terminal that knows these shows what lies between them all at once. Others ignore them."""
SKIP = 4
"""The bytes that it takes to step over some cells."""


class _Pen(NamedTuple):
    """A style in SGR parameters. A pen for spaces has no `weight` or `fore`, as any will do."""

    lines: str
    back: str
    weight: str | None = None
    fore: str | None = None


_RESET = _Pen("", "49", "22", "39")
_PENS: list[_Pen] = []
"""Every pen so far, so that one character can stand for each."""
_Cells = str
"""Two characters for each cell: its own, and its pen's. Strings are small, and quick to compare."""
_Run = tuple[int, int, str]
"""A row, a column, and the text that starts there."""
_Part = tuple[_Pen, int, str]
"""A pen, a column, and the text that starts there."""


class Painter:
    """Remembers what the terminal shows, so pictures may be skipped without harm."""

    def __init__(self) -> None:
        self._changes = Changes()
        self._shown: dict[int, _Cells] = {}

    def forget(self) -> None:
        """The terminal may show anything, so the next picture is sent whole."""
        self._changes = Changes()

    def changes(self, picture: Picture, palette: Palette, width: int, height: int) -> str:
        """The escape codes and text that turn the last picture into this one."""
        out = _Output()
        if self._changes.start_afresh((palette, width, height)):
            self._shown = {}
            out.clear()
        runs: dict[_Pen, list[_Run]] = defaultdict(list)
        for y, line in self._changes.lines(picture, height, palette.terminal.shows_pixels):
            before = self._shown.pop(y, "")
            if stretches := _stretches(palette, _uncovered(line, width), width):
                self._shown[y] = "".join(stretches)
                for pen, x, text in _changed(before, stretches):
                    runs[pen].append((y, x, text))
            else:
                out.whole_row(y, palette.segments(*cells_of(line, width)))
        for pen in sorted(runs, key=_place_in_order):
            out.take(pen)
            out.put(runs[pen])
        return out.frame()


@cache
def _place_in_order(pen: _Pen) -> tuple[str, ...]:
    return (pen.lines, pen.back, pen.fore or "~", pen.weight or "")


def _uncovered(line: Strokes, width: int) -> tuple[Stroke, ...]:
    """A row's strokes, from the last that blanks all of it."""
    blank = " " * width
    for at in range(len(line) - 1, 0, -1):
        if line[at][1] == blank and line[at][0] == 0 and line[at][2].back:
            return tuple(line[at:])
    return tuple(line)


@lru_cache(maxsize=2048)
def _stretches(palette: Palette, line: tuple[Stroke, ...], width: int) -> tuple[_Cells, ...]:
    """A row, in stretches of one ink.

    There are none unless each cell is one character. Terminals differ on the rest, so such rows
    go whole.
    """
    chars, inks = cells_of(line, width)
    text = "".join(palette.with_separators(chars))
    if len(text) != width or not all(chars):
        return ()
    stretches = [_cells(palette, text[start:end], ink) for start, end, ink in runs_of(inks)]
    return tuple(stretches) if all(stretches) else ()


@lru_cache(maxsize=8192)
def _cells(palette: Palette, text: str, ink: Ink) -> _Cells:
    """Nothing, if terminals differ on the text's width."""
    segment, *others = palette.segments(list(text), [ink] * len(text))
    if others or len(segment.text) != len(text):
        return ""
    for_text, for_spaces = map(_character_for, _pens(segment.style))
    return "".join(char + (for_spaces if char == " " else for_text) for char in segment.text)


@cache
def _character_for(pen: _Pen) -> str:
    _PENS.append(pen)
    return chr(len(_PENS) - 1)


@lru_cache(maxsize=4096)
def _pens(style: Style | None) -> tuple[_Pen, _Pen]:
    """For a style's text, and for its spaces."""
    style = style or Style.null()
    lines = ";".join(code for code, on in (("4", style.underline), ("7", style.reverse)) if on)
    back = ";".join(style.bgcolor.get_ansi_codes(foreground=False)) if style.bgcolor else "49"
    fore = ";".join(style.color.get_ansi_codes()) if style.color else "39"
    weight = ";".join(code for code, on in (("1", style.bold), ("2", style.dim)) if on) or "22"
    pen = _Pen(lines, back, weight, fore)
    return pen, pen if lines else _Pen(lines, back)


@lru_cache(maxsize=2048)
def _changed(before: _Cells, stretches: tuple[_Cells, ...]) -> tuple[_Part, ...]:
    """The parts of a row that differ. Spaces go with text that they touch on the same ground."""
    parts: list[_Part] = []
    end, reached = 0, -1
    for now in stretches:
        start, end = end, end + len(now)
        if (was := before[start:end]) == now:
            continue
        for pen, offset, text in _differences(was, now):
            x = start // 2 + offset
            if x == reached and (shared := _pen_for_both(parts[-1][0], pen)):
                parts[-1] = (shared, parts[-1][1], parts[-1][2] + text)
            else:
                parts.append((pen, x, text))
            reached = x + len(text)
    return tuple(parts)


def _pen_for_both(first: _Pen, second: _Pen) -> _Pen | None:
    if (first.fore and second.fore) or first.back != second.back or first.lines != second.lines:
        return None
    return first if first.fore else second


@lru_cache(maxsize=8192)
def _differences(was: _Cells, now: _Cells) -> tuple[_Part, ...]:
    """What to write over one stretch. With nothing known of what it `was`, that is all of it."""
    text, pens = now[::2], now[1::2]
    spans = [(0, len(text) - 1)]
    if was:
        pairs = enumerate(zip(text, pens, was[::2], was[1::2], strict=True))
        spans = list(_spans([x for x, (a, b, c, d) in pairs if a != c or b != d], text))
    parts = []
    for first, last in spans:
        part = text[first : last + 1]
        indent = (len(part) - len(part.lstrip(" "))) % len(part)
        parts.append((_PENS[ord(pens[first + indent])], first, part))
    return tuple(parts)


def _spans(differing: list[int], text: str) -> Iterator[tuple[int, int]]:
    """Neighbours are joined where writing what lies between costs no more than skipping it."""
    first = last = differing[0]
    for at in differing[1:]:
        if at - last > 1 and len(text[last + 1 : at].encode()) > SKIP:
            yield first, last
            first = at
        last = at
    yield first, last


class _Output:
    """One frame's bytes, with where they have left the cursor and the pen."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._pen: _Pen | None = None
        self._at = (-1, -1)

    def clear(self) -> None:
        self.take(_RESET)
        self._parts.append("\x1b[2J")

    def take(self, pen: _Pen) -> None:
        codes, self._pen = _change_of_pen(self._pen, pen)
        self._parts.append(codes)

    def put(self, runs: list[_Run]) -> None:
        row, column = self._at
        for y, x, text in runs:
            if y != row or x < column:
                self._parts.append(f"\x1b[{y + 1};{x + 1}H{text}")
            else:
                self._parts.append(f"\x1b[{x - column}C{text}" if x > column else text)
            row, column = y, x + len(text)
        self._at = (row, column)

    def whole_row(self, y: int, segments: Sequence[Segment]) -> None:
        self._parts.append(f"\x1b[{y + 1};1H")
        for text, style, control in segments:
            if not control:
                self.take(_pens(style)[0])
            self._parts.append(text)

    def frame(self) -> str:
        return "".join([BEGIN_FRAME, *self._parts, END_FRAME]) if self._parts else ""


@lru_cache(maxsize=4096)
def _change_of_pen(held: _Pen | None, wanted: _Pen) -> tuple[str, _Pen]:
    """The codes for it, and the pen that is then held."""
    codes = []
    heavy = held is not None and held.weight != "22" and wanted.weight not in (None, "22")
    if held is None or held.lines != wanted.lines or (heavy and held.weight != wanted.weight):
        codes, held = ["0"], _RESET
    now = _Pen(wanted.lines, wanted.back, wanted.weight or held.weight, wanted.fore or held.fore)
    codes += [new for old, new in zip(held, now, strict=True) if new and new != old]
    return f"\x1b[{';'.join(codes)}m" if codes else "", now
