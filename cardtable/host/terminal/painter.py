"""Turns pictures into the fewest bytes that bring a far terminal up to date."""

from __future__ import annotations

from rich.color import ColorSystem

from cardtable.ui.draw.palette import Palette
from cardtable.ui.draw.picture import Changes, Picture


class Painter:
    """Remembers what the terminal shows, so pictures may be skipped without harm."""

    def __init__(self) -> None:
        self._changes = Changes()

    def forget(self) -> None:
        """The terminal may show anything, so the next picture is sent whole."""
        self._changes = Changes()

    def changes(self, picture: Picture, palette: Palette, width: int, height: int) -> str:
        """The escape codes and text that turn the last picture into this one."""
        parts = ["\x1b[0m\x1b[2J"] if self._changes.start_afresh((palette, width, height)) else []
        for y, row in self._changes.rows(picture, width, height, palette.terminal.shows_pixels):
            parts.append(f"\x1b[{y + 1};1H")
            # The palette has already reduced each colour to what this terminal has.
            parts += [
                style.render(text, color_system=ColorSystem.TRUECOLOR) if style else text
                for text, style, _ in palette.segments(*row)
            ]
        return "".join(parts)
