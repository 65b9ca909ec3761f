"""Face-down cards scattered on water. Each stays where it is when another is taken.

`text` names a field with each card's place number, and the pond has `columns` by `lines` places.
"""

from __future__ import annotations

from functools import cache
from random import Random

from cardtable.rules import BACK
from cardtable.ui.draw.cards import LARGE, LINE, SMALL, Marks, Shape, draw_card
from cardtable.ui.draw.picture import DIM, Ink, Picture, Spot
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene


def draw(scene: Scene, area: Area) -> Picture:
    """The water keeps its size as the cards go. They are a size smaller than the table's."""
    (zone,), size = scene.zones(area), scene.shape.size
    across, down = area.columns or 13, area.lines or 4
    sample, sway = _afloat(size, Marks()), int(size != LINE)
    wide, high = sample.width + 1, sample.height + (size == LARGE)
    picture = Picture(across * wide + wide // 2, down * high + sway)
    for y in range(picture.height):
        for x in range(y * 4 % 9, picture.width - 1, 9):
            picture.put(x, y, "~~", DIM)
    moorings = _moorings(across, down)
    places = scene.ask(area.text) if area.text else range(len(zone))
    floating = zip(range(len(zone)), places, strict=False)
    for (row, column, dip), at in sorted((moorings[p % len(moorings)], at) for at, p in floating):
        x, y = column * wide + row % 2 * wide // 2, row * high + dip * sway
        card = Picture()
        card.paste(_afloat(size, scene.marks(zone, at)._replace(offered=False)), 0, 0)
        picture.paste(card.as_spot(Spot(zone.name, at)), x, y)
    return picture.as_spot(Spot(zone.name))


def describe(scene: Scene, area: Area) -> list[str]:
    """Where the cards float makes no difference to the play."""
    return [f"{zone.name.capitalize()}: {len(zone)} face down." for zone in scene.zones(area)]


@cache
def _moorings(across: int, down: int) -> list[tuple[int, int, int]]:
    """Each place's row, column and dip. The middle fills first, so a small pond is round."""
    rng = Random(across * down)

    def remoteness(place: tuple[int, int, int]) -> float:
        y, x = (place[0] + 0.5) / down - 0.5, (place[1] + 0.5) / across - 0.5
        return x * x + y * y + rng.random() / 4

    places = [(y, x, int(rng.random() < 0.4)) for y in range(down) for x in range(across)]
    return sorted(places, key=remoteness)


def _afloat(size: int, marks: Marks) -> Picture:
    if size == LARGE:
        return draw_card(BACK, Shape(SMALL), marks)
    pointed = marks.cursor or marks.picked
    ink = Ink("black", marks.tint, True) if pointed else Ink("back_ink", "back")
    sign = marks.signs()[0] if pointed else ""
    rows = [f"░{sign or '░'}░"] if size == LINE else [f"╭{sign or '─'}╮", "╰─╯"]
    picture = Picture()
    for y, text in enumerate(rows):
        picture.put(0, y, text, ink)
    return picture
