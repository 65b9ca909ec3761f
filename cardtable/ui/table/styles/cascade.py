"""A pile as a column: a row for each card, and the whole of the last, with its key beneath."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from itertools import groupby

from cardtable.rules import BACK, Card, Zone
from cardtable.ui.draw import pack, special_cards
from cardtable.ui.draw.cards import HUGE, LARGE, LINE, SMALL, Marks, Shape, draw_gap, draw_unsigned
from cardtable.ui.draw.picture import ACCENT, DIM, Ink, Picture, Spot, centred, row
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import caption, fill_in
from cardtable.ui.table.scene import Scene

NARROWEST_LARGE = 7
"""For the other seats. Your own columns may be a cell narrower, to stay large."""
SHORTEST_TABLE = 19
FOLD = Ink("black", "dull", underline=True)
FACE_DOWN = Ink("back_ink", "back", True)


def draw(scene: Scene, area: Area) -> Picture:
    """Cards narrow to share the room. A pile longer than `lines` folds its middle away."""
    zones = scene.zones(area)
    share = (scene.room - 1) // max(1, len(zones)) - 1
    shape = scene.shape._replace(
        size=min(scene.shape.size, HUGE if scene.shape.corner > 2 else LARGE)
    )
    rows = _rows(scene, area)
    large = NARROWEST_LARGE - (scene.seat == scene.say.me)
    narrowest = max(shape.corner + 2, large if shape.size == LARGE else 0)
    width = max(narrowest, min(share, shape.width))
    scene, piles = replace(scene, shape=shape), []
    for zone in zones:
        pile = _pile(scene, zone, width, rows) if zone else _gap(scene, area, zone, width)
        words = caption(scene, area, zone)
        pile.paste(centred(words, width), 1, pile.height)
        pile.height = max(pile.height, rows + words.height)
        # Reaching to the foot of the column keeps the arrow keys moving from column to column.
        pile.spots = {s: r._replace(height=pile.height - r.y) for s, r in pile.spots.items()}
        piles.append(pile.as_spot(Spot(zone.name)))
    return row(piles, 0)


def _rows(scene: Scene, area: Area) -> int:
    """`lines` is for the shortest table. A taller one adds the rows that larger cards leave."""
    larger = 2 * max(0, scene.shape.height - Shape(SMALL).height)
    spare = max(0, scene.height - SHORTEST_TABLE - larger)
    return area.lines + min(spare - min(2, spare // 3), 3 * area.lines // 2)


def _pile(scene: Scene, zone: Zone, width: int, rows: int) -> Picture:
    """The first column holds the signs, so that none covers a rank."""
    marks, height = _run_marks(scene, zone), scene.shape.height
    roomy = len(zone) - 1 + height <= rows
    bands = [[at] for at in range(len(zone))] if roomy else _bands(zone, marks, rows)
    tall = max(1, min(height, rows - len(bands) + 1)) if rows else height
    picture = Picture(width + 1)
    for y, band in enumerate(bands):
        at = band[-1]
        if zone[at] is BACK:
            picture.paste(_backs(len(band), width), 1, y)
        elif len(band) > 1:
            picture.put(1, y, f"+{len(band)}".center(width, "·"), FOLD)
            continue
        else:
            shown = tall if y == len(bands) - 1 else 0
            picture.paste(_face(zone[at], scene.shape, marks[at], width, shown), 1, y)
        picture.put(0, y, marks[at].sign(), marks[at].sign_ink)
        picture.paste(Picture(width + 1, 1).as_spot(Spot(zone.name, at)), 0, y)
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


@lru_cache(maxsize=64)
def _backs(count: int, width: int) -> Picture:
    """The edge of one face-down card, or of several with their number."""
    fine, plain, picture = Picture(), Picture(), Picture()
    text = str(count) if count > 1 else ""
    fine.put(0, 0, (text and f"×{text}").center(width), FACE_DOWN._replace(underline=True))
    plain.put(0, 0, text.center(width, "░"), FACE_DOWN)
    picture.paste_either(fine, plain, 0, 0)
    return picture


@lru_cache(maxsize=1024)
def _face(card: Card, shape: Shape, marks: Marks, width: int, height: int) -> Picture:
    """The top rows of a card, or with no height the one row that shows from under the next."""
    if (width, height) == (shape.width, shape.height) and shape.size != LINE:
        return draw_unsigned(card, shape, marks)
    picture, ink = Picture(), Ink(card.colour, marks.tint, True, underline=not height)
    if not card.suit and height:
        return special_cards.draw_special(card, shape.deck, width, height, marks.tint, " ")
    if not card.suit:
        picture.put(0, 0, special_cards.heading(card, width), ink)
        return picture
    if card.suit and shape.size == LARGE and height == shape.height:
        return pack.draw_face(card, width, height, ink)
    index = f" {card.label}" if width > len(card.label) else card.label
    picture.put(0, 0, index.ljust(width), ink)
    if shape.size == LARGE and card.suit:
        picture.put(width - 2, 0, card.glyph, ink)
    for y in range(1, height):
        picture.put(0, y, (card.glyph * (y == height - 1) + " ").rjust(width), ink)
    return picture


def _gap(scene: Scene, area: Area, zone: Zone, width: int) -> Picture:
    marks, text, picture = scene.marks(zone, -1), fill_in(area.empty, zone), Picture(width + 1)
    if scene.shape.size == LINE or width == scene.shape.width:
        picture.paste(draw_gap(scene.shape, text, marks), scene.shape.size != LINE, 0)
        return picture
    ink, inner = ACCENT if marks.cursor or marks.offered or marks.picked else DIM, width - 2
    picture.put(0, 0, marks.sign(), ACCENT)
    sides = [f"│{line[:inner]:^{inner}}│" for line in (text, *[""] * (scene.shape.height - 3))]
    for y, line in enumerate((f"╭{'─' * inner}╮", *sides, f"╰{'─' * inner}╯")):
        picture.put(1, y, line, ink)
    return picture
