"""The house rules of Good Morning."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    goal: Literal["collect", "shed"] = option(
        "collect", "The quickest wins the pile; or the slowest takes it, and you want no cards."
    )
    decks: Literal["auto", 1, 2] = option("auto", "Packs dealt. Auto uses two from six players.")
    penalty_cards: int = option(1, "Cards that a mistake costs, when collecting.", 0, 3)
    comeback: Literal["once", "always"] = option(
        "once", "With no cards you may win your way back: until another wins a pile, or always."
    )
    show_prompt: bool = option(False, "Spell out the right reaction when a card calls.")
    max_flips: int = option(500, "After this many flips, the best stack wins.", 52, 5000)
