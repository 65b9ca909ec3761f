"""The house rules of Speed."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    wrap: bool = option(True, "An ace is next to the king as well as the two.")
    same_rank: bool = option(False, "A card also fits on another of its own rank.")
    side_cards: Literal[5, 10] = option(5, "Cards in each side pile; 10 shortens the draw piles.")
    auto_draw: bool = option(True, "Your hand refills itself. Without this, you draw each card.")
    jokers: bool = option(False, "Each player also gets a joker, which is wild both ways.")
    call_speed: bool = option(False, "After your last card you must call Speed to win.")
    rounds_to_win: int = option(1, "Rounds that win the match.", 1, 5)
    stall_flips: int = option(20, "Flips in a row, with no card played, that stall a round.", 5, 50)
