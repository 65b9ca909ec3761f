"""The house rules of Hidden Crown."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    setup: Literal["arrange", "random"] = option(
        "arrange",
        "Rearrange a random layout before the battle, or play it as it falls.",
        label="Your army is laid out",
        words={"arrange": "by you", "random": "at random"},
    )
    allow_retire: bool = option(
        True,
        "Retire any top card. If not, only a Wall, and only with no fighter on top.",
        label="You may retire",
        words={False: "only a Wall, as a last resort", True: "any top card"},
    )
    memory_aid: bool = option(
        False, "Survivors stay face up, and the fallen are listed.", label="Memory aid"
    )
    wins_needed: int = option(
        1, "Battles won that take the match.", 1, 3, label="First to win", unit="battles"
    )
