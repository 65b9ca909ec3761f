"""The house rules of Market Draft."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    rounds: int = option(3, "Rounds in a game.", 1, 3, label="Play for", unit="rounds")
    passing: Literal["left", "alternate"] = option(
        "left",
        "Hands always go left, or go right in the second round.",
        label="Hands are passed",
        words={"left": "always to the left", "alternate": "left, then right, then left"},
        when={"seats": range(3, 6), "rounds": (2, 3)},
    )
    score_hints: bool = option(
        True,
        "Keep a running count of every basket on the table.",
        label="Running scores",
        words={False: "hidden", True: "shown"},
    )
