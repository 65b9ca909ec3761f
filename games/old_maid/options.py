"""Old Maid's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.matching import Pairing
from cardtable.kit.options import Options, option


class HouseRules(Options):
    odd_card: Literal["queen", "jack", "joker", "secret"] = option(
        "queen",
        "Take out a queen, take out a jack, put in a joker, or hide any one card.",
        label="The old maid is",
        words={"queen": "a queen", "jack": "a jack", "joker": "a joker", "secret": "a secret card"},
    )
    pairing: Pairing = option(
        "rank",
        "A pair shares a rank, or both a rank and a colour.",
        label="A pair has",
        words={"rank": "the same rank", "colour": "the same rank and colour"},
    )
    first_player: Literal["left_of_dealer", "dealer"] = option(
        "left_of_dealer",
        "Who takes the first card.",
        label="First to pick",
        words={"left_of_dealer": "the player on the dealer's left", "dealer": "the dealer"},
    )
    opening_pairs: Literal["face_up", "face_down"] = option(
        "face_up",
        "How the pairs that were dealt are thrown out.",
        label="Dealt pairs go out",
        words={"face_up": "face up", "face_down": "face down"},
    )
    holder_wins: bool = option(
        False,
        "The odd card is lucky: whoever ends with it wins.",
        label="Whoever is left with her",
        words={False: "loses", True: "wins"},
    )
    deck: Literal["full", "short"] = option(
        "full",
        "The whole pack, or just nines up to aces.",
        label="Play with",
        words={"full": "the whole pack", "short": "nines up to aces"},
    )
