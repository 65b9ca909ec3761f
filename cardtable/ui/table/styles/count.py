"""How many cards a zone holds, with a sliver of a back for each."""

from __future__ import annotations

from dataclasses import replace

from cardtable.rules import BACK, Zone
from cardtable.ui.draw.cards import EDGE, LINE
from cardtable.ui.draw.picture import Ink, Picture
from cardtable.ui.table.layout import Area
from cardtable.ui.table.name_plates import plate
from cardtable.ui.table.piles import each_pile, lay_out
from cardtable.ui.table.scene import Scene

MOST_LINES = 2


def draw(scene: Scene, area: Area) -> Picture:
    """One line for each zone. An open hand shows its cards instead, if they fit."""
    return each_pile(scene, area, _count)


def _most_lines(scene: Scene, area: Area) -> int:
    """Seats that lie one above another share the area's `lines`, name plates and all."""
    if not area.lines:
        return MOST_LINES
    return area.lines // max(1, scene.view.seats - 1) - plate(scene).height


def _count(scene: Scene, area: Area, zone: Zone) -> Picture:
    if zone and not zone.place.ordered and BACK not in zone:
        small = replace(scene, shape=scene.shape._replace(size=LINE))
        order = [at for group in scene.groups(zone) for at in group]
        faces = lay_out(small, zone, [order], small.shape.width)
        faces.spots.clear()  # it is still pointed at as one thing
        if faces.height <= _most_lines(scene, area):
            return faces
    picture, text = Picture(), f"{len(zone)} card{'' if len(zone) == 1 else 's'}"
    slivers = max(0, min(len(zone), scene.room - len(text) - 1, 26))
    x = picture.put(0, 0, EDGE * slivers, Ink("back_ink", "back"))
    picture.put(x + bool(slivers), 0, text)
    return picture
