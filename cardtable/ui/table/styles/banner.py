"""A pile's top card as a placard, `width` cells wide: its picture and name, or one great letter."""

from __future__ import annotations

from functools import lru_cache
from string import ascii_uppercase

from cardtable.rules import BACK, Card, Zone
from cardtable.ui.draw.cards import HUGE, LARGE, LINE, Shape
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import DIM, Ink, Picture, Rect, Spot, clip, column, label, wrap
from cardtable.ui.draw.pixels import draw_pixels
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import each_pile
from cardtable.ui.table.scene import Scene
from cardtable.ui.table.styles import at_full_size

# Five rows for each letter. A row is a base-32 digit, whose five bits are its dots.
_DOTS = (
    "ehvhh uhuhu fgggf uhhhu vgugv vgugg fgjhf hhvhh v444v 722ic hisih ggggv hrlhh"
    " hpljh ehhhe uhugg ehlid uhuih fge1u v4444 hhhhe hhha4 hhlrh ha4ah ha444 v248v"
)
_FONT = dict(zip(ascii_uppercase, _DOTS.split(), strict=True))


def draw(scene: Scene, area: Area) -> Picture:
    """Each zone's top card."""
    return each_pile(at_full_size(scene, area), area, _placard)


def _placard(scene: Scene, area: Area, zone: Zone) -> Picture:
    shape = scene.shape
    tenths = 24 if shape.doubled else 15 if shape.size == HUGE else 10
    width, height = max(area.width, 14) * tenths // 10, shape.height
    picture = Picture(width, height)
    if not zone:
        picture.paste(_within(label("empty", DIM), width, height), 0, 0)
        return picture
    card = zone.top
    if card is BACK:
        for y in range(height):
            picture.put(0, y, "░" * width, Ink("back_ink", "back"))
    else:
        band = int(bool(card.gist) and shape.size > LINE)
        picture.fill(Rect(0, 0, width, height), "face")
        if band:
            picture.put(0, 0, clip(card.gist, width).center(width), Ink("face", card.colour))
        picture.paste(_face(card, shape, width, height - band), 0, band)
    return picture.as_spot(Spot(zone.name, len(zone) - 1))


@lru_cache(maxsize=16)
def _face(card: Card, shape: Shape, width: int, height: int) -> Picture:
    """A letter as large as it can be, or a picture with the card's name beside it."""
    plain = fine = _name(card, width, height)
    huge, twice = shape.size == HUGE, 1 + shape.doubled
    if shape.size >= LARGE and card.name in _FONT:
        dots = [f"{int(digit, 32):05b}" for digit in _FONT[card.name]]
        pixels = [[card.colour * int(dot) for dot in line] for line in dots]
        blocks = [line.replace("1", "██").replace("0", "  ") for line in dots]
        plain = _within(column([label(b, Ink(card.colour, "face")) for b in blocks]), width, height)
        fine = _within(_enlarged(pixels, (2 + huge) * twice, height), width, height)
    elif shape.size >= LARGE and (found := shape.deck.pixels(card, LARGE)):
        drawn = _enlarged(found, (1 + huge) * twice, height)
        rest = width - drawn.width - 2
        if max(map(cell_len, card.name.split())) <= rest - 2:
            fine = Picture()
            fine.paste(drawn, 2, 0)
            fine.paste(_name(card, rest, height), drawn.width + 2, 0)
    face = Picture()
    face.paste_either(fine, plain, 0, 0)
    return face


def _name(card: Card, width: int, height: int) -> Picture:
    lines = wrap(card.name.upper(), width - 2)[:height]
    ink = Ink(card.colour, "face", True)
    return _within(column([label(line, ink) for line in lines]), width, height)


def _enlarged(pixels: list[list[str]], times: int, height: int) -> Picture:
    """Each pixel as a square of so many a side, half way down this many rows."""
    rows = [[p for p in line for _ in range(times)] for line in pixels for _ in range(times)]
    above: list[list[str]] = [[]] * (height - (len(rows) + 1) // 2)
    picture = draw_pixels([*above, *rows], "face")
    picture.width, picture.height = len(rows[0]), height
    return picture


def _within(part: Picture, width: int, height: int) -> Picture:
    whole = Picture(width, height)
    whole.paste(part, (width - part.width) // 2, (height - part.height) // 2)
    return whole
