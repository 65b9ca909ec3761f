"""The house rules of Good Morning."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    goal: Literal["collect", "shed"] = option(
        "collect",
        "The quickest wins the pile; or the slowest takes it, and you want no cards.",
        label="The pile goes to",
        words={
            "collect": "the quickest: win all the cards",
            "shed": "the slowest: lose all your cards",
        },
    )
    decks: Literal["auto", 1, 2] = option(
        "auto",
        "How many packs are dealt.",
        label="Play with",
        words={"auto": "1 pack, or 2 if six or more play"},
        unit="packs",
    )
    penalty_cards: int = option(
        1,
        "Cards that a wrong reaction costs.",
        0,
        3,
        label="A mistake costs",
        words={0: "nothing"},
        unit="cards",
        when={"goal": "collect"},
    )
    comeback: Literal["once", "always"] = option(
        "once",
        "With no cards you may win your way back: until another wins a pile, or always.",
        label="With no cards, stay in",
        words={"once": "until another wins a pile", "always": "to the end"},
        when={"goal": "collect"},
    )
    show_prompt: bool = option(
        False, "Spell out the right reaction when a card calls.", label="Say what to do"
    )
    max_flips: int = option(
        500,
        "After this many flips, the best stack wins.",
        52,
        5000,
        label="Stop after",
        unit="flips",
    )
