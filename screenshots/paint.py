"""Paints terminal output as a PNG: `tmux capture-pane -ep | python paint.py out.png`."""

from __future__ import annotations

import sys
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

CELL = (10, 20)
BLOCKS = {"▏": (0, 0, 1, 19), "█": (0, 0, 9, 19), "▀": (0, 0, 9, 9), "▄": (0, 10, 9, 19)}


@cache
def font(bold: bool) -> ImageFont.FreeTypeFont:
    """DejaVu Sans Mono, which must be installed."""
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 17)


def paint(rows: list[list[Segment]], path: Path) -> None:
    """Draw rows of styled text, a character to a cell."""
    width = max(sum(segment.cell_length for segment in row) for row in rows)
    image = Image.new("RGB", (width * CELL[0], len(rows) * CELL[1]))
    pen = ImageDraw.Draw(image)
    for number, row in enumerate(rows):
        x, y = 0, number * CELL[1]
        for text, given, _ in row:
            style = given or Style()
            fore = tuple(style.color.get_truecolor()) if style.color else (220, 220, 220)
            plain = style.bgcolor is None or style.bgcolor.is_default
            back = (0, 0, 0) if plain or not style.bgcolor else tuple(style.bgcolor.get_truecolor())
            fore, back = (back, fore) if style.reverse else (fore, back)
            end = x + cell_len(text) * CELL[0]
            pen.rectangle((x, y, max(x, end - 1), y + CELL[1] - 1), back)
            if style.underline:
                pen.line((x, y + 18, end - 1, y + 18), fore)
            for char in text:
                if box := BLOCKS.get(char):
                    pen.rectangle((x + box[0], y + box[1], x + box[2], y + box[3]), fore)
                else:
                    pen.text((x, y), char, fore, font(bool(style.bold)))
                x += cell_len(char) * CELL[0]
    image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        path, optimize=True
    )


if __name__ == "__main__":
    console = Console(width=400)
    lines = Text.from_ansi(sys.stdin.read().rstrip("\n")).split()
    paint([list(line.render(console)) for line in lines], Path(sys.argv[1]))
