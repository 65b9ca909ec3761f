"""A run compressed to its ends: the bottom card peeps out from under the top one."""

from __future__ import annotations

from cardtable.rules import Zone
from cardtable.ui.draw.cards import SMALL, draw_card
from cardtable.ui.draw.picture import Picture, centred
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import each_pile
from cardtable.ui.table.scene import Scene


def draw(scene: Scene, area: Area) -> Picture:
    """Each zone's first and last cards."""
    return each_pile(scene, area, _pile)


def _pile(scene: Scene, area: Area, zone: Zone) -> Picture:
    shape = scene.shape
    offset = shape.peek + (shape.size == SMALL)
    top = scene.top(zone, area.empty)
    if len(zone) < 2:
        return centred(top, offset + shape.width)
    marks = scene.marks(zone, 0, whole=True)
    picture = Picture()
    picture.paste(draw_card(zone[0], shape, marks._replace(offered=False)), 0, 0)
    picture.paste(top, offset, 0)
    return picture
