"""Trash's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    slots: int = option(10, "How many slots everyone begins with.", 3, 10)
    wild: Literal["kings", "jacks", "jokers", "none"] = option(
        "kings", "Which cards fill any slot. Jokers are added to the pack, two to each."
    )
    dead_jokers: bool = option(False, "Add jokers that fit nowhere, unless jokers are wild.")
    move_wilds: bool = option(True, "The right card frees a wild from its slot, to be used again.")
    trash_pick: Literal["top", "any"] = option(
        "top", "Take only the top of the trash, or dig for any card that you can place."
    )
    last_turn: bool = option(False, "When someone fills their slots, the rest get a final turn.")
    first_player: Literal["left_of_dealer", "youngest"] = option(
        "left_of_dealer", "Who begins the first round."
    )
    youngest: int = option(1, "The youngest player's seat, if the youngest begins.", 1, 4)
    rounds_to_win: int = option(10, "How many rounds you must win to win the game.", 1, 10)
