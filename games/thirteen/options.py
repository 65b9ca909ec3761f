"""Thirteen's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    bombs: Literal["off", "standard", "southern"] = option(
        "standard", "Whether quads and pair runs chop twos; southern bombs also chop lesser bombs."
    )
    bomb_after_pass: bool = option(False, "Having passed, you may still bomb twos or a bomb.")
    instant_wins: Literal["off", "basic", "full"] = option(
        "off", "Four twos or 3 to ace win as dealt; full adds hands rich in pairs or triples."
    )
    pass_locks: bool = option(True, "A pass puts you out until the cards are cleared.")
    must_include_lowest: bool = option(True, "The opening lead has to use the lowest card dealt.")
    later_lead: Literal["winner", "lowest"] = option(
        "winner", "Who opens the later hands: the last winner, or whoever has the lowest card."
    )
    play_on: bool = option(True, "After someone goes out, the rest play on for their places.")
    twos_in_runs: bool = option(False, "A run of single cards may end ace, two.")
    direction: Literal["clockwise", "counter"] = option("clockwise", "Which way the turn passes.")
    hands: int = option(1, "How many hands make a game.", 1, 20)
