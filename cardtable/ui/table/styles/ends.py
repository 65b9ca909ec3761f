"""A run compressed to its ends: the bottom card, the edges of those between, and the top card.

With `lines`, small cards are drawn that tall, and wider to match. A face-down pile shows its back.
"""

from __future__ import annotations

from cardtable.rules import BACK, Card, Zone
from cardtable.ui.draw import pack
from cardtable.ui.draw.cards import (
    EDGE,
    LINE,
    SMALL,
    Marks,
    Shape,
    draw_card,
    draw_unsigned,
    overhang,
)
from cardtable.ui.draw.picture import ACCENT, DIM, Ink, Picture, Spot, centred
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import each_pile
from cardtable.ui.table.scene import Scene

MOST_BETWEEN = 11
WIDEST_EDGE = 2


def draw(scene: Scene, area: Area) -> Picture:
    """Each zone in room that never changes. One for which `closed` is true lies face down."""
    return each_pile(scene, area, _pile, besides=_is_closed)


def _is_closed(scene: Scene, area: Area, zone: Zone) -> bool:
    return bool(zone and area.closed and scene.ask(area.closed, zone))


def _pile(scene: Scene, area: Area, zone: Zone) -> Picture:
    shape, marks = scene.shape, scene.marks(zone, len(zone) - 1, whole=True)
    closed = _is_closed(scene, area, zone)
    if shape.size == LINE:
        return centred(_in_a_line(scene, area, zone, closed), 2 * shape.width + 1)
    width, height = _size(shape, area)
    peek = shape.peek + (height > shape.height)
    room = max(1, min(scene.room - peek - width, MOST_BETWEEN * WIDEST_EDGE))
    if not zone:
        picture = _outline(area.empty, width, height, marks)
    elif closed or len(zone) == 1 or zone.top is BACK:
        picture = _card(BACK if closed else zone.top, shape, area, marks)
        picture.as_spot(Spot(zone.name, len(zone) - 1))
    else:
        picture, bottom = Picture(), scene.marks(zone, 0, whole=True)
        picture.paste(_card(zone[0], shape, area, bottom, peek), 0, 0)
        picture.paste(_edges(zone[1:-1], room, height, bottom.tint), peek, 0)
        top = _card(zone.top, shape, area, marks).as_spot(Spot(zone.name, len(zone) - 1))
        picture.paste(top, picture.width, 0)
    overhang(picture, picture.width, height // 2, marks.sign("◀"), marks.sign_ink)
    return centred(picture, min(peek + room + width + 1, max(scene.room, picture.width)))


def _in_a_line(scene: Scene, area: Area, zone: Zone, closed: bool) -> Picture:
    picture, shape = Picture(), scene.shape
    if closed:
        return draw_card(BACK, shape)
    if len(zone) > 1 and zone.top is not BACK:
        marks = scene.marks(zone, 0, whole=True)._replace(offered=False)
        picture.paste(draw_card(zone[0], shape, marks), 0, 0)
        picture.put(picture.width, 0, "…" if zone[2:] else "", DIM)
    picture.paste(scene.top(zone, area.empty[:1].upper()), picture.width, 0)
    return picture


def _size(shape: Shape, area: Area) -> tuple[int, int]:
    grown = max(0, area.lines - shape.height) if shape.size == SMALL else 0
    return shape.width + 2 * grown, shape.height + grown


def _card(card: Card, shape: Shape, area: Area, marks: Marks, shown: int = 0) -> Picture:
    """A card without its sign, or its first `shown` columns."""
    picture, (width, height) = Picture(), _size(shape, area)
    if marks.in_flight:
        return Picture(shown or width, height)
    if height == shape.height or not (card.suit or card is BACK):
        picture.paste(draw_unsigned(card, shape, marks, shown), 0, 0)
    elif card is BACK:
        picture.paste(pack.draw_back(width, height, shown or width, marks.tint), 0, 0)
    else:
        ink = Ink(card.colour, marks.tint, True)
        picture.paste(pack.draw_blank(shown or width, height, marks.tint), 0, 0)
        picture.put(1, 0, card.label, ink)
        if not shown:
            picture.put(width // 2, (height - 1) // 2, card.glyph, ink)
            picture.put(width - len(card.label) - 1, height - 1, card.label, ink)
    return picture


def _edges(cards: list[Card], room: int, height: int, tint: str) -> Picture:
    """An edge for each card in its own colour, as far as there is room. A wide one has its suit."""
    picture, pitch = Picture(), WIDEST_EDGE if room >= len(cards) * WIDEST_EDGE else 1
    for number, card in enumerate(cards[: room // pitch]):
        for y in range(height):
            picture.put(number * pitch, y, EDGE.ljust(pitch), Ink(card.colour, tint))
        picture.put(number * pitch + 1, 0, card.glyph[: pitch - 1], Ink(card.colour, tint))
    picture.width = min(len(cards), room // pitch) * pitch
    return picture


def _outline(text: str, width: int, height: int, marks: Marks) -> Picture:
    """An empty place, with its words one under another."""
    picture, inner, lines = Picture(), width - 2, text.split()[: height - 2]
    ink = ACCENT if marks.cursor or marks.offered or marks.picked else DIM
    top, side, bottom = ("╔═╗", "║", "╚═╝") if marks.cursor else ("╭─╮", "│", "╰─╯")
    above = [""] * ((height - 2 - len(lines)) // 2)
    for y, line in enumerate([*above, *lines, *[""] * height][: height - 2], 1):
        picture.put(0, y, side + line[:inner].center(inner) + side, ink)
    for y, (left, bar, right) in ((0, tuple(top)), (height - 1, tuple(bottom))):
        picture.put(0, y, left + bar * inner + right, ink)
    return picture
