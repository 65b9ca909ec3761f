"""A peg board: a lane for each side, out along one street and home along the next."""

from __future__ import annotations

from cardtable.kit.pegs import Board, Lane
from cardtable.rules import words
from cardtable.ui.draw.cells import cell_len, set_cell_size
from cardtable.ui.draw.picture import ACCENT, DIM, STRONG, WARN, Picture, Rect
from cardtable.ui.table.layout import Area
from cardtable.ui.table.scene import Scene

STREET = 60
_SPAN = STREET + STREET // 5 - 1
_INKS = (ACCENT, WARN, STRONG)


def draw(scene: Scene, area: Area) -> Picture:
    """The `Board` that the area's `text` gives, with a line between streets if there is room."""
    board: Board = scene.ask(area.text)
    lanes, streets = len(board.lanes), -(-(board.target - 1) // STREET)
    left = min(14, scene.room - _SPAN - 2)
    ruled = lanes * streets < 6 or scene.room > 80
    pitch = lanes + ruled
    picture = Picture()
    picture.fill(Rect(0, 0, left + _SPAN + 2, pitch * streets - ruled), "bar")
    for number, lane in enumerate(board.lanes):
        ink = _INKS[number % len(_INKS)]
        picture.put(0, number, _tag(scene, lane, left - 2), ink)
        for street in range(streets):
            picture.put(left, street * pitch + number, " ".join(["·····"] * (STREET // 5)), DIM)
        if streets > 1:
            picture.put(0, pitch + number, str(lane.front).rjust(left - 2), ink)
        for hole, sign in ((board.target, "◇"), (lane.back, "○"), (lane.front, "●")):
            street, x = _place(hole, streets)
            picture.put(left + x, street * pitch + number, sign, DIM if sign == "◇" else ink)
    if ruled and streets > 1:
        picture.put(left, lanes, "out →", DIM)
        picture.put(left + _SPAN - 6, lanes, "← home", DIM)
    for hole, name in board.lines:
        street, x = _place(hole, streets)
        x += left + (-1 if street % 2 else 1)
        for number in range(lanes):
            picture.put(x, street * pitch + number, "│", DIM)
        if ruled and streets > 1 and hole % STREET:
            picture.put(x - len(name) // 2, lanes, name, DIM)
    return picture


def describe(scene: Scene, area: Area) -> list[str]:
    """Each side's score, for plain mode."""
    board: Board = scene.ask(area.text)
    scores = ", ".join(scene.say(words("@0 {1}", lane.seats, lane.front)) for lane in board.lanes)
    return [f"Board: {scores}; first to {board.target}."]


def _tag(scene: Scene, lane: Lane, width: int) -> str:
    """A side's names, cut to share the width and set to its right."""
    share = (width + 1) // len(lane.seats) - 1
    tag = "+".join(set_cell_size(scene.say.names[seat], share).rstrip() for seat in lane.seats)
    return " " * (width - cell_len(tag)) + tag


def _place(hole: int, streets: int) -> tuple[int, int]:
    """A hole's street and column. The start and the game hole lie just off the ends."""
    street = min(max(hole - 1, 0) // STREET, streets - 1)
    along = hole - 1 - street * STREET
    x = max(-1, min(_SPAN, along + along // 5))
    return street, _SPAN - 1 - x if street % 2 else x
