"""Memory's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.matching import Pairing
from cardtable.kit.options import Options, option


class HouseRules(Options):
    cards: Literal[12, 16, 24, 36, 52] = option(
        52, "How many cards are laid out.", label="Lay out", unit="cards"
    )
    pairing: Pairing = option(
        "rank",
        "A pair shares a rank, or both a rank and a colour.",
        label="A pair has",
        words={"rank": "the same rank", "colour": "the same rank and colour"},
    )
    match_again: bool = option(
        True,
        "After finding a pair, you go again.",
        label="After finding a pair",
        words={False: "your turn ends", True: "you go again"},
        when={"seats": range(2, 7)},
    )
    reveal_seconds: int = option(
        0,
        "How long you may look at two cards that do not match.",
        0,
        10,
        label="A miss stays face up for",
        words={0: "as long as you like"},
        unit="seconds",
    )
