"""Double Solitaire's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    mode: Literal["race", "turns"] = option("race", "Both play at once, or a draw ends your turn.")
    draw_count: Literal[1, 3] = option(3, "Cards that each draw turns onto the waste.")
    passes: int = option(0, "How often you may go through your stock; 0 sets no limit.", 0, 5)
    empty_column: Literal["king", "any"] = option("king", "Which cards can fill an empty column.")
    foundations: Literal["shared", "own"] = option(
        "shared", "Eight foundations for both, or four each."
    )
    goal: Literal["versus", "together"] = option(
        "versus", "Compete, or win together by getting all 104 cards home."
    )
    idle_limit: int = option(80, "Actions with no progress that leave a player stuck.", 30, 200)
