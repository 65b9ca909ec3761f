"""A pile pushed sideways: a sliver of each face-down card, and the corner of each face."""

from __future__ import annotations

from cardtable.rules import BACK, Zone, words
from cardtable.ui.draw.cards import LINE
from cardtable.ui.draw.picture import Picture
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import each_pile
from cardtable.ui.table.scene import Scene
from cardtable.ui.table.styles import at_full_size
from cardtable.ui.text.move_names import place_name


def draw(scene: Scene, area: Area) -> Picture:
    """The `last` cards of each zone. A face-down pack is a bar, to a scale that fits every card."""
    return each_pile(at_full_size(scene, area), area, _pile)


def describe(scene: Scene, area: Area) -> list[str]:
    """The size of each pile and its faces. An empty one goes unmentioned."""
    lines = []
    for zone in filter(None, scene.zones(area)):
        name = place_name(scene.view, scene.say, zone.name)
        faces = [card for card in zone[-area.last :] if card is not BACK]
        text = words("{0 card}, showing {1}" if faces else "{0 card} face down", len(zone), faces)
        lines.append(f"{name[:1].upper()}{name[1:]}: {scene.say(text)}")
    return lines


def _pile(scene: Scene, area: Area, zone: Zone) -> Picture:
    if not zone:
        return scene.top(zone, area.empty)
    shape, shown = scene.shape, range(len(zone))[-area.last :]
    if all(zone[at] is BACK for at in shown):
        most = sum(len(each) for each in scene.view.zones.values())
        shown = shown[:: -most // max(1, scene.room - shape.width)][::-1]
    sliver = 1 if shape.size == LINE or area.last == 0 else min(2, shape.size)
    if scene.crowding.tight:
        sliver = 1
    pitches = {at: sliver if zone[at] is BACK else shape.peek for at in shown}
    while scene.crowding.tight and shown[1:]:  # the oldest cards are covered altogether
        if sum(pitches[at] for at in shown[:-1]) + shape.width <= scene.room:
            break
        shown = shown[1:]
    picture, x = Picture(), 0
    for at in shown:
        pitch = pitches[at]
        picture.paste(scene.card(zone, at, shown=0 if at == shown[-1] else pitch), x, 0)
        x += pitch
    return picture
