"""The house rules of Speed."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    wrap: bool = option(
        True,
        "An ace is next to the king as well as the two.",
        label="An ace is next to",
        words={False: "only the two", True: "the two and the king"},
    )
    same_rank: bool = option(
        False, "A card also fits on another of its own rank.", label="The same rank fits"
    )
    side_cards: Literal[5, 10] = option(
        5,
        "Cards in each side pile; 10 shortens the draw piles.",
        label="Each side pile has",
        unit="cards",
    )
    auto_draw: bool = option(
        True,
        "Your hand refills itself. Without this, you draw each card.",
        label="Your hand is refilled",
        words={False: "by you, a card at a time", True: "by itself"},
    )
    jokers: bool = option(
        False, "Each player also gets a joker, which is wild both ways.", label="A wild joker each"
    )
    call_speed: bool = option(
        False, "After your last card you must call Speed to win.", label="Call Speed to win"
    )
    rounds_to_win: int = option(
        1, "Rounds that win the match.", 1, 5, label="First to win", unit="rounds"
    )
    stall_flips: int = option(
        20,
        "Flips in a row, with no card played, that stall a round.",
        5,
        50,
        label="A round stalls after",
        unit="flips with no play",
    )
