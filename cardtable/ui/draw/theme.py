"""Themes as validated data."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import Annotated, Final

from pydantic import AfterValidator

from cardtable import files
from cardtable.catalog import package_folder
from cardtable.errors import Problem
from cardtable.home import Home
from cardtable.rules.phrases import clean
from cardtable.ui.draw.colours import contrast, greyed, is_dark, is_grey

DEFAULT = "felt"
TERMINAL: Final = "terminal"
"""In place of a colour, the terminal's own background."""


def _hex(text: str) -> str:
    digits = text.strip().lower().removeprefix("#")
    if digits == TERMINAL:
        raise ValueError(f'only felt and bar can be "{TERMINAL}"; write a colour like "#1a2b3c"')
    if len(digits) not in (3, 6) or digits.strip("0123456789abcdef"):
        raise ValueError(f'{clean(text, 20)!r} is not a colour; write it like "#1a2b3c"')
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _ground(text: str) -> str:
    try:
        return TERMINAL if text.strip().lower() == TERMINAL else _hex(text)
    except ValueError as error:
        raise ValueError(f'{error}, or "{TERMINAL}" for the terminal\'s own') from None


Colour = Annotated[str, AfterValidator(_hex)]
Ground = Annotated[str, AfterValidator(_ground)]


class Colours(files.Checked):
    """Every colour on the screen. One that a theme leaves out is the felt theme's."""

    felt: Ground = "#0f4a35"
    bar: Ground = "#0a2e22"
    text: Colour = "#f1f5ec"
    dim: Colour = "#a3c7b4"
    accent: Colour = "#ffd866"
    warn: Colour = "#ffb4a2"
    button: Colour = "#1f6b50"
    button_text: Colour = "#ffffff"
    face: Colour = "#fbf8ef"
    dull: Colour = "#cfd6c9"
    cursor: Colour = "#ffe27a"
    picked: Colour = "#b9e4ff"
    lit: Colour = "#c9f7b5"
    edge: Colour = "#8a8f86"
    back: Colour = "#7a2331"
    back_ink: Colour = "#f0b9bd"
    clubs: Colour = "#1b1d22"
    diamonds: Colour = "#b0131f"
    hearts: Colour = "#b0131f"
    spades: Colour = "#1b1d22"
    black: Colour = "#1b1d22"
    red: Colour = "#b0131f"
    blue: Colour = "#1348a8"
    green: Colour = "#0d5f2a"
    gold: Colour = "#734f00"
    purple: Colour = "#6b2a9c"
    skin: Colour = "#f3cba5"
    brown: Colour = "#6e4423"
    coal: Colour = "#1b1d22"
    ruby: Colour = "#b0131f"
    grey: Colour = "#9a9d98"
    white: Colour = "#ffffff"
    yellow: Colour = "#e3ab24"
    orange: Colour = "#e0762b"
    leaf: Colour = "#3f9b4b"
    sky: Colour = "#5aa7e0"
    rail: Colour = "#6a4322"
    wood: Colour = "#c9975a"
    water: Colour = "#14527a"
    ripple: Colour = "#5aa7cf"

    @property
    def all_grey(self) -> bool:
        """Whether the table and the cards have no hue."""
        seen = (self.felt, self.face, self.back, self.hearts, self.diamonds)
        return all(colour == TERMINAL or is_grey(colour) for colour in seen)

    def completed(self) -> dict[str, str]:
        """Every colour by name, with any art and furniture left out made to suit the rest."""
        colours = dict(self)
        for name in {*PIGMENTS, *FURNITURE} - self.model_fields_set:
            colour = _PALE.get(name, colours[name]) if is_dark(self.text) else colours[name]
            colours[name] = greyed(colour) if self.all_grey else colour
        return colours


class Theme(files.Checked):
    """One file in a `themes` folder; its name is the file's."""

    version: int = 1
    about: Annotated[str, AfterValidator(clean)] = ""
    colours: Colours = Colours.model_construct()


def theme_files(home: Home | None = None) -> dict[str, Path]:
    """Themes by name. The player's own replace built-in ones of the same name."""
    folders = [package_folder("cardtable.themes"), *([home.themes] if home else [])]
    paths = [path for folder in folders for path in sorted(folder.glob("*.toml"))]
    return {clean(path.stem, 30).lower(): path for path in paths}


def load_theme(name: str, home: Home | None = None) -> Theme:
    """A theme by name."""
    known = theme_files(home)
    for each, path in known.items():
        if files.fold(each) == files.fold(name):
            if path == package_folder("cardtable.themes") / f"{DEFAULT}.toml":
                # It sets no colour, and building the model's checks would slow every start.
                return Theme.model_construct(about=files.read_toml(path)["about"])
            return files.load(Theme, path)
    raise Problem(f"there is no theme called {clean(name, 30)!r}; {files.suggest(name, known)}")


FACES = ("face", "dull", "cursor", "picked", "lit")
PIPS = ("clubs", "diamonds", "hearts", "spades", "black", "red", "blue", "green", "gold", "purple")
WORDS = ("text", "dim", "accent", "warn")
PIGMENTS = ("skin", "brown", "coal", "ruby", "grey", "white", "yellow", "orange", "leaf", "sky")
FURNITURE = ("rail", "wood", "water", "ripple")
_PALE = {"rail": "#b08a5a", "wood": "#d8b27c", "water": "#b5dcee", "ripple": "#5c9fc4"}
"""The furniture for a theme whose words are dark."""
READ_TOGETHER = (
    *product(WORDS, ("felt", "bar")),
    *product(PIPS, FACES),
    ("button_text", "button"),
    ("back_ink", "back"),
)
"""Each colour of text with each background that it is drawn on."""


def weak_contrasts(colours: Mapping[str, str]) -> list[tuple[str, str, float]]:
    """The pairs of "#rrggbb" colours that fall short of WCAG's 4.5:1, with their ratios."""
    known = [(fore, back) for fore, back in READ_TOGETHER if colours[back] != TERMINAL]
    ratios = [(fore, back, contrast(colours[fore], colours[back])) for fore, back in known]
    return [each for each in ratios if each[2] < 4.5]
