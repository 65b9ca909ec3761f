"""One-card zones in a grid, with a letter for each row and a number for each column."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase

from cardtable.kit.matching import grid_width
from cardtable.rules import BACK, Zone
from cardtable.ui.draw.cards import LARGE, LINE, draw_card
from cardtable.ui.draw.picture import ACCENT, DIM, Ink, Picture, Spot
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene


def draw(scene: Scene, area: Area) -> Picture:
    """The cursor's letter and number stand out, and a card that has gone leaves a dot."""
    shape, rows, pointing = scene.shape, _rows(scene, area), scene.pointing
    wide, high = shape.width + 1, shape.height + (shape.size != LINE)
    picture = Picture(1 + len(rows[0]) * wide, 1 + len(rows) * high - (high - shape.height))
    pointed = [spot.name for spot in (pointing.cursor, *pointing.picked) if spot]
    for x, column in enumerate(zip(*rows, strict=False)):
        ink = ACCENT if any(zone.name in pointed for zone in column) else DIM
        picture.put(2 + x * wide + shape.width // 2, 0, str(x + 1), ink)
    for y, row in enumerate(rows):
        ink = ACCENT if any(zone.name in pointed for zone in row) else DIM
        picture.put(0, 1 + y * high + shape.height // 2, ascii_uppercase[y], ink)
        for x, zone in enumerate(row):
            place = scene.labelled(f"{ascii_uppercase[y]}{x + 1}", Spot(zone.name))
            picture.paste(_cell(scene, zone, place), 2 + x * wide, 1 + y * high)
    return picture


def describe(scene: Scene, area: Area) -> list[str]:
    """For each row, the columns that are face down and any card that is face up."""
    lines = []
    for letter, row in zip(ascii_uppercase, _rows(scene, area), strict=False):
        cards = [(n, zone.top) for n, zone in enumerate(row, 1) if zone]
        down = " ".join(str(n) for n, card in cards if card is BACK)
        parts = [f"face down at {down}"] if down else []
        parts += [f"{letter}{n} is {card}" for n, card in cards if card is not BACK]
        lines.append(f"Row {letter}: {'; '.join(parts) or 'empty'}.")
    return lines


def _rows(scene: Scene, area: Area) -> list[Sequence[Zone]]:
    zones = scene.zones(area)
    across = area.columns or grid_width(len(zones))
    return [zones[start : start + across] for start in range(0, len(zones), across)]


def _cell(scene: Scene, zone: Zone, place: str) -> Picture:
    """A card that has just been turned back has its place written on it."""
    shape = scene.shape
    picture = Picture(shape.width, shape.height)
    if zone:
        marks = scene.marks(zone, 0, whole=True)._replace(offered=False)
        picture.paste(draw_card(zone.top, shape, marks), 0, 0)
        if Spot(zone.name) in scene.pointing.fresh:
            text = place.center(5 if shape.size >= LARGE else 3)
            x = (shape.width - len(text) + 1) // 2
            picture.put(x, shape.height // 2, text, Ink("black", "lit", True))
    else:
        picture.put(shape.width // 2, shape.height // 2, "·", DIM)
    return picture.as_spot(Spot(zone.name))
