"""The house rules of Hidden Crown."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    setup: Literal["arrange", "random"] = option(
        "arrange", "Rearrange a random layout before the battle, or play it as it falls."
    )
    allow_retire: bool = option(
        True, "Retire any top card. If not, only a Wall, and only with no fighter on top."
    )
    memory_aid: bool = option(False, "Survivors stay face up, and the fallen are listed.")
    wins_needed: int = option(1, "Battles won that take the match.", 1, 3)
