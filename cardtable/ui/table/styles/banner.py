"""A pile's top card as a placard, `width` cells wide: its name, huge if that is one letter."""

from __future__ import annotations

from string import ascii_uppercase

from cardtable.rules import BACK, Zone
from cardtable.ui.draw.cards import EDGE, LARGE
from cardtable.ui.draw.picture import DIM, Ink, Picture, Spot, centred, column, label, wrap
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import each_pile
from cardtable.ui.table.scene import Scene

# Five rows for each letter. A row is a base-32 digit, whose five bits are its dots.
_DOTS = (
    "ehvhh uhuhu fgggf uhhhu vgugv vgugg fgjhf hhvhh v444v 722ic hisih ggggv hrlhh"
    " hpljh ehhhe uhugg ehlid uhuih fge1u v4444 hhhhe hhha4 hhlrh ha4ah ha444 v248v"
)
_FONT = dict(zip(ascii_uppercase, _DOTS.split(), strict=True))


def draw(scene: Scene, area: Area) -> Picture:
    """Each zone's top card."""
    return each_pile(scene, area, _placard)


def _placard(scene: Scene, area: Area, zone: Zone) -> Picture:
    width, height = max(area.width, 14), scene.shape.height
    picture = Picture(width, height)
    if not zone:
        picture.paste(centred(label("empty", DIM), width), 0, height // 2)
        return picture
    card = zone.top
    back = "back" if card is BACK else "face"
    ink = Ink("back_ink", back) if card is BACK else Ink(card.colour, back, True)
    for y in range(height):
        picture.put(0, y, EDGE, Ink("back_ink" if card is BACK else "edge", back))
        picture.put(1, y, ("░" if card is BACK else " ") * (width - 1), ink)
    if card is not BACK:
        huge = card.name in _FONT and scene.shape.size == LARGE
        lines = _huge(card.name) if huge else wrap(card.name.upper(), width - 4)[:height]
        face = centred(column([label(line, ink) for line in lines]), width)
        picture.paste(face, 0, (height - face.height) // 2)
    return picture.as_spot(Spot(zone.name, len(zone) - 1))


def _huge(letter: str) -> list[str]:
    rows = (f"{int(digit, 32):05b}" for digit in _FONT[letter])
    return [row.replace("1", "██").replace("0", "  ") for row in rows]
