"""War's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    war_cards: int = option(
        3, "How many cards go face down in a war.", 1, 3, label="Face down in a war", unit="cards"
    )
    short_war: Literal["last_card", "lose"] = option(
        "last_card",
        "Without enough cards for a war, you fight with your last one, or you lose.",
        label="Too few cards for a war",
        words={"last_card": "fight with your last card", "lose": "you lose"},
    )
    pickup: Literal["shuffled", "fixed"] = option(
        "shuffled",
        "Cards you win go under your pack shuffled, or in order with yours first.",
        label="Cards you win go under",
        words={"shuffled": "shuffled", "fixed": "in order, yours first"},
    )
    war_players: Literal["tied", "all"] = option(
        "tied",
        "Only those who tied go to war, or all do.",
        label="A war is fought by",
        words={"tied": "those who tied", "all": "everyone"},
        when={"seats": (3, 4)},
    )
    aces: Literal["high", "low"] = option(
        "high",
        "Aces beat kings, or lose to twos.",
        label="Aces are",
        words={"high": "high", "low": "low"},
    )
    max_battles: int = option(
        1000,
        "After this many battles, the biggest pack wins.",
        10,
        5000,
        label="Stop after",
        unit="battles",
    )
