"""Cards in rows, each face-down one with its number on its back, even for its owner."""

from __future__ import annotations

from cardtable.rules import BACK, TABLE, Zone, words
from cardtable.ui.draw.cards import LARGE, LINE, draw_card
from cardtable.ui.draw.pack import back_ink
from cardtable.ui.draw.picture import Ink, Picture, Spot, centred
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene


def draw(scene: Scene, area: Area) -> Picture:
    """The area's cards, `columns` to a row, in at least `lines` rows and `width`."""
    shape, cards = scene.shape, _cards(scene, area)
    across, gap = area.columns or len(cards) or 1, int(shape.size != LINE)
    squeezed = (scene.room - shape.width) // max(1, min(across, len(cards)) - 1)
    wide = max(shape.width * 2 // 3 + 1, min(shape.width + gap, squeezed))
    picture = Picture(0, max(0, area.lines * (shape.height + gap) - gap))
    for index, (zone, at) in enumerate(cards):
        y, x = divmod(index, across)
        shown = 0 if x == across - 1 or index == len(cards) - 1 or wide > shape.width else wide
        card = _card(scene, zone, at, index + 1, shown)
        picture.paste(card, x * wide, y * (shape.height + gap))
    return centred(picture, area.width)


def describe(scene: Scene, area: Area) -> list[str]:
    """Whose cards they are, each face with its number, and the numbers that are face down."""
    cards = list(enumerate(_cards(scene, area), 1))
    if not cards:
        return []
    down = " ".join(str(n) for n, (zone, at) in cards if not zone.is_up(at))
    parts = [f"face down at {down}"] if down else []
    parts += [f"{n} is {zone[at]}" for n, (zone, at) in cards if zone.is_up(at)]
    owner = scene.zones(area)[0].owner
    whose = "Cards" if owner == TABLE else scene.say(words("@0's numbered cards", owner))
    return [f"{whose}: {'; '.join(parts)}."]


def _cards(scene: Scene, area: Area) -> list[tuple[Zone, int]]:
    return [(zone, at) for zone in scene.zones(area) for at in range(len(zone))]


def _card(scene: Scene, zone: Zone, at: int, number: int, shown: int) -> Picture:
    shape, alone = scene.shape, len(zone) == 1
    marks, picture = scene.marks(zone, at, whole=alone), Picture()
    scene.labelled(str(number), Spot(zone.name) if alone else Spot(zone.name, at))
    if zone.is_up(at):
        picture.paste(draw_card(zone[at], shape, marks, shown), 0, 0)
    else:
        picture.paste(draw_card(BACK, shape, marks._replace(fresh=False, lit=False), shown), 0, 0)
        ink = Ink("black", marks.tint) if shape.size >= LARGE else back_ink(marks.tint)
        text = str(number).center(3)
        across = shape.width if shape.size >= LARGE else shown or shape.width  # over the jewel
        x = (across - len(text) + 1) // 2
        picture.put(x, shape.height // 2, text, ink._replace(bold=True))
    picture.as_spot(Spot(zone.name, at))
    return picture.as_spot(Spot(zone.name)) if alone else picture
