"""The house rules of Texas Hold'em."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option
from cardtable.kit.poker.freezeout import max_hands_option, show_all_option

MOST_ANTE = 2000


class HouseRules(Options):
    format: Literal["tournament", "cash"] = option(
        "tournament",
        "Go out with your last chip, or buy in again and be judged by your net winnings.",
        label="Kind of game",
        words={"tournament": "a tournament", "cash": "a cash game, with rebuys"},
    )
    betting: Literal["no_limit", "fixed_limit"] = option(
        "no_limit",
        "Bet any amount up to your stack, or only in fixed steps.",
        label="Betting",
        words={"no_limit": "no limit", "fixed_limit": "fixed limit"},
    )
    starting_chips: int = option(
        1000,
        "The chips that each player sits down with.",
        100,
        100_000,
        label="Start with",
        unit="chips",
    )
    big_blind: int = option(
        10,
        "The big blind of the first hand, and the least bet.",
        2,
        1000,
        label="First big blind",
        unit="chips",
    )
    small_blind: int = option(
        0,
        "The small blind of the first hand. It may be as large as the big blind.",
        0,
        1000,
        label="First small blind",
        words={0: "half the big blind"},
        unit="chips",
    )
    ante: int = option(
        0,
        "What is paid into the pot before each hand, besides the blinds.",
        0,
        MOST_ANTE,
        label="Ante",
        words={0: "none"},
        unit="chips",
    )
    ante_from: Literal["everyone", "big_blind"] = option(
        "everyone",
        "Everyone pays the ante, or the big blind pays one for the whole table.",
        label="The ante is paid by",
        words={"everyone": "everyone", "big_blind": "the big blind alone"},
        when={"ante": range(1, MOST_ANTE + 1)},
    )
    dead_button: bool = option(
        False,
        "With a dead button, nobody skips the big blind when a player goes out.",
        label="The button",
        words={False: "always moves to a player", True: "may be dead"},
    )
    blinds_double_every: int = option(
        10,
        "How often the blinds and antes double.",
        0,
        50,
        label="Hands until blinds double",
        words={0: "they never do"},
        unit="hands",
        when={"format": "tournament"},
    )
    max_raises: int = option(
        3,
        "The most raises in a round of fixed-limit betting.",
        3,
        4,
        label="Most raises in a round",
        unit="raises",
        when={"betting": "fixed_limit"},
    )
    max_hands: int = max_hands_option(200)
    show_all: bool = show_all_option()
