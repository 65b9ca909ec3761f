"""The house rules of Five-Card Draw."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    betting: Literal["fixed_limit", "no_limit"] = option(
        "fixed_limit", "Bet only in fixed steps, or any amount up to your stack."
    )
    starting_chips: int = option(500, "The chips that each player sits down with.", 100, 100_000)
    forced_bets: Literal["ante", "blinds"] = option(
        "ante", "Start each pot with an ante from everyone, or with two blinds."
    )
    ante: int = option(5, "What everyone pays before each hand, unless there are blinds.", 1, 1000)
    small_bet: int = option(10, "The least bet, and the big blind if there is one.", 2, 1000, 2)
    max_draw: Literal["3", "4_with_ace", "5"] = option(
        "5", "The most cards you may draw. 4_with_ace is three, or four if you show an ace."
    )
    min_draw: int = option(0, "The fewest cards you may draw. With 1, nobody stands pat.", 0, 1)
    jacks_or_better: bool = option(
        False, "The first bet needs a pair of jacks or better. Not used with blinds."
    )
    max_hands: int = option(30, "After this many hands, the biggest stack wins.", 1, 1000)
    show_all: bool = option(False, "Beaten hands are turned over at a showdown too.")
