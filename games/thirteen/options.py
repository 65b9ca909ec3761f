"""Thirteen's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    bombs: Literal["off", "standard", "southern"] = option(
        "standard",
        "Whether quads and pair runs chop twos; southern bombs also chop lesser bombs.",
        label="Bombs",
        words={"off": "none", "standard": "chop twos", "southern": "chop twos and lesser bombs"},
    )
    bomb_after_pass: bool = option(
        False,
        "Having passed, you may still bomb twos or a bomb.",
        label="Bombing after a pass",
        words={False: "not allowed", True: "allowed"},
        when={"bombs": ("standard", "southern")},
    )
    instant_wins: Literal["off", "basic", "full"] = option(
        "off",
        "Some hands are so good that they win without being played.",
        label="Hands that win as dealt",
        words={
            "off": "none",
            "basic": "four twos, or a run from 3 to ace",
            "full": "twos, runs, and many pairs or triples",
        },
    )
    pass_locks: bool = option(
        True,
        "A pass puts you out until the cards are cleared.",
        label="After passing",
        words={False: "you may play again", True: "you wait for a fresh lead"},
    )
    must_include_lowest: bool = option(
        True,
        "The opening lead has to use the lowest card dealt.",
        label="The opening lead",
        words={False: "may be anything", True: "must use the lowest card"},
    )
    later_lead: Literal["winner", "lowest"] = option(
        "winner",
        "Who opens the later hands: the last winner, or whoever has the lowest card.",
        label="Later hands are opened by",
        words={"winner": "the last winner", "lowest": "whoever has the lowest card"},
        when={"hands": range(2, 21)},
    )
    play_on: bool = option(
        True,
        "After someone goes out, the rest play on for their places.",
        label="When someone goes out",
        words={False: "the hand ends", True: "the rest play on"},
        when={"seats": (3, 4)},
    )
    twos_in_runs: bool = option(
        False,
        "A run of single cards may end ace, two.",
        label="Twos in runs",
        words={False: "not allowed", True: "allowed"},
    )
    direction: Literal["clockwise", "counter"] = option(
        "clockwise",
        "Which way the turn passes.",
        label="The turn passes",
        words={"clockwise": "to the left", "counter": "to the right"},
        when={"seats": (3, 4)},
    )
    hands: int = option(1, "How many hands make a game.", 1, 20, label="Play for", unit="hands")
