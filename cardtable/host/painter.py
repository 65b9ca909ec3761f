"""Turns pictures into the fewest bytes that bring a far terminal up to date."""

from __future__ import annotations

from rich.color import ColorSystem

from cardtable.ui.palette import Palette
from cardtable.ui.picture import Ink, Picture

_Row = tuple[list[str], list[Ink]]


class Painter:
    """Remembers what the terminal shows, so pictures may be skipped without harm."""

    def __init__(self) -> None:
        self._rows: list[_Row] = []
        self._palette: Palette | None = None

    def changes(self, picture: Picture, palette: Palette, width: int, height: int) -> str:
        """The escape codes and text that turn the last picture into this one."""
        rows, parts = picture.cells(width, height), []
        before = self._rows
        if palette is not self._palette or len(before) != height or len(before[0][0]) != width:
            before = [([], [])] * height
            parts.append("\x1b[0m\x1b[2J")
        for y, (row, old) in enumerate(zip(rows, before, strict=True)):
            if row != old:
                parts.append(f"\x1b[{y + 1};1H")
                # The palette has already reduced each colour to what this terminal has.
                parts += [
                    style.render(text, color_system=ColorSystem.TRUECOLOR) if style else text
                    for text, style, _ in palette.segments(*row)
                ]
        self._rows, self._palette = rows, palette
        return "".join(parts)
