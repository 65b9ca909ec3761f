"""The house rules of Kings and Queens."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    arrivals_to_win: int = option(
        2,
        "How many pieces must land on the enemy's home.",
        1,
        3,
        label="To win, bring home",
        unit="pieces",
    )
    forced_jumps: bool = option(
        True,
        "You must jump if you can. Any jump begun must be finished.",
        label="Jumping",
        words={False: "is up to you", True: "is a must"},
    )
    first: Literal["kings", "queens", "random"] = option(
        "kings",
        "The side that opens.",
        label="First to move",
        words={"kings": "the Kings", "queens": "the Queens", "random": "either, by chance"},
    )
    quiet_limit: int = option(
        60,
        "This many quiet moves in a row draw the game.",
        20,
        100,
        label="It is a draw after",
        unit="quiet moves",
    )
