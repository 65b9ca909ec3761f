"""Old Maid's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.matching import Pairing
from cardtable.kit.options import Options, option


class HouseRules(Options):
    odd_card: Literal["queen", "jack", "joker", "secret"] = option(
        "queen", "Take out a queen, take out a jack, put in a joker, or hide any one card."
    )
    pairing: Pairing = option("rank", "A pair shares a rank, or both a rank and a colour.")
    first_player: Literal["left_of_dealer", "dealer"] = option(
        "left_of_dealer", "Who takes the first card."
    )
    opening_pairs: Literal["face_up", "face_down"] = option(
        "face_up", "How the pairs that were dealt are thrown out."
    )
    holder_wins: bool = option(False, "The odd card is lucky: whoever ends with it wins.")
    deck: Literal["full", "short"] = option("full", "The whole pack, or just nines up to aces.")
