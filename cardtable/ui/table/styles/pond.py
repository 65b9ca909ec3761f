"""Face-down cards scattered on water. Each stays where it is when another is taken.

`text` names a field with each card's place number, and the pond has `columns` by `lines` places.
Beside large cards the same number of places make one row more.
"""

from __future__ import annotations

from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from cardtable.ui.draw import pack
from cardtable.ui.draw.cards import HUGE, LARGE, LINE, Marks, overhang
from cardtable.ui.draw.picture import ACCENT, DIM, Ink, Picture, Spot
from cardtable.ui.draw.pixels import draw_pixels
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene

AFLOAT = ((3, 1), (3, 2), (5, 3), (7, 5))
"""The width and height of a floating card, for each size of the table's own."""

_FISH = ("..ooo...y", ".okooo.yy", "oooooooy.", ".ooooo.yy", "..ooo...y")
_LILY = ("..w..", "lwywl", "lllll", ".ll..")
_INKS = {"o": "orange", "y": "yellow", "w": "white", "k": "black", "l": "leaf"}


class Water(NamedTuple):
    """A pond's size in cells, and the corner of each of its places, from the middle outwards."""

    width: int
    height: int
    places: tuple[tuple[int, int], ...]


def draw(scene: Scene, area: Area) -> Picture:
    """The water keeps its size as the cards go. They are a size smaller than the table's."""
    (zone,), size = scene.zones(area), scene.shape.size
    water, picture = _water(size, area.columns or 13, area.lines or 4, scene.room), Picture()
    picture.paste(_empty_pond(water.width, water.height), 0, 0)
    numbers = scene.ask(area.text) if area.text else range(len(zone))
    floating = zip(range(len(zone)), numbers, strict=False)
    for (x, y), at in sorted((water.places[n % len(water.places)], at) for at, n in floating):
        card = Picture()
        card.paste(_afloat(size, scene.marks(zone, at)._replace(offered=False)), 0, 0)
        picture.paste(card.as_spot(Spot(zone.name, at)), x, y)
    return picture.as_spot(Spot(zone.name))


def describe(scene: Scene, area: Area) -> list[str]:
    """Where the cards float makes no difference to the play."""
    return [f"{zone.name.capitalize()}: {len(zone)} face down." for zone in scene.zones(area)]


@lru_cache(maxsize=16)
def _water(size: int, across: int, down: int, room: int) -> Water:
    """The middle fills first, so that a few cards do not lie along one bank."""
    if size >= LARGE:
        across, down = -(-across * down // (down + 1)), down + 1
    (wide, high), rng = AFLOAT[size], Random(across * down)
    pitch = max(wide + 1, min(wide + 2 + 2 * (size == HUGE), (room - 6) // across))
    rise, bank = high + (size == HUGE), 1 + (size == HUGE)
    span = (across - 1) * pitch + pitch // 2 + wide
    width = max(span, min(room, span + 8 * (size + 1)))

    def remoteness(place: tuple[int, int]) -> float:
        x, y = (place[0] + 0.5) / across - 0.5, (place[1] + 0.5) / down - 0.5
        return x * x + y * y / 2 + rng.random() / 4

    def corner(x: int, y: int) -> tuple[int, int]:
        left = (width - span) // 2 + x * pitch + y % 2 * (pitch // 2)
        return left + rng.randrange(pitch - wide) - (pitch - wide > 2), bank + y * rise

    order = sorted(((x, y) for y in range(down) for x in range(across)), key=remoteness)
    height = (down - 1) * rise + high + 2 * bank
    return Water(width, height, tuple(corner(x, y) for x, y in order))


@lru_cache(maxsize=16)
def _empty_pond(width: int, height: int) -> Picture:
    """Shared, so paste it and never draw on it."""
    pixels = [[_ground(x, y, width, 2 * height) for x in range(width)] for y in range(2 * height)]
    for sprite, across, down in ((_FISH, 0.09, 0.5), (_LILY, 0.93, 0.5)):
        left, top = int(across * width) - len(sprite[0]) // 2, int(down * 2 * height) - 2
        for y, line in enumerate(sprite if height > 6 else (), top):
            for x, ink in enumerate(line, left):
                pixels[y][x] = _INKS.get(ink, pixels[y][x])
    fine, plain, picture = draw_pixels(pixels, "felt"), Picture(width, height), Picture()
    rng = Random(width)
    for y in range(height):
        wet = [x for x in range(width) if pixels[2 * y][x] and pixels[2 * y + 1][x]] or [0]
        for x in range(wet[0] + rng.randrange(2, 8), wet[-1] - 3, 9):
            ripple = "~" * rng.randint(1, 3)
            plain.put(x, y, ripple, Ink("ripple"))
            under = {*pixels[2 * y][x : x + 3], *pixels[2 * y + 1][x : x + 3]}
            fine.put(x, y, ripple if under == {"water"} else "", Ink("ripple", "water"))
        if 0 < y < height - 1:
            plain.put(wet[0], y, "(", DIM)
            plain.put(wet[-1], y, ")", DIM)
        else:
            plain.put(width // 8, y, "~" * (width - 2 * (width // 8)), Ink("ripple"))
    plain.put(width // 16, height // 2, "<><", Ink("accent"))
    picture.paste_either(fine, plain, 0, 0)
    return picture


def _ground(x: int, y: int, across: int, down: int) -> str:
    """Water inside a grassy bank, whose shape lies between an oval and a rectangle."""

    def within(depth: float) -> bool:
        along, up = abs(2 * x + 1 - across), abs(2 * y + 1 - down)
        return (along / (across - 3 * depth)) ** 5 + (up / (down - 2 * depth)) ** 3 <= 1

    return "water" if within(1) else "leaf" if within(0) else ""


@cache
def _afloat(size: int, marks: Marks) -> Picture:
    (width, height), picture = AFLOAT[size], Picture()
    if size >= LARGE:
        picture.paste(pack.draw_back(width, height, width, marks.tint), 0, 0)
        overhang(picture, width, height // 2, marks.sign("◀"), ACCENT)
        return picture
    ink = Ink("black", marks.tint, True) if marks.lifted else Ink("back_ink", "back")
    sign = marks.sign("▲") if marks.lifted else ""
    fine, plain = Picture(), Picture()
    solid = ["▓▓▓", f"▓{sign or '▓'}▓"][-height:]  # in plain text, an outline is lost among ripples
    outline = [f"░{sign or '░'}░"] if size == LINE else ["╭─╮", f"╰{sign or '─'}╯"]
    for y in range(height):
        fine.put(0, y, outline[y], ink)
        plain.put(0, y, solid[y], ink)
    picture.paste_either(fine, plain, 0, 0)
    return picture
