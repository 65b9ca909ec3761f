"""A squared pile: only its top card shows. With `columns`, a family of them is a grid."""

from __future__ import annotations

from cardtable.rules import Zone
from cardtable.ui.draw.picture import Picture
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import each_pile, fill_in
from cardtable.ui.table.scene import Scene


def draw(scene: Scene, area: Area) -> Picture:
    """Each zone's top card."""
    return each_pile(scene, area, _pile, besides=lambda *_: None)


def _pile(scene: Scene, area: Area, zone: Zone) -> Picture:
    return scene.top(zone, fill_in(area.empty, zone))
