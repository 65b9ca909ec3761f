"""The house rules of Slapjack."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option
from cardtable.rules import ACE, KING, RANK_CODES, plural

Rank = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


class HouseRules(Options):
    won_pile: Literal["shuffle", "under"] = option(
        "shuffle",
        "A pile that you win is shuffled into your stack, or goes under it.",
        label="A pile that you win",
        words={"shuffle": "is shuffled into your stack", "under": "goes under your stack"},
    )
    false_slap: Literal["give", "burn", "none"] = option(
        "give",
        "A false slap pays whoever flipped the card, pays the pile, or costs nothing.",
        label="A false slap",
        words={
            "give": "pays whoever flipped the card",
            "burn": "pays the pile",
            "none": "costs nothing",
        },
    )
    penalty_cards: int = option(
        1,
        "Cards that a false slap costs.",
        1,
        3,
        label="A false slap costs",
        unit="cards",
        when={"false_slap": ("give", "burn")},
    )
    comeback: Literal["once", "always", "never"] = option(
        "once",
        "With no cards you may slap back in: until another wins a pile, always, or never.",
        label="With no cards, slap in",
        words={"once": "until another wins a pile", "always": "at any time", "never": "never"},
    )
    slap_rank: Rank = option(
        "J",
        "The rank that everyone watches for.",
        label="Slap the",
        words={RANK_CODES[rank]: plural(rank) for rank in range(ACE, KING + 1)},
    )
    decks: int = option(1, "How many packs are dealt.", 1, 2, label="Play with", unit="packs")
    max_flips: int = option(
        1000,
        "After this many flips, the largest stack wins.",
        52,
        5000,
        label="Stop after",
        unit="flips",
    )
