"""Cards side by side in the order laid: a board, a count, the `last` few of a pile."""

from __future__ import annotations

from cardtable.rules import Zone
from cardtable.ui.draw.cards import LINE, draw_gap
from cardtable.ui.draw.picture import Picture, row
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import each_pile, lay_out
from cardtable.ui.table.scene import Scene


def draw(scene: Scene, area: Area) -> Picture:
    """Each zone spread out. With `last`, outlines hold the places that are still empty."""
    return each_pile(scene, area, _spread)


def _spread(scene: Scene, area: Area, zone: Zone) -> Picture:
    gap = int(scene.shape.size != LINE)
    shown = list(range(len(zone)))[-area.last :]
    cards = lay_out(scene, zone, [shown], scene.shape.width + gap) if zone else None
    spare = [draw_gap(scene.shape)] * (area.last - max(1, len(shown)))
    return row([cards or scene.top(zone, area.empty), *spare], gap)
