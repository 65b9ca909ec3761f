"""How many cards a zone holds, with a sliver of a back for each."""

from __future__ import annotations

from cardtable.rules import Zone
from cardtable.ui.draw.cards import EDGE
from cardtable.ui.draw.picture import Ink, Picture
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import each_pile
from cardtable.ui.table.scene import Scene


def draw(scene: Scene, area: Area) -> Picture:
    """One line for each zone."""
    return each_pile(scene, area, _count)


def _count(scene: Scene, area: Area, zone: Zone) -> Picture:
    picture, text = Picture(), f"{len(zone)} card{'' if len(zone) == 1 else 's'}"
    slivers = max(0, min(len(zone), scene.room - len(text) - 1, 26))
    x = picture.put(0, 0, EDGE * slivers, Ink("back_ink", "back"))
    picture.put(x + bool(slivers), 0, text)
    return picture
