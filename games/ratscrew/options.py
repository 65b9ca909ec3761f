"""The house rules of Egyptian Ratscrew."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    slap_double: bool = option(True, "Slap two of a rank in a row: 5 5.")
    slap_sandwich: bool = option(True, "Slap two of a rank with one card between: 5 9 5.")
    slap_top_bottom: bool = option(False, "Slap a card of the same rank as the pile's first.")
    slap_tens: bool = option(False, "Slap two in a row that add up to ten: 3 7, or A 9.")
    slap_tens_sandwich: bool = option(False, "Slap two that make ten around a picture: 3 Q 7.")
    slap_marriage: bool = option(False, "Slap a king and a queen in a row.")
    slap_divorce: bool = option(False, "Slap a king and a queen with one card between.")
    slap_run: Literal["off", 3, 4] = option("off", "Slap this many ranks in order, up or down.")
    slap_joker: bool = option(False, "Play with two jokers, and slap either on sight.")
    chances: Literal["standard", "one"] = option(
        "standard", "J, Q, K and A give the next player 1, 2, 3 and 4 chances; or always one."
    )
    burn_cards: int = option(1, "Cards that a false slap costs.", 0, 3)
    slap_in: bool = option(True, "With no cards, you stay in when someone else wins a pile.")
    max_flips: int = option(1500, "After this many flips, the largest stack wins.", 52, 5000)
