"""A short shower of suits, for a win."""

from __future__ import annotations

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from cardtable.ui.draw.picture import Cells, Ink, Picture

FALL = 0.625
"""The share of the shower for which the slowest scrap is falling."""
CELLS_TO_A_SCRAP = 16
MOST_SCRAPS = 320
_SIGNS = "♣♦♥♠♦♥●*"
_PLAIN = str.maketrans("♣♦♥♠", "+*•·")
"""In ASCII a suit is a letter, which would look like stray typing."""
_COLOURS = ("accent", "warn", "text", "picked", "accent", "orange", "sky")


class Scrap(NamedTuple):
    """One piece. Its `delay` and its `fall` are shares of the shower. It sways about its column."""

    sign: str
    ink: Ink
    column: int
    delay: float
    fall: float
    sway: float


def draw_confetti(screen: Picture, share: float) -> Picture:
    """The screen after this share of the shower. Scraps pass behind cards and words."""
    picture, fine, plain = Picture(), Picture(), Picture()
    picture.paste(screen, 0, 0)
    rows = screen.cells(screen.width, screen.height, fine=True)
    for scrap in _scraps(screen.width, screen.height):
        part = (share - scrap.delay) / scrap.fall
        x = scrap.column + round(2 * math.sin(scrap.sway + 7 * part))
        y = 1 + int(part * (screen.height - 2))
        if 0 <= part < 1 and 0 < x < screen.width - 1 and _is_clear(rows[y], x):
            fine.put(x, y, scrap.sign, scrap.ink)
            plain.put(x, y, scrap.sign.translate(_PLAIN), scrap.ink)
    picture.paste_either(fine, plain, 0, 0)
    return picture


def _is_clear(row: Cells, x: int) -> bool:
    chars, inks = row
    return chars[x - 1 : x + 2] == [" "] * 3 and inks[x].back in ("felt", "bar")


@lru_cache(maxsize=4)
def _scraps(width: int, height: int) -> tuple[Scrap, ...]:
    lot = Random(0)
    return tuple(
        Scrap(
            lot.choice(_SIGNS),
            Ink(lot.choice(_COLOURS), bold=True),
            lot.randrange(width),
            lot.uniform(0, 1 - FALL),
            lot.uniform(FALL / 2, FALL),
            lot.uniform(0, math.tau),
        )
        for _ in range(min(MOST_SCRAPS, width * height // CELLS_TO_A_SCRAP))
    )
