"""What the card styles share: captions, rows of piles, and cards laid in a line."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from cardtable.rules import BACK, Zone
from cardtable.ui.draw.cards import LINE
from cardtable.ui.draw.picture import (
    ACCENT,
    DIM,
    Picture,
    Rect,
    Spot,
    column,
    flow,
    label,
    row,
    tiles,
)
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene

PileStyle = Callable[[Scene, Area, Zone], Picture]


def fill_in(text: str, zone: Zone) -> str:
    """A caption with its `{count}` and `{number}`."""
    return text.replace("{count}", str(len(zone))).replace("{number}", str(zone.number + 1))


def caption(scene: Scene, area: Area, zone: Zone) -> Picture:
    """The line under a pile: its key, its caption and its note."""
    key = scene.pointing.keys.get(zone.name, "")
    notes = scene.lines(area.note, zone) if area.note else []
    if key:
        scene.labelled(key, Spot(zone.name))
    elif "{number}" in area.caption + area.empty:
        scene.labelled(str(zone.number + 1), Spot(zone.name))
    text = " ".join(part for part in (fill_in(area.caption, zone), *notes) if part)
    parts = [label(each, ink) for each, ink in ((key, ACCENT), (text, DIM)) if each]
    return row(parts) if parts else Picture(0, 1 if area.note or area.keys else 0)


def each_pile(scene: Scene, area: Area, draw: PileStyle) -> Picture:
    """Draw every zone of an area with its caption, `columns` to a row or as many as fit."""
    zones = scene.zones(area)
    gap = 0 if scene.shape.size == LINE and not (area.caption or area.note) else 1
    across = area.columns or len(zones) or 1
    inner = replace(scene, room=(scene.room + gap) // across - gap) if across > 1 else scene
    piles = []
    for zone in zones:
        cards, words = draw(inner, area, zone), caption(scene, area, zone)
        if words.width > cards.width and len(zones) == 1:
            words.width += (words.width - cards.width) % 2  # or the pile would shift by a cell
        piles.append(column([cards, words]).as_spot(Spot(zone.name)))
    if not area.columns:
        return flow(piles, scene.room, gap) if len(piles) > 13 else row(piles, gap)
    bare = not (area.caption or area.note or area.keys)
    return tiles(piles, across, gap, 1 if bare and scene.shape.size != LINE else 0)


def lay_out(
    scene: Scene, zone: Zone, groups: Sequence[Sequence[int]], widest: int, *, lift: int = 0
) -> Picture:
    """Cards left to right, at most `widest` apart, overlapping and then wrapping to fit.

    Picked cards rise by `lift` rows. A negative position is a gap where a card was.
    """
    shape, order = scene.shape, [at for group in groups for at in group]
    breaks = {group[0] for group in groups[1:]}
    hidden = all(zone[at] is BACK for at in order if at >= 0) and Spot(zone.name, 0) not in (
        scene.pointing.offered
    )
    tightest = 1 if hidden and shape.size != LINE else shape.peek
    spare = scene.room - shape.width * (len(breaks) + 1) - len(breaks)
    pitch = max(tightest, min(widest, spare // max(1, len(order) - len(breaks) - 1)))
    rows, x = [Picture(0, shape.height + lift)], 0
    for at in order:
        if at in breaks and x:
            x = rows[-1].width + (2 if pitch > shape.width or shape.size == LINE else 1)
        if x and x + shape.width > scene.room:
            rows.append(Picture(0, shape.height + lift))
            x = 0
        raised = Spot(zone.name, at) in scene.pointing.picked
        last = at == len(zone) - 1
        card = scene.card(zone, at, whole=last) if at >= 0 else Picture(shape.width)
        rows[-1].paste(card, x, 0 if raised else lift)
        x += pitch
    return column(rows)


def card_digits(rects: Mapping[Spot, Rect], zone: str) -> dict[str, Spot]:
    """The digit for each of a zone's first ten cards, from the left."""
    cards = [spot for spot in rects if spot.name == zone and spot.at >= 0]
    return dict(zip("1234567890", sorted(cards, key=lambda spot: rects[spot].x), strict=False))
