"""A trick: each seat's card lies towards that seat, with the viewer's nearest."""

from __future__ import annotations

from cardtable.rules import Zone, words
from cardtable.ui.draw.picture import DIM, Picture, Spot, centred, clip, column, label
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene

_LEAST_WIDTH = 7


def draw(scene: Scene, area: Area) -> Picture:
    """A zone for each seat, each over its `note`, and one `caption` under them all."""
    zones = getattr(scene.view, area.zone)
    width, drop = max(scene.shape.width, _LEAST_WIDTH) + 1, scene.shape.height // 2 + 1
    mine, *others = (_place(scene, area, zones[s], width) for s in scene.view.around(scene.seat))
    # With an odd number of others, one sits straight across, so the viewer's card goes below it.
    half, facing = divmod(len(others), 2)
    picture = Picture()
    for number, place in enumerate(others):
        picture.paste(place, width * (number + (number >= half and not facing)), 0)
    picture.paste(mine, width * half, mine.height if facing else drop)
    return column([picture, label(area.caption, DIM)]) if area.caption else picture


def describe(scene: Scene, area: Area) -> list[str]:
    """Who has played what, for plain mode."""
    zones = getattr(scene.view, area.zone)
    played = [words("@0 {1}", s, zones[s]) for s in scene.view.around(scene.seat) if zones[s]]
    title = (area.caption or "this trick").capitalize()
    return [scene.say(words("{0}: {1}", title, played))] if played else []


def _place(scene: Scene, area: Area, zone: Zone, width: int) -> Picture:
    notes = scene.lines(area.note, zone) if area.note else []
    card = scene.top(zone, area.empty).as_spot(Spot(zone.name))
    return centred(column([card, *(label(clip(note, width - 1), DIM) for note in notes)]), width)
