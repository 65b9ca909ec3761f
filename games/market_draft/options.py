"""The house rules of Market Draft."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    rounds: int = option(3, "Rounds in a game.", 1, 3)
    passing: Literal["left", "alternate"] = option(
        "left", "Hands always go left, or go right in the second round."
    )
    score_hints: bool = option(True, "Keep a running count of every basket on the table.")
