"""The house rules of Texas Hold'em."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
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
        "The first big blind. The small blind is half of it.",
        2,
        1000,
        2,
        label="First big blind",
        unit="chips",
    )
    ante: int = option(
        0,
        "What everyone pays into the pot before each hand.",
        0,
        100,
        label="Ante",
        words={0: "none"},
        unit="chips",
    )
    blinds_double_every: int = option(
        10,
        "How often the blinds and antes double.",
        0,
        50,
        label="Hands until blinds double",
        words={0: "they never do"},
        unit="hands",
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
    max_hands: int = option(
        200,
        "After this many hands, the biggest stack wins.",
        1,
        1000,
        label="Stop after",
        unit="hands",
    )
    show_all: bool = option(
        False,
        "Beaten hands are turned over at a showdown too.",
        label="Beaten hands",
        words={False: "may stay hidden", True: "are shown too"},
    )
