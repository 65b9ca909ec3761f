"""The list of the moves behind a hint, which lies over the table."""

from __future__ import annotations

from cardtable.play.bots.comparison import Comparison
from cardtable.rules import Move
from cardtable.ui.display.panel_place import lay_clear_of_cards
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import ACCENT, DIM, TEXT, Ink, Picture, Rect, Spot, clip, column
from cardtable.ui.table.scene import Scene
from cardtable.ui.text.move_names import move_name
from cardtable.ui.widgets import frame
from cardtable.ui.widgets.list_view import ListView

TITLE = "The moves that were weighed"
CURSOR = Ink("black", "cursor", True)
GAP = 2
ROWS_AROUND = 5
"""The two edges of the box, the heads, the note, and a long prompt's first line."""


class MoveList:
    """A comparison in words, with a cursor. Its first row is the hint."""

    def __init__(self, comparison: Comparison, scene: Scene) -> None:
        self._comparison = comparison
        self._scene = scene
        self._heads = ("Move", *comparison.heads)
        self._rows = [
            (move_name(scene.view, scene.say, row.move), *map(scene.say, row.cells))
            for row in comparison.rows
        ]
        self._list = ListView()

    @property
    def move(self) -> Move:
        """The move under the cursor."""
        return self._comparison.rows[self._list.at].move

    @property
    def name(self) -> str:
        """That move in words."""
        return self._rows[self._list.at][0]

    def press(self, key: str) -> bool:
        """Take a key; True if it chose the move under the cursor."""
        self._list.press(key, len(self._rows))
        return key in ("enter", "space")

    def point(self, spot: Spot | None) -> bool:
        """Take a click; True if it chose a move, which now has the cursor."""
        return self._list.point(spot)

    def draw(self, screen: Picture, over: Rect) -> None:
        """Lay the list on a screen, clear of the cards if there is room."""
        room = frame.panel_room(screen.width)
        widths = [max(map(cell_len, cells)) for cells in zip(self._heads, *self._rows, strict=True)]
        around = 2 + sum(width + GAP for width in widths[1:]) + len(" hint") + 3
        widths[0] = max(8, min(widths[0], room - around))

        def line(cells: tuple[str, ...], ink: Ink, mark: str = "", tag: str = "") -> Picture:
            name = clip(cells[0], widths[0])
            text = f"{mark:2}{name}{' ' * (widths[0] - cell_len(name))}"
            for cell, width in zip(cells[1:], widths[1:], strict=True):
                text += " " * (GAP + width - cell_len(cell)) + cell
            picture = Picture()
            x = picture.write(0, 0, text + " ", ink)
            picture.put(x + 1, 0, tag, ACCENT)
            return picture

        def row(at: int) -> Picture:
            ink, mark = (CURSOR, "▶") if at == self._list.at else (TEXT, "")
            return line(self._rows[at], ink, mark, "" if at else "hint")

        rows = self._list.draw(len(self._rows), widths[0] + around, over.height - ROWS_AROUND, row)
        parts = [column([line(self._heads, DIM), rows], centre=False)]
        if self._comparison.note:
            parts.append(frame.paragraph(self._comparison.note, room, DIM))
        roomy = sum(part.height + 1 for part in parts) + 3 <= over.height // 2
        shapes = (True, False) if roomy else (False,)
        boxes = [frame.box(TITLE, parts, screen.width, roomy=each) for each in shapes]
        lay_clear_of_cards(screen, boxes, over, self._scene)
