"""Coloured pixels, two to a cell."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, zip_longest

from cardtable.ui.draw.picture import Ink, Picture


def draw_pixels(rows: Sequence[Sequence[str]], ground: str) -> Picture:
    """Each pixel is a colour's name, or "" for the ground. Cells of ground are not drawn."""
    picture = Picture(max(map(len, rows), default=0), (len(rows) + 1) // 2)
    for y in range(picture.height):
        x, below = 0, rows[2 * y + 1] if 2 * y + 1 < len(rows) else ()
        for (top, bottom), run in groupby(zip_longest(rows[2 * y], below, fillvalue="")):
            length = len(list(run))
            if top and top == bottom:
                picture.put(x, y, " " * length, Ink(back=top))
            elif top:
                picture.put(x, y, "▀" * length, Ink(top, bottom or ground))
            elif bottom:
                picture.put(x, y, "▄" * length, Ink(bottom, ground))
            x += length
    return picture
