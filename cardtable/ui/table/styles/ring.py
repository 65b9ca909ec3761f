"""A pile spread face down in a ring, with the tops of the area's other piles inside it."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import cache

from cardtable.rules import Zone
from cardtable.ui.draw import pack
from cardtable.ui.draw.art import load_art
from cardtable.ui.draw.cards import EDGE, HUGE, LARGE, LINE
from cardtable.ui.draw.picture import ACCENT, Ink, Picture, Spot, column, label, row
from cardtable.ui.draw.pixels import draw_pixels
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import caption
from cardtable.ui.table.scene import Scene

RINGS = {LARGE: (36, 11), HUGE: (60, 19)}
"""The ring's width and height, for each size of card inside it."""
GOLDEN = (math.sqrt(5) - 1) / 2
CUP = ("╭───────╮", "│░░░░░░░│", "╰─╮░░░╭─╯", "  ╰─┬─╯  ", "   ─┴─   ")


def draw(scene: Scene, area: Area) -> Picture:
    """The ring is whole with `last` cards, and gaps open all round it as they are drawn."""
    ring, *inside = scene.zones(area)
    if scene.shape.size == LINE:
        piles = (ring, *inside)
        return column([row([scene.top(zone), caption(scene, area, zone)]) for zone in piles])
    size = max(LARGE, scene.shape.size)
    width, height = RINGS[size]
    picture, places = Picture(width, height), _places(width, height)
    for x, y in places[: math.ceil(len(places) * len(ring) / (area.last or len(ring) or 1))]:
        picture.put(x, y, EDGE + "◇", Ink("back_ink", "back"))
    within = replace(scene, shape=scene.shape._replace(size=size))
    middle = row([_cup(size, within.shape.height), *(within.top(zone) for zone in inside)], 2)
    top = (height - middle.height) // 2
    picture.paste(middle, (width - middle.width) // 2, top)
    for y, zones in ((top - 1, [ring]), (top + middle.height, inside)):
        notes = row([_note(scene, area, zone) for zone in zones])
        picture.paste(notes, (width - notes.width) // 2, y)
    return picture.as_spot(Spot(ring.name))


@cache
def _cup(size: int, height: int) -> Picture:
    """As tall as the card beside it."""
    picture, plain = Picture(0, height), Picture()
    fine = draw_pixels(load_art(pack.ART).pixels("cup", size) or [], "felt")
    lines = column([label(line, ACCENT) for line in CUP])
    plain.paste(lines, (fine.width - lines.width) // 2, (fine.height - lines.height) // 2)
    picture.paste_either(fine, plain, 0, 1)
    return picture


def _note(scene: Scene, area: Area, zone: Zone) -> Picture:
    if scene.pointing.cursor == Spot(zone.name):
        return row([label("▶", ACCENT), caption(scene, area, zone), label("◀", ACCENT)])
    return caption(scene, area, zone)


@cache
def _places(width: int, height: int) -> list[tuple[int, int]]:
    """Where cards lie on a plump oval, in the order that they stay there."""
    cells: dict[tuple[int, int], None] = {}
    across, down = (width // 2 - 1) / 2, (height - 1) / 2
    for degree in range(360):
        x, y = math.cos(math.radians(degree)), math.sin(math.radians(degree))
        reach = (x**4 + y**4) ** -0.25
        cells[2 * round(across * (1 + x * reach)), round(down * (1 + y * reach))] = None
    return [cell for _, cell in sorted((n * GOLDEN % 1, cell) for n, cell in enumerate(cells))]


def describe(scene: Scene, area: Area) -> list[str]:
    """The notes, and the card on top of each pile inside."""
    zones = scene.zones(area)
    notes = [line for zone in zones for line in scene.lines(area.note, zone)] if area.note else []
    return ["; ".join(["The ring", *notes, *(f"drawn: {zone.top}" for zone in zones[1:] if zone)])]
