"""A trick: each seat's card lies towards that seat, with the viewer's nearest."""

from __future__ import annotations

from cardtable.rules import Zone, words
from cardtable.ui.draw.cards import LINE
from cardtable.ui.draw.picture import DIM, Picture, Spot, centred, clip, column, label, row
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene

_LINE_WIDTH = 6
"""The room for a card of one line, which is enough for a name beneath it."""


def draw(scene: Scene, area: Area) -> Picture:
    """A zone for each seat, each over its `note`, and one `caption` under them all."""
    zones = getattr(scene.view, area.zone)
    if area.columns == 1:
        return _listed(scene, area, [zones[seat] for seat in scene.view.around(scene.seat)])
    width = (_LINE_WIDTH if scene.shape.size == LINE else scene.shape.width) + 1
    drop = scene.shape.height // 2 + 1
    mine, *others = (_place(scene, area, zones[s], width) for s in scene.view.around(scene.seat))
    # With an odd number of others, one sits straight across, so the viewer's card goes below it,
    # and the two outermost cards lie halfway down, towards the ends of the table.
    half, facing = divmod(len(others), 2)
    picture = Picture()
    for number, place in enumerate(others):
        at_end = facing and half and number in (0, len(others) - 1)
        x = width * (number + (number >= half and not facing))
        picture.paste(place, x, mine.height // 2 if at_end else 0)
    picture.paste(mine, width * half, mine.height if facing else drop)
    return column([picture, label(area.caption, DIM)]) if area.caption else picture


def describe(scene: Scene, area: Area) -> list[str]:
    """Who has played what, for plain mode."""
    zones = getattr(scene.view, area.zone)
    played = [words("@0 {1}", s, zones[s]) for s in scene.view.around(scene.seat) if zones[s]]
    title = (area.caption or "this trick").capitalize()
    return [scene.say(words("{0}: {1}", title, played))] if played else []


def _listed(scene: Scene, area: Area, zones: list[Zone]) -> Picture:
    """A row for each seat's card and its note, under the caption, in `width` cells."""
    rows = [label(area.caption, DIM)]
    for zone in zones:
        card = scene.top(zone, area.empty).as_spot(Spot(zone.name))
        note = " ".join(scene.lines(area.note, zone) if area.note else [])
        rows.append(
            row([card, label(clip(note, (area.width or scene.room) - card.width - 1), DIM)])
        )
    picture = column(rows, centre=False)
    picture.width = max(picture.width, area.width)
    return picture if any(zones) else Picture(picture.width, picture.height)


def _place(scene: Scene, area: Area, zone: Zone, width: int) -> Picture:
    notes = scene.lines(area.note, zone) if area.note else []
    card = scene.top(zone, area.empty).as_spot(Spot(zone.name))
    return centred(column([card, *(label(clip(note, width - 1), DIM) for note in notes)]), width)
