"""The house rules of a career."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    starting_bankroll: int = option(
        500, "The chips that you come to town with.", 100, 5000, label="Start with", unit="chips"
    )
    games: Literal["mixed", "draw", "holdem"] = option(
        "mixed",
        "Each room plays its own game, or all five play the same one.",
        label="Poker played",
        words={
            "mixed": "each room's own game",
            "draw": "five-card draw in every room",
            "holdem": "hold'em in every room",
        },
    )
    tells: bool = option(
        True, "The regulars have habits that give their hands away.", label="Regulars have tells"
    )
    peeking: bool = option(
        True, "Now and then you get a risky chance to see a rival's cards.", label="Chances to peek"
    )
    keepsakes: bool = option(
        True, "You bring a watch, a ring and a chain that you can pawn.", label="Keepsakes to pawn"
    )
    sitting_hands: int = option(
        40, "The most hands in one sitting.", 10, 100, label="Longest sitting", unit="hands"
    )
