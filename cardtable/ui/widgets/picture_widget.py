"""The one Textual widget, which shows a picture."""

from __future__ import annotations

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from cardtable.ui.draw.palette import Palette
from cardtable.ui.draw.picture import Changes, Picture, cells_of


class PictureWidget(Widget, inherit_css=False):
    """Keeps a strip for each row, and repaints only the rows that changed."""

    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._changes = Changes()
        self._strips: list[Strip] = []

    def show(self, picture: Picture, palette: Palette, width: int, height: int) -> None:
        """Take a new picture."""
        if self._changes.start_afresh((palette, width, height)):
            self._strips = [Strip.blank(width)] * height
        for y, line in self._changes.lines(picture, height, palette.terminal.shows_pixels):
            self._strips[y] = Strip(palette.segments(*cells_of(line, width)), width)
            self.refresh(Region(0, y, width, 1))

    def render_lines(self, crop: Region) -> list[Strip]:
        """The strips as they are: the palette has done all that Textual's styling would."""
        return [
            self._strips[y].crop_extend(crop.x, crop.right, None)
            if y < len(self._strips)
            else Strip.blank(crop.width)
            for y in crop.line_range
        ]
