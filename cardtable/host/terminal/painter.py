"""Turns pictures into few bytes that bring a far terminal up to date.

Only the cells that changed are sent. A colour costs several times what a move of the cursor does,
so they go colour by colour, not row by row.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from cardtable.ui.draw.palette import Palette
from cardtable.ui.draw.picture import Cells, Changes, Picture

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
_Cell = tuple[str, _Pen]
_Run = tuple[int, int, str]
"""A row, a column, and the text that starts there."""
_Part = tuple[_Pen, int, str]
"""A pen, a column, and the text that starts there."""


class Painter:
    """Remembers what the terminal shows, so pictures may be skipped without harm."""

    def __init__(self) -> None:
        self._changes = Changes()
        self._shown: dict[int, list[_Cell]] = {}

    def forget(self) -> None:
        """The terminal may show anything, so the next picture is sent whole."""
        self._changes = Changes()

    def changes(self, picture: Picture, palette: Palette, width: int, height: int) -> str:
        """The escape codes and text that turn the last picture into this one."""
        out = _Output(width)
        if self._changes.start_afresh((palette, width, height)):
            self._shown = {}
            out.clear()
        runs: dict[_Pen, list[_Run]] = {}
        for y, row in self._changes.rows(picture, width, height, palette.terminal.shows_pixels):
            segments, before = palette.segments(*row), self._shown.pop(y, None)
            if _is_even(row, segments):
                self._shown[y] = _cells(segments)
                for pen, x, text in _joined(_changed(segments, before, self._shown[y])):
                    runs.setdefault(pen, []).append((y, x, text))
            else:
                out.whole_row(y, segments)
        for pen in sorted(runs, key=lambda pen: (*pen[:2], pen.fore or "~", pen.weight or "")):
            out.take(pen)
            for run in runs[pen]:
                out.put(*run)
        return out.frame()


def _is_even(row: Cells, segments: Sequence[Segment]) -> bool:
    """Whether each cell is one character. Terminals differ on the rest, so such rows go whole."""
    chars = row[0]
    return all(chars) and sum(len(segment.text) for segment in segments) == len(chars)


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


@lru_cache(maxsize=4096)
def _cells_in(text: str, style: Style | None) -> list[_Cell]:
    pens = _pens(style)
    return [(char, pens[char == " "]) for char in text]


def _cells(segments: Sequence[Segment]) -> list[_Cell]:
    cells: list[_Cell] = []
    for text, style, _ in segments:
        cells += _cells_in(text, style)
    return cells


def _changed(
    segments: Sequence[Segment], before: list[_Cell] | None, now: list[_Cell]
) -> Iterator[_Part]:
    """The parts of a row that differ."""
    end = 0
    for text, style, _ in segments:
        start, end = end, end + len(text)
        if before is None:
            yield _pens(style)[not text.strip(" ")], start, text
        elif before[start:end] != now[start:end]:
            differing = [x - start for x in range(start, end) if before[x] != now[x]]
            for first, last in _spans(differing, text):
                part = text[first : last + 1]
                yield _pens(style)[not part.strip(" ")], start + first, part


def _joined(parts: Iterable[_Part]) -> list[_Part]:
    """Spaces go with the text that they touch, if it is on the same ground."""
    joined: list[_Part] = []
    for pen, x, text in parts:
        if joined:
            last, start, written = joined[-1]
            touches = start + len(written) == x and last[:2] == pen[:2]
            if touches and None in (last.fore, pen.fore):
                joined[-1] = (last if last.fore else pen, start, written + text)
                continue
        joined.append((pen, x, text))
    return joined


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

    def __init__(self, width: int) -> None:
        self._width = width
        self._parts: list[str] = []
        self._pen: _Pen | None = None
        self._at = (-1, -1)

    def clear(self) -> None:
        self.take(_RESET)
        self._parts.append("\x1b[2J")

    def take(self, pen: _Pen) -> None:
        codes, self._pen = _change_of_pen(self._pen, pen)
        self._parts.append(codes)

    def put(self, y: int, x: int, text: str) -> None:
        row, column = self._at
        if y != row or x < column:
            self._parts.append(f"\x1b[{y + 1};{x + 1}H")
        elif x > column:
            self._parts.append(f"\x1b[{x - column}C")
        self._parts.append(text)
        self._at = (y, x + len(text)) if x + len(text) < self._width else (-1, -1)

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
