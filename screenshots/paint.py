"""Paints terminal output as a PNG: `tmux capture-pane -ep | python paint.py out.png`."""

from __future__ import annotations

import sys
import unicodedata
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.terminal_theme import TerminalTheme
from rich.text import Text

CELL = WIDTH, HEIGHT = (10, 20)
Box = tuple[int, int, int, int]
"""Left, top, right and bottom, the last two outside."""

_NORMAL = "2e3436 cc0000 4e9a06 c4a000 3465a4 75507b 06989a d3d7cf"
_BRIGHT = "555753 ef2929 8ae234 fce94f 729fcf ad7fa8 34e2e2 eeeeec"
_SIXTEEN = [[tuple(bytes.fromhex(each)) for each in half.split()] for half in (_NORMAL, _BRIGHT)]
DARK = TerminalTheme((24, 24, 27), (220, 220, 220), *_SIXTEEN)
LIGHT = TerminalTheme((255, 255, 255), (30, 30, 30), *_SIXTEEN)

# A font's blocks and lines do not fill a cell, so these are drawn as terminals draw them.
_QUARTERS = [(x, y, x + WIDTH // 2, y + HEIGHT // 2) for y in (0, 10) for x in (0, 5)]
BLOCKS: dict[str, list[Box]] = {
    **{c: [(0, HEIGHT - HEIGHT * n // 8, WIDTH, HEIGHT)] for n, c in enumerate("▁▂▃▄▅▆▇", 1)},
    **{c: [(0, 0, WIDTH * n // 8, HEIGHT)] for n, c in enumerate("▏▎▍▌▋▊▉", 1)},
    **{"▔": [(0, 0, WIDTH, HEIGHT // 8)], "▕": [(WIDTH - WIDTH // 8, 0, WIDTH, HEIGHT)]},
    **{
        char: [box for bit, box in enumerate(_QUARTERS) if n >> bit & 1]
        for n, char in enumerate("▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", 1)
    },
}
SHADES = {"░": 64, "▒": 128, "▓": 192}
_ARMS = {"LEFT": "l", "RIGHT": "r", "UP": "u", "DOWN": "d", "HORIZONTAL": "lr", "VERTICAL": "ud"}


@cache
def font(bold: bool) -> ImageFont.FreeTypeFont:
    """DejaVu Sans Mono, which must be installed."""
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 17)


def _draw_lines(pen: ImageDraw.ImageDraw, name: list[str]) -> None:
    """A box-drawing character, from the words of its Unicode name."""
    arms = "".join(_ARMS.get(word, "") for word in name)
    if "ARC" in name:
        left, top = 4 if "r" in arms else -30, 9 if "d" in arms else -30
        right, bottom = 40 if "r" in arms else 5, 50 if "d" in arms else 10
        pen.rounded_rectangle((left, top, right, bottom), 5, outline=255, width=2)
        return
    double = [(2, 255), (0, 0)]
    for spread, shade in double if "DOUBLE" in name else [(int("HEAVY" in name), 255)]:
        left, top, right, bottom = 4 - spread, 9 - spread, 5 + spread, 10 + spread
        boxes = {
            "l": (0, top, right, bottom),
            "r": (left, top, WIDTH, bottom),
            "u": (left, 0, right, bottom),
            "d": (left, top, right, HEIGHT),
        }
        for arm in arms:
            pen.rectangle(boxes[arm], shade)


@cache
def glyph(char: str, bold: bool) -> Image.Image:
    """How much of each pixel of its cells a character covers."""
    mask = Image.new("L", (WIDTH * max(1, cell_len(char)), HEIGHT), SHADES.get(char, 0))
    pen, name = ImageDraw.Draw(mask), unicodedata.name(char, "").split()
    weights = {"LIGHT", "HEAVY", "DOUBLE"}.intersection(name)
    if char in BLOCKS:
        for left, top, right, bottom in BLOCKS[char]:
            pen.rectangle((left, top, right - 1, bottom - 1), 255)
    elif "DRAWINGS" in name and len(weights) == 1 and not {"DASH", "DIAGONAL"} & {*name}:
        _draw_lines(pen, name)
    elif char not in SHADES:
        pen.text((0, 0), char, 255, font(bold))
    return mask


def image_of(rows: list[list[Segment]], terminal: TerminalTheme = DARK) -> Image.Image:
    """Rows of styled text, a character to a cell, on a terminal with these colours of its own."""
    width = max(sum(segment.cell_length for segment in row) for row in rows)
    image = Image.new("RGB", (width * WIDTH, len(rows) * HEIGHT), terminal.background_color)
    for number, row in enumerate(rows):
        x, y = 0, number * HEIGHT
        for text, given, _ in row:
            style = Style.parse("default on default") + given
            fore = style.color.get_truecolor(terminal)
            back = style.bgcolor.get_truecolor(terminal, foreground=False)
            if style.dim:
                fore = tuple((2 * one + other) // 3 for one, other in zip(fore, back, strict=True))
            fore, back = (back, fore) if style.reverse else (fore, back)
            end = x + cell_len(text) * WIDTH
            image.paste(back, (x, y, end, y + HEIGHT))
            if style.underline:
                image.paste(fore, (x, y + HEIGHT - 2, end, y + HEIGHT - 1))
            for char in text:
                if char != " ":
                    image.paste(fore, (x, y), glyph(char, bool(style.bold)))
                x += cell_len(char) * WIDTH
    return image


def paint(rows: list[list[Segment]], path: Path, terminal: TerminalTheme = DARK) -> None:
    """Save rows of styled text as a small PNG."""
    image = image_of(rows, terminal)
    image.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        path, optimize=True
    )


if __name__ == "__main__":
    console = Console(width=400)
    lines = Text.from_ansi(sys.stdin.read().rstrip("\n")).split()
    paint([list(line.render(console)) for line in lines], Path(sys.argv[1]))
