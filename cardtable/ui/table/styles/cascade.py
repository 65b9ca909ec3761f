"""A pile as a column: face-down cards as one count, then a row for each card that shows."""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby

from cardtable.rules import BACK, Card, Zone
from cardtable.ui.draw.cards import LARGE, LINE, SMALL, Marks, draw_card, draw_gap
from cardtable.ui.draw.picture import ACCENT, DIM, Ink, Picture, Spot, centred, column, row
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import caption, fill_in
from cardtable.ui.table.scene import Scene

MARGIN = 6
FOLD = Ink("black", "dull", underline=True)
FACE_DOWN = Ink("back_ink", "back", True)


def draw(scene: Scene, area: Area) -> Picture:
    """Each zone under its caption. A pile longer than `lines` folds its middle away."""
    zones = scene.zones(area)
    share = scene.room // max(1, len(zones)) - 1
    rows = area.lines and area.lines + 8 * (scene.shape.size == LARGE)
    if scene.shape.size == LARGE and share < scene.shape.width:
        scene = replace(scene, shape=scene.shape._replace(size=SMALL))
    narrowest = scene.shape.corner + 2
    width = max(narrowest, min(share, scene.shape.width))
    piles = []
    for zone in zones:
        head = Picture()
        head.paste(caption(scene, area, zone), 1, 0)
        pile = _pile(scene, zone, width, rows) if zone else _gap(scene, area, zone, width)
        pile.height = max(pile.height, rows)
        piles.append(column([head, pile]).as_spot(Spot(zone.name)))
    whole = row(piles, 0)
    return centred(whole, min(scene.room, whole.width + MARGIN))


def _pile(scene: Scene, zone: Zone, width: int, rows: int) -> Picture:
    """The first column holds the signs, so that none covers a rank."""
    marks = _run_marks(scene, zone)
    bands = _bands(zone, marks, rows)
    tall = max(1, min(scene.shape.height, rows - len(bands) + 1)) if rows else scene.shape.height
    picture = Picture(width + 1, max(rows, len(bands) - 1 + tall))
    for y, band in enumerate(bands):
        at = band[-1]
        if zone[at] is BACK:
            picture.put(1, y, str(len(band)).center(width, "░"), FACE_DOWN)
        elif len(band) > 1:
            picture.put(1, y, f"+{len(band)}".center(width, "·"), FOLD)
            continue
        else:
            last = y == len(bands) - 1
            picture.paste(_face(scene, zone[at], marks[at], width, tall if last else 0), 1, y)
        picture.put(0, y, marks[at].signs("▶").strip()[:1], ACCENT)
        # Reaching to the foot of the column keeps the arrow keys moving from column to column.
        reach = Picture(width + 1, picture.height - y)
        picture.paste(reach.as_spot(Spot(zone.name, at)), 0, y)
    return picture


def _run_marks(scene: Scene, zone: Zone) -> list[Marks]:
    """Each card's marks. In an ordered pile, a picked card takes all that lie on it."""
    found, carried = [], False
    for at in range(len(zone)):
        marks = scene.marks(zone, at, whole=at == len(zone) - 1)
        found.append(marks._replace(picked=marks.picked or carried))
        carried |= zone.place.ordered and Spot(zone.name, at) in scene.pointing.picked
    return found


def _bands(zone: Zone, marks: list[Marks], rows: int) -> list[list[int]]:
    """The positions that each row stands for. A run's ends, and cards on offer, keep their own."""
    bands: list[list[int]] = []
    for hidden, run in groupby(range(len(zone)), lambda at: zone[at] is BACK):
        places = list(run)
        bands += [places] if hidden else [[at] for at in places]

    def spare(at: int) -> bool:
        inside = 0 < at < len(zone) - 1 and BACK not in zone[at - 1 : at + 1]
        starts_run = marks[at].picked and not marks[at - 1].picked
        return inside and not (marks[at].offered or marks[at].cursor or starts_run)

    y = 0
    while rows and len(bands) > rows and y < len(bands) - 1:
        if spare(bands[y][-1]) and spare(bands[y + 1][0]):
            bands[y] += bands.pop(y + 1)
        else:
            y += 1
    return bands


def _face(scene: Scene, card: Card, marks: Marks, width: int, height: int) -> Picture:
    """The top rows of a card, or with no height the one row that shows from under the next."""
    if scene.shape.size == LARGE and height == scene.shape.height:
        return draw_card(card, scene.shape, marks)
    picture, ink = Picture(), Ink(card.colour, marks.tint, True, underline=not height)
    corner = card.label if card.suit else card.label + card.glyph
    picture.put(0, 0, corner.rjust(3).ljust(width), ink)
    for y in range(1, height):
        picture.put(0, y, (card.glyph * (y == height - 1) + " ").rjust(width), ink)
    return picture


def _gap(scene: Scene, area: Area, zone: Zone, width: int) -> Picture:
    marks, text, picture = scene.marks(zone, -1), fill_in(area.empty, zone), Picture(width + 1)
    if scene.shape.size == LINE or width == scene.shape.width:
        picture.paste(draw_gap(scene.shape, text, marks), scene.shape.size != LINE, 0)
        return picture
    ink, inner = ACCENT if marks.cursor or marks.offered or marks.picked else DIM, width - 2
    picture.put(0, 0, marks.signs("▶")[0], ACCENT)
    for y, line in enumerate((f"╭{'─' * inner}╮", f"│{text[:inner]:{inner}}│", f"╰{'─' * inner}╯")):
        picture.put(1, y, line, ink)
    return picture
