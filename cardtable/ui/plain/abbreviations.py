"""What a table shortens to fit the screen, written out to be read aloud."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from cardtable.rules import Game

_COMPASS = {"north", "east", "south", "west"}
_FRACTION = re.compile(r"(?<![\w/])(\d+)/(\d+)(?![\w/])")
_STAKES = re.compile(r"\b((?:blinds|bets) \d+)/")
_POINTS = re.compile(r"(?<=\d )pt(s?)\b")


class Abbreviations:
    """Writes out "NW" for a pile called north west, "a3-b4", "1/3" and "pts"."""

    def __init__(self, view: Game[Any], names: Sequence[str]) -> None:
        full = {}
        for name in view.zones:
            if set(parts := name.split("_")) <= _COMPASS:
                full["".join(part[0] for part in parts).upper()] = " ".join(parts)
        kept = " ".join(names).split()
        self._full = {short: name for short, name in full.items() if short not in kept}
        squares = "|".join(name for name in view.zones if re.fullmatch(r"[a-z]\d+", name))
        self._step = re.compile(rf"({squares or '(?!)'})[-x](?=(?:{squares}))")
        short = "|".join(map(re.escape, self._full)) or "(?!)"
        self._short = re.compile(rf"(?<![\w'])({short})(?![\w'])(?:([/+]| )(?=(?:{short})\b))?")

    def expand(self, text: str) -> str:
        """The text with each abbreviation written out."""
        joins = {"/": " or ", "+": " and ", " ": ", ", None: ""}
        text = self._short.sub(lambda found: self._full[found[1]] + joins[found[2]], text)
        text = _STAKES.sub(r"\1 and ", self._step.sub(r"\1 to ", text))
        return _POINTS.sub(r"point\1", _FRACTION.sub(r"\1 of \2", text))
