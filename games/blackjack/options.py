"""Blackjack's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    mode: Literal["house", "head_to_head"] = option(
        "house", "Everyone plays the house, or two play each other."
    )
    decks: int = option(6, "Packs in the shoe. Head to head uses one.", 1, 8)
    starting_chips: int = option(500, "Chips that each player begins with.", 100, 10_000)
    rounds: int = option(20, "The game stops after this many rounds.", 1, 200)
    natural_pays: Literal["3:2", "6:5", "1:1"] = option("3:2", "What a natural wins.")
    hit_soft_17: bool = option(False, "The dealer takes another card on a soft 17.")
    double_on: Literal["any", "9-11", "10-11", "none"] = option(
        "any", "Which two-card hands may double. A range is of hard totals."
    )
    double_after_split: bool = option(True, "A hand that came from a split may double.")
    max_hands: int = option(4, "Most hands that splitting can make; 1 means no splits.", 1, 4)
    resplit_aces: bool = option(False, "A split ace that draws an ace may split again.")
    insurance: bool = option(True, "Insurance is offered when the dealer shows an ace.")
    surrender: bool = option(False, "After the peek, a hand may be given up for half its bet.")
    wins_needed: int = option(5, "Head to head: hands that win the game.", 1, 10)
    stake: int = option(0, "Head to head: chips played for each hand; 0 counts hands.", 0, 100)
