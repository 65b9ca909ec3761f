"""The house rules of Texas Hold'em."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    betting: Literal["no_limit", "fixed_limit"] = option(
        "no_limit", "Bet any amount up to your stack, or only in fixed steps."
    )
    starting_chips: int = option(1000, "The chips that each player sits down with.", 100, 100_000)
    big_blind: int = option(10, "The first big blind. The small blind is half of it.", 2, 1000, 2)
    ante: int = option(0, "What everyone pays into the pot before each hand.", 0, 100)
    blinds_double_every: int = option(
        10, "Blinds and antes double after this many hands. With 0 they never rise.", 0, 50
    )
    max_raises: int = option(3, "The most raises in a round of fixed-limit betting.", 3, 4)
    max_hands: int = option(200, "After this many hands, the biggest stack wins.", 1, 1000)
    show_all: bool = option(False, "Beaten hands are turned over at a showdown too.")
