"""An `art.toml`, checked: pictures in pixels of a theme's colours, and drawings in ASCII."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import Final, Self

from pydantic import model_validator

from cardtable import files
from cardtable.rules.phrases import clean
from cardtable.ui.draw.theme import Colours

GROUND: Final = "."
LIMITS: Final = {"large": (9, 10), "huge": (15, 18)}
"""The most pixels across and down, in each table of pictures."""
PLAIN_LIMITS: Final = (9, 5)
"""The most characters across and down, in a drawing."""
_HUGE: Final = 3  # as `cards` counts sizes, which cannot be imported from here


class Art(files.Checked):
    """Pictures by name. Each character of one is a pixel, in the colour that `inks` gives it."""

    version: int = 1
    inks: dict[str, str] = {}
    large: dict[str, str] = {}
    huge: dict[str, str] = {}
    plain: dict[str, str] = {}
    """Drawings in ASCII, for terminals that cannot show pixels."""

    def drawing(self, name: str) -> list[str]:
        """Rows of characters, with no margin. There are none if there is no drawing."""
        rows = [row.rstrip() for row in dedent(self.plain.get(name, "")).splitlines()]
        return "\n".join(rows).strip("\n").splitlines()

    def pixels(self, name: str, size: int) -> list[list[str]] | None:
        """Rows of one length, of colours' names or "" for the ground. None if there is no picture.

        A huge card with no picture of its own has the large one.
        """
        text = (self.huge.get(name) if size == _HUGE else None) or self.large.get(name)
        if not text:
            return None
        colours = {ink: files.fold(colour) for ink, colour in self.inks.items()}
        rows = text.split()
        width = max(map(len, rows))
        return [[colours.get(ink, "") for ink in row.ljust(width, GROUND)] for row in rows]

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        for ink, colour in self.inks.items():
            key = clean(f"inks.{ink}", 40)
            if len(ink) != 1 or ink == GROUND or ink.isspace():
                raise ValueError(f"{key}: name an ink with one character, not a dot or a space")
            if files.fold(colour) not in Colours.model_fields:
                advice = files.suggest(colour, Colours.model_fields)
                raise ValueError(f"{key}: a theme has no colour {clean(colour, 20)!r}; {advice}")
        for table, pictures in (("large", self.large), ("huge", self.huge)):
            for name, text in pictures.items():
                self._check_picture(clean(f"{table}.{name}", 60), text.split(), *LIMITS[table])
        for name in self.plain:
            self._check_drawing(clean(f"plain.{name}", 60), self.drawing(name), *PLAIN_LIMITS)
        return self

    def _check_drawing(self, key: str, rows: list[str], across: int, down: int) -> None:
        if not 0 < len(rows) <= down:
            raise ValueError(f"{key}: the drawing has {len(rows)} rows; it may have 1 to {down}")
        for number, row in enumerate(rows, 1):
            if not (row.isascii() and row.isprintable()):
                raise ValueError(f"{key}: row {number} must be plain ASCII, with no tabs")
            if len(row) > across:
                raise ValueError(f"{key}: row {number} is {len(row)} wide; the most is {across}")

    def _check_picture(self, key: str, rows: list[str], across: int, down: int) -> None:
        if not rows:
            raise ValueError(f"{key}: the picture is empty; draw it or take it out")
        if len(rows) > down:
            raise ValueError(f"{key}: the picture has {len(rows)} rows; the most is {down}")
        for number, row in enumerate(rows, 1):
            if len(row) > across:
                raise ValueError(f"{key}: row {number} has {len(row)} pixels; the most is {across}")
            for ink in row:
                if ink != GROUND and ink not in self.inks:
                    raise ValueError(f"{key}: row {number} uses {ink!r}; add it under [inks]")


@cache
def load_art(path: Path) -> Art:
    """The art in a file, or no pictures at all if there is no such file."""
    return files.load(Art, path) if path.exists() else Art()
