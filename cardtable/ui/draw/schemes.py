"""How an ink looks: in a theme's own colours, in sixteen colours, and in none."""

from __future__ import annotations

from collections.abc import Mapping

from rich.color import Color
from rich.style import Style

from cardtable.ui.draw.colours import (
    contrast,
    mid_tone,
    mid_tone_of_256,
    nearest_hue_of_256,
    nearest_of_256,
    readable,
    steps_between,
)
from cardtable.ui.draw.picture import Ink
from cardtable.ui.draw.theme import FACES, FURNITURE, PIGMENTS, PIPS, READ_TOGETHER, TERMINAL, WORDS

REVERSED = frozenset((*FACES, "accent", "warn", "text", "white", "yellow"))
"""The backgrounds that are in reverse video where there is no colour."""

_ART = frozenset((*PIGMENTS, *FURNITURE))
_KEEP_HUE = _ART | {"button", "gold"}
"""In 256 colours, the nearest to these would be red, or the same as the felt."""
_WANTED = dict.fromkeys(PIPS, 3.0) | dict.fromkeys(
    (*WORDS, "black", "white", "button_text", "felt", "bar"), 4.5
)
"""The contrast that text is given on a background for which no theme has planned."""

# Nearest-colour matching merges tints that must differ, so sixteen colours are chosen by hand.
_SIXTEEN = {
    **dict.fromkeys(("bar", "clubs", "spades", "black", "coal"), "black"),
    **dict.fromkeys(("text", "face", "back_ink", "white", "button_text"), "bright_white"),
    **dict.fromkeys(("dim", "dull", "grey"), "white"),
    **dict.fromkeys(("accent", "cursor", "skin"), "bright_yellow"),
    **dict.fromkeys(("diamonds", "hearts", "red", "back", "ruby"), "red"),
    **dict.fromkeys(("felt", "blue", "ripple"), "blue"),
    **dict.fromkeys(("yellow", "orange", "gold", "rail", "wood"), "yellow"),
    **dict.fromkeys(("sky", "water"), "cyan"),
    **dict.fromkeys(("green", "leaf"), "green"),
    **{"warn": "bright_red", "picked": "bright_cyan", "lit": "bright_green", "purple": "magenta"},
    **dict.fromkeys(("edge", "button", "brown"), "bright_black"),
}
_DARK = frozenset(("black", "bright_black", "red", "blue", "magenta"))
"""Those of the sixteen that most terminals make dark."""
_BRIGHTER = {"red": "bright_red", "blue": "bright_cyan", "magenta": "bright_magenta"}
_PALE = frozenset(
    ("bright_white", "white", "bright_yellow", "yellow", "bright_cyan", "bright_green")
)


def without_colour(ink: Ink) -> Style:
    """Cards and the cursor are in reverse video, and whatever matters less is faint."""
    faint = ink.back == "dull" or (ink.fore in ("dim", *FURNITURE) and ink.back not in REVERSED)
    heading = ink.fore in FACES and ink.back in PIPS  # a band across a card is still the card
    return Style(
        reverse=heading or ink.back in REVERSED,
        bold=ink.bold and not faint,
        dim=faint,
        underline=heading or ink.underline,
    )


def in_sixteen(ink: Ink, colours: Mapping[str, str], pixels: bool) -> Style:
    """The one scheme for all themes, except that the terminal's background is left if asked."""
    fore, back = _SIXTEEN[ink.fore], _SIXTEEN[ink.back]
    if colours[ink.back] == TERMINAL:
        unsafe = fore in _PALE or "black" in fore
        return _on_terminal(ink, "default" if unsafe and not pixels else fore)
    if pixels:
        cut_out = colours[ink.fore] == TERMINAL
        return _cut_out(back) if cut_out else Style(color=fore, bgcolor=back)
    if ink.back == "blue" and ink.fore in FACES:
        back = "cyan"  # a blue band across a card would be lost in the cloth
    if back in _DARK and fore in _DARK:
        fore = _BRIGHTER.get(fore, "white") if back in ("black", "blue") else "bright_white"
    elif back not in _DARK and (fore == back or fore in _PALE):
        fore = "black"
    # Many sixteen-colour terminals brighten bold text, which would turn black pips grey.
    return Style(color=fore, bgcolor=back, bold=ink.bold and back in _DARK, underline=ink.underline)


def in_theme(ink: Ink, colours: Mapping[str, str], pixels: bool, *, reduced: bool) -> Style:
    """The theme's colours, perhaps reduced to the nearest of 256."""

    def shown(colour: str, name: str) -> Color:
        nearest = nearest_hue_of_256 if name in _KEEP_HUE else nearest_of_256
        return Color.from_ansi(nearest(colour)) if reduced else Color.parse(colour)

    fore, back = colours[ink.fore], colours[ink.back]
    if back == TERMINAL:
        if fore == TERMINAL or ink.fore in ("text", "dim"):
            return _on_terminal(ink, "default")
        if reduced and not pixels and ink.fore in WORDS:
            return _on_terminal(ink, Color.from_ansi(mid_tone_of_256(fore)))
        return _on_terminal(ink, shown(fore if pixels else mid_tone(fore), ink.fore))
    ground = shown(back, ink.back)
    if pixels:
        cut_out = fore == TERMINAL
        return _cut_out(ground) if cut_out else Style(color=shown(fore, ink.fore), bgcolor=ground)
    fore = "#000000" if fore == TERMINAL else fore
    if ink[:2] not in READ_TOGETHER and contrast(fore, back) < _WANTED.get(ink.fore, 0):
        fore = readable(fore, back, _WANTED[ink.fore])
    colour = shown(fore, ink.fore)
    if reduced and ink.fore not in _ART:
        colour = _as_readable(fore, back, ground)
    return Style(color=colour, bgcolor=ground, bold=ink.bold, underline=ink.underline)


def _as_readable(fore: str, back: str, ground: Color) -> Color:
    """The nearest of 256 colours, pushed darker or lighter until it reads as well as before."""
    wanted = min(4.5, contrast(fore, back))
    lighter = contrast(fore, "#000000") > contrast(back, "#000000")
    for step in steps_between(fore, "#ffffff" if lighter else "#000000"):
        colour = Color.from_ansi(nearest_of_256(step))
        if contrast(colour.get_truecolor().hex, ground.get_truecolor().hex) >= wanted:
            break
    return colour


def _on_terminal(ink: Ink, fore: Color | str) -> Style:
    faint = ink.fore == "dim"
    bold = ink.bold and not faint
    return Style(color=fore, bgcolor="default", bold=bold, dim=faint, underline=ink.underline)


def _cut_out(ground: Color | str) -> Style:
    """Only reverse video can draw a block in the terminal's own background colour."""
    return Style(color=ground, bgcolor="default", reverse=True)
