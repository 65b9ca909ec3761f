"""Chooses the largest cards with which a table fits its window."""

from __future__ import annotations

from cardtable.ui.draw.cards import HUGE, LARGE, LINE, SMALL
from cardtable.ui.draw.picture import Picture
from cardtable.ui.table.grid import Sizes, draw_grid
from cardtable.ui.table.scene import Scene

TALL = 26

LADDER = (
    Sizes(HUGE, LARGE, HUGE),
    Sizes(LARGE, LARGE, LARGE),
    Sizes(LARGE, SMALL, LARGE),
    Sizes(SMALL, SMALL, LARGE),
    Sizes(SMALL, SMALL, SMALL),
    Sizes(SMALL, LINE, SMALL),
    Sizes(LINE, LINE, SMALL),
    Sizes(LINE, LINE, LINE),
)


def fit_table(scene: Scene, height: int, first: int = 0) -> tuple[Picture, int]:
    """The table at the first rung of the ladder, from `first` down, that fits; and that rung."""
    for rung in range(first, len(LADDER)):
        if LADDER[rung].mine == LARGE > LADDER[rung].middle and height < TALL:
            continue  # a large hand would crowd the rest of a short table
        picture = draw_grid(scene, scene.layout.grid, LADDER[rung], LADDER[rung].middle, height)
        if picture.width <= scene.room and picture.height <= height:
            break
    return picture, rung
