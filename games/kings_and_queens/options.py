"""The house rules of Kings and Queens."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    arrivals_to_win: int = option(2, "How many pieces must land on the enemy's home.", 1, 3)
    forced_jumps: bool = option(True, "You must jump if you can. Any jump begun must be finished.")
    first: Literal["kings", "queens", "random"] = option("kings", "The side that opens.")
    quiet_limit: int = option(60, "This many quiet moves in a row draw the game.", 20, 100)
