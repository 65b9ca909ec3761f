"""The house rules of Short Fuse."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.interrupts import WindowRules
from cardtable.kit.options import option


class HouseRules(WindowRules):
    window_seconds: int = option(3, "How long the clock runs when windows are timed.", 2, 10)
    deal_size: int = option(7, "Cards dealt to each player, on top of their Snip.", 4, 7)
    shove_stacks: bool = option(True, "Shoving on a Shove hands on your unplayed turns as well.")
    sets: Literal["any", "junk_pairs"] = option(
        "any", "Pairs and triples of any card, or nothing but pairs of junk."
    )
    five_kinds: bool = option(False, "Five different cards buy one back from the discards.")
