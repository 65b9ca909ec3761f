"""Hands dealt into betting boxes: each overlapped, over its total and its bet."""

from __future__ import annotations

from dataclasses import replace

from cardtable.rules import Zone
from cardtable.ui.draw.cards import LINE, SMALL
from cardtable.ui.draw.picture import DIM, STRONG, Picture, Spot, centred, column, flow, label, row
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import lay_out
from cardtable.ui.table.scene import Scene

GAP = 3


def draw(scene: Scene, area: Area) -> Picture:
    """The zones with the largest cards that fit `lines`, so that a split moves nothing else."""
    if scene.shape.size > SMALL:
        scene = replace(scene, room=max(scene.room, area.width))
    zones = scene.zones(area)
    notes = [scene.lines(area.note, zone) if area.note else [] for zone in zones]
    rows = area.lines or scene.shape.height + max(map(len, notes), default=0)
    for size in range(scene.shape.size, LINE - 1, -1):
        sized = replace(scene, shape=scene.shape._replace(size=size))
        if size > SMALL and scene.room < 2 * sized.shape.width + GAP:
            continue
        ways = [((scene.room + GAP) // len(zones) - GAP, False), (scene.room, True)]
        if size == LINE and ways[0][0] < 2 * sized.shape.width:
            ways.reverse()  # a hand reads better along a row than down a column
        tried = []
        for room, brief in ways:
            here = replace(sized, room=room)
            boxes = [_box(here, *each, brief=brief) for each in zip(zones, notes, strict=True)]
            tried.append(flow(boxes, scene.room, GAP))
            if tried[-1].height <= rows:
                return _standing(tried[-1], scene.room, rows)
    return _standing(min(tried, key=lambda each: each.height), scene.room, rows)


def _box(scene: Scene, zone: Zone, notes: list[str], *, brief: bool) -> Picture:
    """A `brief` box has all its notes on one line, if they fit."""
    shape = scene.shape
    roomy = scene.room >= 4 * shape.width
    widest = shape.width + (0 if shape.size == LINE else 1 if roomy else -1)
    cards = lay_out(scene, zone, [range(len(zone))], widest) if zone else scene.top(zone)
    lines = [label(note, DIM if number else STRONG) for number, note in enumerate(notes)]
    if brief and row(lines).width <= scene.room:
        lines = [row(lines)]
    return column([cards, *lines]).as_spot(Spot(zone.name))


def _standing(picture: Picture, width: int, rows: int) -> Picture:
    """The picture at the foot of its room."""
    whole = Picture(width, rows)
    whole.paste(centred(picture, width), 0, max(0, rows - picture.height))
    return whole
