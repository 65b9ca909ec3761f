"""One-card zones in a grid, with a letter for each row and a number for each column."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from string import ascii_uppercase

from cardtable.kit.matching import grid_width
from cardtable.rules import BACK, Card, Zone
from cardtable.ui.draw import pack
from cardtable.ui.draw.cards import LINE, SMALL, Marks, Shape, draw_card, overhang
from cardtable.ui.draw.picture import ACCENT, DIM, Ink, Picture, Spot
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene

OTHER_ROWS = 5
"""The rows left for the column numbers, and for plates above and below."""


def draw(scene: Scene, area: Area) -> Picture:
    """The cursor's letter and number stand out, and a card that has gone leaves a dot."""
    shape, rows, pointing = scene.shape, _rows(scene, area), scene.pointing
    width, height = _card_size(scene, len(rows[0]), len(rows))
    wide, high = width + 1, height + (shape.size != LINE)
    picture = Picture(1 + len(rows[0]) * wide, 1 + len(rows) * high - (high - height))
    pointed = [spot.name for spot in (pointing.cursor, *pointing.picked) if spot]
    for x, column in enumerate(zip(*rows, strict=False)):
        ink = ACCENT if any(zone.name in pointed for zone in column) else DIM
        picture.put(2 + x * wide + width // 2, 0, str(x + 1), ink)
    for y, row in enumerate(rows):
        ink = ACCENT if any(zone.name in pointed for zone in row) else DIM
        picture.put(0, 1 + y * high + height // 2, ascii_uppercase[y], ink)
        for x, zone in enumerate(row):
            scene.labelled(f"{ascii_uppercase[y]}{x + 1}", Spot(zone.name))
            picture.paste(_cell(scene, zone, width, height), 2 + x * wide, 1 + y * high)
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


def _card_size(scene: Scene, across: int, down: int) -> tuple[int, int]:
    """Small cards grow into the room of a table that is too narrow for large ones."""
    shape = scene.shape
    if shape.size == SMALL and shape.corner <= 2:
        wide, high = (scene.room - 1) // across - 1, (scene.height - OTHER_ROWS) // down - 1
        if min(wide, high) >= 7:
            return min(wide, 9), 7
        if high >= 5:
            return shape.width, 5
    return shape.width, shape.height


def _cell(scene: Scene, zone: Zone, width: int, height: int) -> Picture:
    """A card that has just been turned back says so."""
    picture = Picture(width, height)
    if zone:
        marks = scene.marks(zone, 0, whole=True)._replace(offered=False)
        picture.paste(_card(zone.top, scene.shape, marks, width, height), 0, 0)
        if Spot(zone.name) in scene.pointing.fresh:
            picture.put(0, height // 2, "seen".center(width), Ink("black", "lit", True))
    else:
        picture.put(width // 2, height // 2, "·", DIM)
    return picture.as_spot(Spot(zone.name))


@lru_cache(maxsize=256)
def _card(card: Card, shape: Shape, marks: Marks, width: int, height: int) -> Picture:
    """A card of this size, which may lie between two of the usual ones."""
    if height == shape.height or not (card.suit or card is BACK):
        return draw_card(card, shape, marks)
    if marks.in_flight:
        return Picture(width, height)
    if card is BACK:
        picture = pack.draw_back(width, height, width, marks.tint)
    else:
        ink = Ink(card.colour, marks.tint, bold=True)
        picture = pack.draw_face(card, width, height, ink._replace(underline=marks.lit))
        picture.put(width - 1 - len(card.label), height - 1, card.label, ink)
    overhang(picture, width, height // 2, marks.sign("◀"), marks.sign_ink)
    return picture
