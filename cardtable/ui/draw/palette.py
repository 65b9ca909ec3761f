"""Turns a picture's named colours and glyphs into what one terminal can show."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet
from rich.segment import ControlType, Segment
from rich.style import Style

from cardtable.ui.draw.cells import is_disputed
from cardtable.ui.draw.picture import Ink, Picture
from cardtable.ui.draw.theme import FACES, Theme, contrast

ColourDepth = Literal["true", "256", "16", "none"]
Glyphs = Literal["unicode", "console", "ascii"]


_MODERN = re.compile(
    r"\b(alacritty|contour|foot|ghostty|gnome|iterm2?|kitty|konsole|mintty|ms-terminal|putty|rio"
    r"|vscode|vte|wezterm)\b(?!-(?:8|16)color)",
    re.IGNORECASE,
)
"""Terminals with at least 256 colours whose names do not say so."""
_CUBE = (0, 95, 135, 175, 215, 255)

_ASCII = {
    **dict(
        zip("♣♦♥♠▏░▒▓█▄▀◇▲▼▶◀✓•·…×−–—’→←↑↓●○½", "CDHS|:%##_~#^v><xo.~x---'><^v@o/", strict=True)
    ),
    **dict.fromkeys("╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝", "+"),
    **dict(zip("─━═│┃║", "-==||#", strict=True)),
}
# The Linux console draws whatever its font lacks as ♦, and Debian's usual fonts lack three suits.
_CONSOLE = dict(zip("♣♦♥♠▏╭╮╰╯◇▶◀✓…━▀▄▓○½", "CDHS│┌┐└┘·><x~═~_▒o/", strict=True))
_TABLES = {"console": str.maketrans(_CONSOLE), "ascii": str.maketrans(_ASCII)}

# Nearest-colour matching merges tints that must differ, so sixteen colours are chosen by hand.
_SIXTEEN = {
    **dict.fromkeys(("felt", "bar", "edge", "clubs", "spades", "black", "gold", "green"), "black"),
    **dict.fromkeys(("text", "face", "button_text", "back_ink"), "bright_white"),
    **dict.fromkeys(("dim", "dull"), "white"),
    **dict.fromkeys(("accent", "cursor"), "bright_yellow"),
    **dict.fromkeys(("diamonds", "hearts", "red"), "red"),
    **dict.fromkeys(("button", "back", "blue"), "blue"),
    **{"warn": "bright_red", "picked": "bright_cyan", "lit": "bright_green", "purple": "magenta"},
    **dict.fromkeys(("skin", "brown", "yellow", "orange", "rail", "wood"), "yellow"),
    **{"grey": "white", "white": "bright_white", "leaf": "green", "water": "blue"},
    **dict.fromkeys(("sky", "ripple"), "cyan"),
}


@dataclass(frozen=True)
class Terminal:
    """What a terminal can show."""

    depth: ColourDepth = "true"
    glyphs: Glyphs = "unicode"

    @property
    def shows_pixels(self) -> bool:
        """Whether it has both the half blocks and the colours that pixel art needs."""
        return self.glyphs == "unicode" and self.depth != "none"

    @classmethod
    def detect(cls, environ: Mapping[str, str], utf8: bool = True) -> Terminal:
        """From the variables that the terminal set. Windows consoles set no TERM."""
        term = environ.get("TERM", "")
        depth: ColourDepth = "16"
        if environ.get("NO_COLOR") or re.match(r"vt\d", term):
            depth = "none"
        elif environ.get("COLORTERM") in ("truecolor", "24bit") or not term or "direct" in term:
            depth = "true"
        elif "256" in term or _MODERN.search(term):
            depth = "256"
        console = term.startswith(("linux", "screen.linux"))
        return cls(depth, "ascii" if not utf8 else "console" if console else "unicode")


def is_utf8(environ: Mapping[str, str]) -> bool:
    """Whether the locale allows UTF-8. With none named it does, as most terminals today do."""
    named = next((environ[k] for k in ("LC_ALL", "LC_CTYPE", "LANG") if environ.get(k)), "utf")
    return "utf" in named.lower()


class Palette:
    """Colours are reduced here, not by Rich, so each client of a host gets its own depth."""

    def __init__(self, theme: Theme, terminal: Terminal) -> None:
        self.theme = theme
        self.terminal = terminal
        self._styles: dict[Ink, Style] = {}

    def _colours(self, ink: Ink) -> tuple[Color, Color]:
        if self.terminal.depth == "16":
            return Color.parse(_SIXTEEN[ink.fore]), Color.parse(_SIXTEEN[ink.back])
        fore, back = (Color.parse(getattr(self.theme.colours, name)) for name in ink[:2])
        return _in_256(fore, back) if self.terminal.depth == "256" else (fore, back)

    def style(self, ink: Ink) -> Style:
        """The Rich style for an ink."""
        if ink not in self._styles:
            self._styles[ink] = self._make(ink)
        return self._styles[ink]

    def _make(self, ink: Ink) -> Style:
        if self.terminal.depth == "none":
            underline = ink.underline or ink.back == "cursor"
            return Style(reverse=ink.back in FACES, bold=ink.bold, underline=underline)
        # Many sixteen-colour terminals brighten bold text, which would turn black pips grey.
        bold = ink.bold and not (self.terminal.depth == "16" and ink.back in FACES)
        fore, back = self._colours(ink)
        return Style(color=fore, bgcolor=back, bold=bold, underline=ink.underline)

    def rows(self, picture: Picture, width: int, height: int) -> list[list[Segment]]:
        """A whole picture, as this terminal shows it."""
        cells = picture.cells(width, height, fine=self.terminal.shows_pixels)
        return [self.segments(*row) for row in cells]

    def segments(self, chars: list[str], inks: list[Ink]) -> list[Segment]:
        """One row of cells."""
        found, start = [], 0
        glyphs = self.terminal.glyphs
        for ink, run in groupby(inks):
            end = start + len(list(run))
            text = "".join(chars[start:end])
            text = text.translate(_TABLES[glyphs]) if glyphs in _TABLES else text
            if glyphs == "ascii" and not text.isascii():
                text = "".join(_plain(char) for char in chars[start:end])
            if glyphs != "ascii" and is_disputed(text):
                found += _pinned(chars, start, end, self.style(ink))
            else:
                found.append(Segment(text, self.style(ink)))
            start = end
        return found


def _pinned(chars: list[str], start: int, end: int, style: Style) -> list[Segment]:
    """Cells between moves of the cursor, so that the row holds however wide they come out."""

    def go_to(column: int) -> Segment:
        return Segment(f"\x1b[{column + 1}G", None, [(ControlType.CURSOR_MOVE_TO_COLUMN, column)])

    found = [Segment(" " * (end - start), style)]
    for word in re.finditer(r"[^ ]+", "".join(cell[:1] or "_" for cell in chars[start:end])):
        at, stop = start + word.start(), start + word.end()
        found += [go_to(at), Segment("".join(chars[at:stop]), style)]
    return [*found, go_to(end)]


def _in_256(fore: Color, back: Color) -> tuple[Color, Color]:
    """The nearest colours, with the text pushed darker or lighter until it is as readable."""
    text, ground = fore.get_truecolor(), back.get_truecolor()
    wanted = min(4.5, contrast(text.hex, ground.hex))
    back = _nearest(ground)
    limit = ColorTriplet(*[255 if sum(text) > sum(ground) else 0] * 3)
    for tenths in range(11):
        fore = _nearest(blend_rgb(text, limit, tenths / 10))
        if contrast(fore.get_truecolor().hex, back.get_truecolor().hex) >= wanted:
            break
    return fore, back


def _nearest(colour: ColorTriplet) -> Color:
    """Rich's own reduction takes the cube's levels as even, which turns dark colours bright."""
    # The cube has nothing between 0 and 95, so a dark colour keeps only its leading hue.
    parts = [0 if max(colour) < 140 and part < 0.75 * max(colour) else part for part in colour]
    red, green, blue = (min(range(6), key=lambda n: abs(_CUBE[n] - part)) for part in parts)
    grey = max(0, min(23, round((sum(colour) / 3 - 8) / 10)))
    if max(colour) - min(colour) < 32:
        return Color.from_ansi(232 + grey if 4 < sum(colour) / 3 < 246 else 231 if grey else 16)
    return Color.from_ansi(16 + 36 * red + 6 * green + blue)


def _plain(cell: str) -> str:
    """One cell in ASCII: an accent is dropped, and anything else becomes a question mark."""
    import unicodedata

    base = unicodedata.normalize("NFKD", _ASCII.get(cell, cell))[:1]
    return base if base and base.isascii() else "?"
