"""The rail round an oval table."""

from __future__ import annotations

from functools import lru_cache

from cardtable.ui.draw.picture import DIM, Picture
from cardtable.ui.draw.pixels import draw_pixels
from cardtable.ui.table.seating import Oval


@lru_cache(16)
def draw_rail(oval: Oval) -> Picture:
    """Felt in a wooden rail, or where there are no pixels, an outline."""
    picture = Picture(oval.width, oval.height)
    if oval.rail:
        rows = [_pixels(oval, y + 0.5) for y in range(2 * oval.height)]
        picture.paste_either(draw_pixels(rows, "bar"), _outline(oval), 0, 0)
    return picture


def _pixels(oval: Oval, y: float) -> list[str]:
    half = [""] * ((oval.width + 1) // 2)
    bands = {0: "rail", oval.rail: "felt"} | ({oval.rail - 1: "wood"} if oval.rail > 2 else {})
    for depth, colour in sorted(bands.items()):
        if (edge := oval.edge(y, depth)) is not None:
            half[round(edge) :] = [colour] * (len(half) - round(edge))
    return half + half[::-1][oval.width % 2 :]


def _outline(oval: Oval) -> Picture:
    """A line that steps round each end, by the corners of a box."""
    picture, last = Picture(), oval.height - 1
    edges = [round(oval.edge(2 * y + 1.5) or 0) for y in range((oval.height + 1) // 2)]
    for y, x in enumerate(edges):
        step = edges[y - 1] - x
        for row, (first, second, third, fourth) in ((last - y, "╰╮╭╯"), (y, "╭╯╰╮")):
            if not y:
                picture.put(x, row, first + "─" * (oval.width - 2 * x - 2) + fourth, DIM)
                continue
            run = "─" * (step - 1)
            left, right = (first + run + second, third + run + fourth) if step > 0 else "││"
            picture.put(x, row, left, DIM)
            picture.put(oval.width - x - len(right), row, right, DIM)
    return picture
