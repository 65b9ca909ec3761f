"""How many of a terminal's cells some text takes, and where it may be cut."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from rich.cells import split_graphemes

_JOINERS = frozenset("\u200d\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff")


@lru_cache(maxsize=4096)
def cells_for(text: str) -> Sequence[str]:
    """Each cell's text: a whole character with its marks, then "" for its other cells.

    Rich gives no room to a vowel sign that stands beside its letter, as in Devanagari, but most
    terminals do.
    """
    if text.isascii() or max(text) < "\u0300":
        return text
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        whole = text[start:end]
        width += sum(map(_is_spacing_mark, whole[1:]))
        cells += [whole, *[""] * (width - 1)] if width else []
    return tuple(cells)


def cell_len(text: str) -> int:
    """The width of some text."""
    return len(text if text.isascii() else cells_for(text))


def first_cells(text: str, count: int) -> Sequence[str]:
    """At most this many cells, with spaces in place of a character that they would split."""
    cells = cells_for(text)
    if len(cells) <= count:
        return cells
    whole = count = max(0, count)
    while whole and not cells[whole]:
        whole -= 1
    return [*cells[:whole], *" " * (count - whole)]


def set_cell_size(text: str, width: int) -> str:
    """Text cut or padded to a width."""
    return "".join(first_cells(text, width)) + " " * (width - cell_len(text))


def chop_cells(text: str, width: int) -> list[str]:
    """Text broken between characters into lines of this width."""
    lines = [""]
    for whole in filter(None, cells_for(text)):
        if lines[-1] and cell_len(lines[-1] + whole) > width:
            lines.append("")
        lines[-1] += whole
    return lines


def graphemes(text: str) -> list[str]:
    """Whole characters, each with its marks."""
    if text.isascii():
        return list(text)
    return [text[start:end] for start, end, _ in split_graphemes(text)[0]]


def without_last(text: str) -> str:
    """The text after Backspace, which takes a whole character."""
    return "".join(graphemes(text)[:-1])


@lru_cache(maxsize=4096)
def is_disputed(text: str) -> bool:
    """Whether terminals differ on this text's width, as they do on joined emoji and vowel signs."""
    return not text.isascii() and any(c in _JOINERS or _is_spacing_mark(c) for c in set(text))


def _is_spacing_mark(char: str) -> bool:
    return unicodedata.category(char) == "Mc"
