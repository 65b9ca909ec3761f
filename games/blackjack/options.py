"""Blackjack's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    mode: Literal["house", "head_to_head"] = option(
        "house",
        "Everyone plays the house, or two play each other.",
        label="Play against",
        words={"house": "the house", "head_to_head": "each other"},
    )
    decks: int = option(
        6,
        "Packs shuffled together in the shoe.",
        1,
        8,
        label="The shoe holds",
        unit="packs",
        when={"mode": "house"},
    )
    starting_chips: int = option(
        500, "Chips that each player begins with.", 100, 10_000, label="Start with", unit="chips"
    )
    rounds: int = option(
        20, "The game stops after this many rounds.", 1, 200, label="Stop after", unit="rounds"
    )
    natural_pays: Literal["3:2", "6:5", "1:1"] = option(
        "3:2",
        "What 21 in two cards wins.",
        label="A natural pays",
        words={"3:2": "3 to 2", "6:5": "6 to 5", "1:1": "even money"},
        when={"mode": "house"},
    )
    hit_soft_17: bool = option(
        False,
        "The dealer takes another card on a soft 17.",
        label="On soft 17 the dealer",
        words={False: "stands", True: "hits"},
        when={"mode": "house"},
    )
    double_on: Literal["any", "9-11", "10-11", "none"] = option(
        "any",
        "Which two-card hands may double. The totals are hard ones.",
        label="Doubling",
        words={
            "any": "on any two cards",
            "9-11": "on 9, 10 or 11",
            "10-11": "on 10 or 11",
            "none": "never",
        },
        when={"mode": "house"},
    )
    double_after_split: bool = option(
        True,
        "A hand that came from a split may double.",
        label="Doubling after a split",
        words={False: "not allowed", True: "allowed"},
        when={"mode": "house", "double_on": ("any", "9-11", "10-11"), "max_hands": (2, 3, 4)},
    )
    max_hands: int = option(
        4,
        "The most hands that splitting can make.",
        1,
        4,
        label="Split into at most",
        words={1: "one hand: no splitting"},
        unit="hands",
        when={"mode": "house"},
    )
    resplit_aces: bool = option(
        False,
        "A split ace that draws an ace may split again.",
        label="Splitting aces again",
        words={False: "not allowed", True: "allowed"},
        when={"mode": "house", "max_hands": (3, 4)},
    )
    insurance: bool = option(
        True,
        "Insurance is offered when the dealer shows an ace.",
        label="Insurance",
        words={False: "not offered", True: "offered"},
        when={"mode": "house"},
    )
    surrender: bool = option(
        False,
        "After the peek, a hand may be given up for half its bet.",
        label="Surrender",
        words={False: "not allowed", True: "allowed"},
        when={"mode": "house"},
    )
    wins_needed: int = option(
        5,
        "Head to head: hands that win the game.",
        1,
        10,
        label="First to win",
        unit="hands",
        when={"mode": "head_to_head", "stake": 0},
    )
    stake: int = option(
        0,
        "Head to head: play each hand for chips, or just count the wins.",
        0,
        100,
        label="Each hand is worth",
        words={0: "a win, and no chips"},
        unit="chips",
        when={"mode": "head_to_head"},
    )
