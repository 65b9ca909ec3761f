"""The house rules of Intrigue."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.interrupts import WindowRules
from cardtable.kit.options import option


class HouseRules(WindowRules):
    duel_setup: Literal["deal", "draft"] = option(
        "deal",
        "With two players: deal both cards, or let each choose their first.",
        label="Your first card is",
        words={"deal": "dealt to you", "draft": "your own choice"},
        when={"seats": 2},
    )
    stall_turns: int = option(
        60,
        "The game ends after so many turns with no card lost.",
        30,
        200,
        label="Stop after",
        unit="turns with no card lost",
    )
