"""Draws any game's table from its layout."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardtable.rules import Seat, seat_target
from cardtable.ui.draw.cards import LARGE, LINE, SIZES, SMALL
from cardtable.ui.draw.picture import Picture, Spot, centred, column, label, tiles
from cardtable.ui.table import name_plates
from cardtable.ui.table.layout import Area, Cell, grid_cells
from cardtable.ui.table.round_table import Sitter, draw_round_table, seat_room
from cardtable.ui.table.scene import Scene
from cardtable.ui.table.styles import style

GUTTER = 2
SEAT_WIDTH = 14
ROOM_FOR_LARGE = 25
"""The cells that a seat needs for two large cards, face up."""


class Sizes(NamedTuple):
    """Card sizes for the middle of the table, the other seats and the viewer's own."""

    middle: int
    others: int
    mine: int


def seats_of(scene: Scene, area: Area) -> Sequence[Seat]:
    """The seats that an area repeats for: all in seat order, or the others clockwise."""
    around = scene.view.around(scene.seat)
    return {"all": sorted(around), "others": around[1:]}.get(area.seats, around[:1])


def draw_grid(scene: Scene, grid: str, sizes: Sizes, size: int, height: int = 0) -> Picture:
    """Areas centred in their cells. Rows move apart when `height` leaves room."""
    scene = replace(scene, height=height) if height else scene
    cells = grid_cells(grid)
    across = len(grid.strip().splitlines()[0].split())
    down = max(cell.rows.stop for cell in cells)
    drawn: dict[Cell, Picture] = {}
    for cell in sorted(cells, key=lambda each: bool(scene.layout.areas[each.name].around)):
        here = replace(scene, room=(scene.room + GUTTER) * len(cell.columns) // across - GUTTER)
        area = scene.layout.areas[cell.name]
        if area.around and is_shown(here, area):  # it comes last, and takes the rows that are left
            rest = [(c.rows, p.height) for c, p in drawn.items() if c.rows != cell.rows]
            picture = _round_table(here, area, sizes, max(0, height - sum(_tracks(rest, down, 0))))
        else:
            picture = _draw_area(here, cell.name, area, sizes, size)
        if picture.height:
            drawn[cell] = picture
    inner = {cell: picture for cell, picture in drawn.items() if len(cell.columns) < across}
    widths = _tracks([(c.columns, p.width) for c, p in inner.items()], across, GUTTER)
    heights = _tracks([(c.rows, p.height) for c, p in drawn.items()], down, 0)
    for number in [n for n in range(down) if heights[n]][:-1][: max(0, height - sum(heights) - 1)]:
        heights[number] += 1
    block = _extent(widths, GUTTER)
    whole = Picture(max([block, *(picture.width for picture in drawn.values())]))
    for cell, picture in drawn.items():
        x = sum(width + GUTTER for width in widths[: cell.columns.start] if width)
        wide = _extent(widths[cell.columns.start : cell.columns.stop], GUTTER)
        if cell in inner:
            x += (whole.width - block) // 2 + (wide - picture.width) // 2
        else:
            x = (whole.width - picture.width) // 2
        whole.paste(picture, x, sum(heights[: cell.rows.start]))
    return whole


def _extent(tracks: Sequence[int], gap: int) -> int:
    return max(0, sum(track + gap for track in tracks if track) - gap)


def _tracks(needs: list[tuple[range, int]], count: int, gap: int) -> list[int]:
    """The least column widths, or row heights, that give every span what it needs."""
    tracks = [0] * count
    for span, need in sorted(needs, key=lambda each: len(each[0])):
        while _extent(tracks[span.start : span.stop], gap) < need:
            short = need - _extent(tracks[span.start : span.stop], gap)
            tracks[min(span, key=tracks.__getitem__)] += max(1, short // len(span))
    return tracks


def _draw_area(scene: Scene, name: str, area: Area, sizes: Sizes, size: int) -> Picture:
    if not area.zone:
        area = area.model_copy(update={"zone": name})
    if not area.seats:
        return _content(scene, area, sizes, size) if is_shown(scene, area) else Picture()
    size = sizes.mine if area.seats == "mine" else sizes.others
    seats = [seat for seat in seats_of(scene, area) if is_shown(replace(scene, seat=seat), area)]
    if not seats:
        return Picture()
    if area.plate == "left":
        return _seat_rows([replace(scene, seat=seat) for seat in seats], area, sizes, size)
    across = area.columns or max(1, (scene.room + 1) // ((area.width or SEAT_WIDTH) + 1))
    across = -(-len(seats) // -(-len(seats) // across))  # even rows: 3 and 3, not 5 and 1
    room = (scene.room + 1) // across - 1
    inner = area.model_copy(update={"columns": 0, "width": 0})
    places = []
    for seat in seats:
        here = replace(scene, seat=seat, room=room)
        parts = [_content(here, inner, sizes, size)]
        if area.plate != "none":
            parts.insert(area.plate == "below", name_plates.plate(here))
        place = column(parts)
        if area.plate != "none":
            place.as_spot(Spot(seat_target(seat)))
        places.append(centred(place, min(room, 26) if across > 1 else 0))
    return tiles(places, across)


def _round_table(scene: Scene, table: Area, sizes: Sizes, height: int) -> Picture:
    """Each seat takes the first of the areas in `around` that is shown for it."""
    sitters: dict[Seat, Sitter] = {}
    # Huge backs would crowd the table, and large cards in its middle are not worth its rail.
    theirs = min(max(sizes.others, SMALL if sizes.middle > SMALL else LINE), LARGE)
    if table.house and seat_room(scene, table) < ROOM_FOR_LARGE:
        theirs = min(theirs, SMALL)
    for name in table.around:
        area = scene.layout.areas[name]
        inner = area.model_copy(update={"zone": area.zone or name, "columns": 0, "width": 0})
        for seat in seats_of(scene, area):
            own = seat == scene.seat
            held = own and area.plate != "below"
            room = max(area.width, seat_room(scene, table))
            if area.seats == "mine":
                room = scene.room if held else scene.room * 3 // 5
            elif own and table.house and scene.view.seats <= (3 if scene.room > 80 else 1):
                room = scene.room // (2 if scene.view.seats == 1 else 3)
            here = replace(scene, seat=seat, room=room)
            if seat not in sitters and is_shown(here, area):
                cards = _content(here, inner, sizes, sizes.mine if own else theirs)
                sitters[seat] = Sitter(cards, held)

    def middle(room: int) -> Picture:
        return _content(replace(scene, room=room), table, sizes, sizes.middle)

    sized = replace(scene, shape=scene.shape._replace(size=theirs))
    return draw_round_table(sized, table, sitters, middle, height)


def _seat_rows(scenes: Sequence[Scene], area: Area, sizes: Sizes, size: int) -> Picture:
    """One row a seat, with names, standings and cards each in a column."""
    across = area.columns or 1
    tags = [name_plates.name_tag(scene) for scene in scenes]
    notes = [label(name_plates.standing(scene)) for scene in scenes]
    first = max(tag.width for tag in tags) + 1
    second = first + max(area.width, *(note.width for note in notes)) + 1
    room = (scenes[0].room + GUTTER) // across - GUTTER - second
    inner = area.model_copy(update={"columns": 0, "width": 0})
    rows = []
    for scene, tag, note in zip(scenes, tags, notes, strict=True):
        content = _content(replace(scene, room=room), inner, sizes, size)
        picture, y = Picture(), max(0, content.height - 1) // 2
        picture.paste(tag, 0, y)
        picture.paste(note, first, y)
        picture.paste(content, second, 0)
        rows.append(picture.as_spot(Spot(seat_target(scene.seat))))
    widest = max(each.width for each in rows)
    for each in rows:
        each.width = widest
    return tiles(rows, across, GUTTER)


def is_shown(scene: Scene, area: Area) -> bool:
    """Whether an area's `when` holds."""
    name = area.when.removeprefix("not ")
    return not name or bool(scene.ask(name)) == (name == area.when)


def _content(scene: Scene, area: Area, sizes: Sizes, size: int) -> Picture:
    relative = {"smaller": max(SMALL, sizes.middle - 1), "theirs": sizes.others}
    size = min(size, (SIZES | relative)[area.largest])
    if area.grid:
        return draw_grid(scene, area.grid, sizes, size)
    if area.click:
        scene.drawn.clicks.update({zone.name: area.click for zone in scene.zones(area)})
    return style(area.style)(replace(scene, shape=scene.shape._replace(size=size)), area)
