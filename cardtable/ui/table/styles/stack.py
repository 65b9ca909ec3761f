"""A squared pile: only its top card shows. With `columns`, a family of them is a grid."""

from __future__ import annotations

from cardtable.rules import Zone
from cardtable.ui.draw.picture import Picture, centred
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import each_pile, fill_in
from cardtable.ui.table.scene import Scene
from cardtable.ui.table.styles import at_full_size


def draw(scene: Scene, area: Area) -> Picture:
    """Each zone's top card."""
    return each_pile(at_full_size(scene, area), area, _pile, besides=lambda *_: None)


def _pile(scene: Scene, area: Area, zone: Zone) -> Picture:
    return centred(scene.top(zone, fill_in(area.empty, zone)), area.width)
