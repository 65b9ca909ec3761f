"""A chequered board. Each zone is a dark square, named like `c3`, and its top card is a piece."""

from __future__ import annotations

from collections import defaultdict

from cardtable.rules import Zone
from cardtable.ui.draw.cards import HUGE, LARGE, LINE, SMALL
from cardtable.ui.draw.picture import DIM, Ink, Picture, Rect, Spot
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene

SQUARE = {LINE: (5, 1), SMALL: (5, 2), LARGE: (7, 3), HUGE: (11, 5)}
MARGIN = 2


def draw(scene: Scene, area: Area) -> Picture:
    """The squares with rank 1 at the bottom. `note` is written on those that are empty."""
    places = {(ord(z.name[0]) - ord("a"), int(z.name[1:])): z for z in scene.zones(area)}
    files, ranks = max(file for file, _ in places) + 1, max(rank for _, rank in places)
    width, height = SQUARE[scene.shape.size]
    picture = Picture()
    picture.fill(Rect(MARGIN, 0, files * width, ranks * height), "face")
    for (file, rank), zone in places.items():
        scene.labelled(zone.name, Spot(zone.name))
        square = _square(scene, zone, _note(scene, area, zone), width, height)
        picture.paste(square, MARGIN + file * width, (ranks - rank) * height)
    for rank in range(ranks):
        picture.put(0, rank * height + height // 2, str(ranks - rank), DIM)
    for file in range(files):
        picture.put(MARGIN + file * width + width // 2, ranks * height, chr(ord("a") + file), DIM)
    return picture


def _note(scene: Scene, area: Area, zone: Zone) -> str:
    return " ".join(scene.lines(area.note, zone)) if area.note else ""


def _square(scene: Scene, zone: Zone, note: str, width: int, height: int) -> Picture:
    """A piece is its glyph, as a head, on a body that bears its label."""
    marks = scene.marks(zone, len(zone) - 1, whole=True)
    ground = marks.tint if marks.cursor or marks.picked else "dull"
    ground = "lit" if ground == "dull" and marks.offered and not zone else ground
    picture, middle, left = Picture(), height // 2, (width - 3) // 2
    picture.fill(Rect(0, 0, width, height), ground)
    if zone:
        piece = zone.top
        picture.put(left, middle, piece.label.rjust(2).ljust(3), Ink("face", piece.colour, True))
        if height > 1:
            picture.put(left, middle - 1, piece.glyph.center(3), Ink(piece.colour, ground))
        if height > 2:
            picture.put(left - 1, middle + 1, "▀" * 5, Ink(piece.colour, ground))
    else:
        picture.put(left, middle, note.center(3), Ink("black", ground, True))
    signs = marks.signs("▶").replace("+", "*")  # a plus would read as part of the label
    for x, sign in zip((0, width - 1), signs, strict=True):
        picture.put(x, middle, sign, Ink("black", ground, True))
    return picture.as_spot(Spot(zone.name))


def describe(scene: Scene, area: Area) -> list[str]:
    """Where each kind of piece stands, and the empty squares that are named."""
    found = defaultdict(list)
    for zone in scene.zones(area):
        note = _note(scene, area, zone)
        if zone or len(note) > 1:
            found[zone.top.name if zone else f"Square {note}"].append(zone.name)
    return [f"{what}: {', '.join(names)}" for what, names in sorted(found.items())]
