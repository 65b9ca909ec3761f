"""A chequered board. Each zone is a dark square, named like `c3`, and its top card is a piece."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

from cardtable.rules import Card, Zone
from cardtable.ui.draw.cards import HUGE, LARGE, LINE, SMALL, Shape
from cardtable.ui.draw.picture import Ink, Picture, Rect, Spot, clip, wrap
from cardtable.ui.draw.pixels import draw_pixels
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene

SQUARE = {LINE: (7, 1), SMALL: (5, 2), LARGE: (7, 3), HUGE: (11, 5)}
MARGIN = 2
FRAME = Ink("white", "rail")


def draw(scene: Scene, area: Area) -> Picture:
    """The squares with rank 1 at the bottom. `note` is written on those that are empty.

    The squares that `text` names are a path. They are coloured, and its piece has a star.
    """
    places = {(ord(z.name[0]) - ord("a"), int(z.name[1:])): z for z in scene.zones(area)}
    files, ranks = max(file for file, _ in places) + 1, max(rank for _, rank in places)
    width, height = SQUARE[scene.shape.size]
    path = scene.lines(area.text) if area.text else []
    picture = Picture()
    top = int(scene.shape.size >= LARGE)
    picture.fill(Rect(0, 0, files * width + 2 * MARGIN, top + ranks * height + 1), FRAME.back)
    picture.fill(Rect(MARGIN, top, files * width, ranks * height), "face")
    for (file, rank), zone in places.items():
        scene.labelled(zone.name, Spot(zone.name))
        square = _square(scene, zone, _note(scene, area, zone), path)
        picture.paste(square, MARGIN + file * width, top + (ranks - rank) * height)
    for rank in range(ranks):
        picture.put(0, top + rank * height + height // 2, str(ranks - rank), FRAME)
    for file in range(files):
        x = MARGIN + file * width + width // 2
        picture.put(x, top + ranks * height, chr(ord("a") + file), FRAME)
    return picture


def _note(scene: Scene, area: Area, zone: Zone) -> str:
    return " ".join(scene.lines(area.note, zone)) if area.note else ""


def _square(scene: Scene, zone: Zone, note: str, path: list[str]) -> Picture:
    """Signs go in the top corners, where they cover no word."""
    width, height = SQUARE[scene.shape.size]
    marks = scene.marks(zone, len(zone) - 1, whole=True)
    ground = marks.tint if marks.cursor or marks.picked else "dull"
    ground = "lit" if ground == "dull" and marks.offered and not zone else ground
    ground = "sky" if ground == "dull" and zone.name in path else ground
    picture, ink = Picture(), Ink("black", ground, True)
    picture.fill(Rect(0, 0, width, height), ground)
    first = "▶" if marks.cursor else "✓" if marks.picked else "•" if marks.offered else ""
    starred = marks.lit or marks.fresh or (zone and zone.name in path[-1:])
    second = "✓" if marks.cursor and marks.picked else "*" if starred else ""
    if zone:
        picture.paste(_piece(zone.top, scene.shape, width, height, ground), 0, 0)
    else:
        lines = wrap(note, width)[-max(1, height - bool(first or second)) :]
        for y, line in enumerate(lines, (height - len(lines) + 1) // 2):
            picture.put(0, y, line.center(width), ink)
    picture.put(0, 0, first, ink)
    picture.put(width - 1, 0, second, ink)
    return picture.as_spot(Spot(zone.name))


@lru_cache(maxsize=64)
def _piece(piece: Card, shape: Shape, width: int, height: int, ground: str) -> Picture:
    """A piece is its picture, or else its glyph, on a base that bears its word."""
    picture, room = Picture(), height - 1
    base = min(width - 2 * (not room), max(5, shape.corner))
    word = clip(piece.label, base).center(base)
    picture.put((width - base) // 2, room, word, Ink("face", piece.colour, True))
    if room:
        plain = fine = Picture()
        plain.put(0, room - 1, piece.glyph.center(width), Ink(piece.colour, ground))
        pixels = shape.deck.pixels(piece, shape.size) if shape.size >= LARGE else None
        if pixels and len(pixels) <= 2 * room and len(pixels[0]) <= width:
            fine, above = Picture(), [[""]] * (2 * room - len(pixels))
            fine.paste(draw_pixels([*above, *pixels], ground), (width - len(pixels[0])) // 2, 0)
        picture.paste_either(fine, plain, 0, 0)
    return picture


def describe(scene: Scene, area: Area) -> list[str]:
    """Where each kind of piece stands, and the empty squares that are named."""
    found = defaultdict(list)
    for zone in scene.zones(area):
        note = _note(scene, area, zone)
        if zone or len(note) > 1:
            found[zone.top.name if zone else f"Marked {note}"].append(zone.name)
    return [f"{what}: {', '.join(names)}" for what, names in sorted(found.items())]
