"""The house rules of Egyptian Ratscrew."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    slap_double: bool = option(True, "Slap two of a rank in a row: 5 5.", label="Slap doubles")
    slap_sandwich: bool = option(
        True, "Slap two of a rank with one card between: 5 9 5.", label="Slap sandwiches"
    )
    slap_top_bottom: bool = option(
        False, "Slap a card of the same rank as the pile's first.", label="Slap top and bottom"
    )
    slap_tens: bool = option(
        False, "Slap two in a row that add up to ten: 3 7, or A 9.", label="Slap tens"
    )
    slap_tens_sandwich: bool = option(
        False, "Slap two that make ten around a picture: 3 Q 7.", label="Slap tens round a picture"
    )
    slap_marriage: bool = option(False, "Slap a king and a queen in a row.", label="Slap marriages")
    slap_divorce: bool = option(
        False, "Slap a king and a queen with one card between.", label="Slap divorces"
    )
    slap_run: Literal["off", 3, 4] = option(
        "off",
        "Slap this many ranks in order, up or down.",
        label="Slap runs",
        words={"off": "no", 3: "of three cards", 4: "of four cards"},
    )
    slap_joker: bool = option(
        False, "Play with two jokers, and slap either on sight.", label="Slap jokers"
    )
    chances: Literal["standard", "one"] = option(
        "standard",
        "J, Q, K and A give the next player 1, 2, 3 and 4 chances; or always one.",
        label="J, Q, K and A give",
        words={"standard": "1, 2, 3 and 4 chances", "one": "one chance each"},
    )
    burn_cards: int = option(
        1,
        "Cards that a false slap costs.",
        0,
        3,
        label="A false slap costs",
        words={0: "nothing"},
        unit="cards",
    )
    slap_in: bool = option(
        True,
        "With no cards, you stay in when someone else wins a pile.",
        label="With no cards, stay in",
        words={False: "until another wins a pile", True: "to the end"},
    )
    max_flips: int = option(
        1500,
        "After this many flips, the largest stack wins.",
        52,
        5000,
        label="Stop after",
        unit="flips",
    )
