"""The house rules of Short Fuse."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.interrupts import WindowRules
from cardtable.kit.options import option


class HouseRules(WindowRules):
    window_seconds: int = option(
        3,
        "How long you have to answer another player's move.",
        2,
        10,
        label="Time to answer",
        unit="seconds",
        when={"window": "timed"},
    )
    deal_size: int = option(
        7,
        "Cards dealt to each player, on top of their Snip.",
        4,
        7,
        label="Deal each player",
        unit="cards and a Snip",
    )
    shove_stacks: bool = option(
        True, "Shoving on a Shove hands on your unplayed turns as well.", label="Shoves add up"
    )
    sets: Literal["any", "junk_pairs"] = option(
        "any",
        "Pairs and triples of any card, or nothing but pairs of junk.",
        label="Sets you may play",
        words={"any": "pairs and triples of any card", "junk_pairs": "only pairs of junk"},
    )
    five_kinds: bool = option(
        False,
        "Five different cards buy one back from the discards.",
        label="Five kinds buy a discard",
    )
