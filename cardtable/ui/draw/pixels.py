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


def doubled(picture: Picture) -> Picture:
    """A picture at twice its size. Letters cannot grow, so they only keep their places."""
    fine, plain, whole = Picture(), Picture(), Picture(2 * picture.width, 2 * picture.height)
    for part in (fine, plain):
        for y, line in enumerate(picture.lines(picture.height, fine=part is fine)):
            for x, text, ink in line:
                for half, (wide, its_ink) in enumerate(_halves(text, ink)):
                    part.put(2 * x, 2 * y + half, wide, its_ink)
    whole.paste_either(fine, plain, 0, 0)
    return whole


def _halves(text: str, ink: Ink) -> list[tuple[str, Ink]]:
    """The upper and lower rows that one stroke becomes."""
    width = 2 * len(text)
    if set(text) in ({"▀"}, {"▄"}):
        colours = (ink.fore, ink.back) if text[0] == "▀" else (ink.back, ink.fore)
        return [(" " * width, Ink(back=colour)) for colour in colours]
    if set(text) <= set("█ "):
        return [("".join(2 * char for char in text), ink)] * 2
    if text[0] == "▏":
        return [(text.ljust(width), ink)] * 2
    return [(text.center(width), ink)]
