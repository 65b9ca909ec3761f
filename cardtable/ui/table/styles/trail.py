"""The top card of a pile, always in one place, with the `last` few smaller and to its left."""

from __future__ import annotations

from dataclasses import replace

from cardtable.rules import Zone
from cardtable.ui.draw.cards import HUGE, LARGE, SMALL
from cardtable.ui.draw.picture import Picture
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import each_pile
from cardtable.ui.table.scene import Scene
from cardtable.ui.table.styles import at_full_size


def draw(scene: Scene, area: Area) -> Picture:
    """Each zone's latest cards. Equal room is kept on the right, so the top card is central."""
    return each_pile(at_full_size(scene, area), area, _trail)


def _trail(scene: Scene, area: Area, zone: Zone) -> Picture:
    size = LARGE if scene.shape.size == HUGE else min(scene.shape.size, SMALL)
    older = replace(scene, shape=scene.shape._replace(size=size, doubled=False))
    pitch, behind = older.shape.width + 1, max(0, area.last - 1)
    picture = Picture(2 * behind * pitch + scene.shape.width)
    y = (scene.shape.height - older.shape.height) // 2
    for back in range(1, min(behind, len(zone) - 1) + 1):
        picture.paste(older.card(zone, len(zone) - 1 - back), (behind - back) * pitch, y)
    picture.paste(scene.top(zone, area.empty), behind * pitch, 0)
    return picture
