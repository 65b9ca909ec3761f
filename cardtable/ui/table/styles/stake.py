"""A place at a betting table: a seat's cards, with any notes and chips beside them."""

from __future__ import annotations

from dataclasses import replace

from cardtable.rules import BACK, words
from cardtable.ui.draw.cards import LINE, draw_gap
from cardtable.ui.draw.picture import Picture, Spot
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import lay_out
from cardtable.ui.table.scene import Scene
from cardtable.ui.table.styles.chips import note_rows, notes_in_words

NOTES = 8


def draw(scene: Scene, area: Area) -> Picture:
    """Room is kept for `last` cards, so the place stays put when they are folded."""
    shape, gaps = scene.shape, max(0, area.last - 1)
    if not area.text:
        return _cards_alone(scene, area)
    spare = scene.room - NOTES - 1
    pitch = max(shape.peek, min(shape.width, (spare - shape.width) // max(1, gaps)))
    slot = shape.width + pitch * gaps
    picture = Picture(slot + 1 + NOTES, max(3, shape.height))
    notes, zones = scene.ask(area.text), scene.zones(area)
    if notes and not zones:
        picture.paste(draw_gap(shape), slot - shape.width, 0)
    for zone in zones:
        close = set(zone) == {BACK} and shape.size != LINE
        cards = lay_out(replace(scene, room=slot), zone, scene.groups(zone), 2 if close else pitch)
        picture.paste(cards.as_spot(Spot(zone.name)), slot - cards.width, 0)
    picture.paste(note_rows(scene, notes, NOTES), slot + 1, 0)
    return picture


def _cards_alone(scene: Scene, area: Area) -> Picture:
    """The cards in the middle of the room that they will need when they are shown."""
    shape, gaps = scene.shape, max(0, area.last - 1)
    pitch = max(shape.peek, min(shape.width, (scene.room - 8 - shape.width) // max(1, gaps)))
    picture = Picture(shape.width + pitch * gaps, shape.height)
    for zone in scene.zones(area):
        close = set(zone) == {BACK} and shape.size != LINE and len(zone) > 2
        here = replace(scene, room=picture.width)
        cards = lay_out(here, zone, scene.groups(zone), 2 if close else pitch)
        picture.paste(cards.as_spot(Spot(zone.name)), (picture.width - cards.width) // 2, 0)
    return picture


def describe(scene: Scene, area: Area) -> list[str]:
    """The seat's notes, and any of its cards that can be seen."""
    seen = [card for zone in scene.zones(area) for card in zone if card is not BACK]
    parts = [*notes_in_words(scene, area), *[scene.say(words("{0}", seen))] * bool(seen)]
    return [f"{scene.say.names[scene.seat]}: {', '.join(parts)}"] if parts else []
