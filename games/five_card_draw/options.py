"""The house rules of Five-Card Draw."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option
from cardtable.kit.poker.freezeout import max_hands_option, show_all_option


class HouseRules(Options):
    betting: Literal["fixed_limit", "no_limit"] = option(
        "fixed_limit",
        "Bet only in fixed steps, or any amount up to your stack.",
        label="Betting",
        words={"fixed_limit": "fixed limit", "no_limit": "no limit"},
    )
    starting_chips: int = option(
        500,
        "The chips that each player sits down with.",
        100,
        100_000,
        label="Start with",
        unit="chips",
    )
    forced_bets: Literal["ante", "blinds"] = option(
        "ante",
        "Start each pot with an ante from everyone, or with two blinds.",
        label="Each pot starts with",
        words={"ante": "an ante from everyone", "blinds": "two blinds"},
    )
    ante: int = option(
        5,
        "What everyone pays before each hand.",
        1,
        1000,
        label="Ante",
        unit="chips",
        when={"forced_bets": "ante"},
    )
    small_bet: int = option(
        10,
        "The least bet, and the big blind if there is one.",
        2,
        1000,
        2,
        label="Smallest bet",
        unit="chips",
    )
    max_draw: Literal["3", "4_with_ace", "5"] = option(
        "5",
        "The most cards you may draw.",
        label="Draw at most",
        words={"3": "3 cards", "4_with_ace": "3 cards, or 4 if you show an ace", "5": "5 cards"},
    )
    min_draw: int = option(
        0,
        "Whether you may keep all five cards.",
        0,
        1,
        label="Standing pat",
        words={0: "allowed", 1: "not allowed: draw at least one"},
    )
    jacks_or_better: bool = option(
        False,
        "What you must hold to make the first bet.",
        label="To open you need",
        words={False: "any hand", True: "a pair of jacks or better"},
        when={"forced_bets": "ante"},
    )
    max_hands: int = max_hands_option(30)
    show_all: bool = show_all_option()
