"""Trash's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    slots: int = option(
        10, "How many slots everyone begins with.", 3, 10, label="Start with", unit="slots"
    )
    wild: Literal["kings", "jacks", "jokers", "none"] = option(
        "kings",
        "Which cards fill any slot. Jokers are added to the pack, two to each.",
        label="Wild cards",
        words={"kings": "kings", "jacks": "jacks", "jokers": "jokers", "none": "none"},
    )
    dead_jokers: bool = option(
        False,
        "Add jokers to the pack that fit no slot.",
        label="Jokers that fit nowhere",
        when={"wild": ("kings", "jacks", "none")},
    )
    move_wilds: bool = option(
        True,
        "The right card frees a wild from its slot, to be used again.",
        label="A wild card in a slot",
        words={False: "stays there", True: "is freed by the right card"},
        when={"wild": ("kings", "jacks", "jokers")},
    )
    trash_pick: Literal["top", "any"] = option(
        "top",
        "Take only the top of the trash, or dig for any card that you can place.",
        label="From the trash, take",
        words={"top": "only the top card", "any": "any card that you can place"},
    )
    last_turn: bool = option(
        False,
        "When someone fills their slots, the rest get a final turn.",
        label="The rest get a last turn",
    )
    first_player: Literal["left_of_dealer", "youngest"] = option(
        "left_of_dealer",
        "Who begins the first round.",
        label="First to play",
        words={"left_of_dealer": "the player on the dealer's left", "youngest": "the youngest"},
    )
    youngest: int = option(
        1,
        "The youngest player begins.",
        1,
        4,
        label="The youngest is",
        unit="seat",
        when={"first_player": "youngest"},
    )
    rounds_to_win: int = option(
        10,
        "How many rounds you must win to win the game.",
        1,
        10,
        label="First to win",
        unit="rounds",
    )
