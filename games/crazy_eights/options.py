"""Crazy Eights' house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    hand_size: Literal["auto", 5, 7, 8] = option(
        "auto",
        "Cards dealt to each player.",
        label="Deal each player",
        words={"auto": "7 cards, or 5 if three or more play"},
        unit="cards",
    )
    draw_limit: Literal[0, 1, 3] = option(
        0,
        "How many cards you may draw in a turn.",
        label="Most drawn in a turn",
        words={0: "no limit"},
        unit="cards",
    )
    free_draw: bool = option(
        True,
        "Drawing is allowed even when one of your cards fits.",
        label="You may draw",
        words={False: "only when nothing fits", True: "whenever you like"},
    )
    reshuffles: int = option(
        3,
        "How often in a round the discards become a new stock.",
        0,
        5,
        label="Reshuffle the discards",
        words={0: "never", 1: "once a round", 2: "twice a round"},
        unit="times a round",
    )
    twos_draw: bool = option(
        False,
        "After a two, play another two or draw two cards for each.",
        label="Twos make you draw",
    )
    queens_skip: bool = option(
        False, "After a queen, the next player misses a turn.", label="Queens skip a turn"
    )
    aces_reverse: bool = option(
        False, "After an ace, play goes the other way round.", label="Aces turn play round"
    )
    target: int = option(
        0,
        "Play one round, or go on until someone has this score.",
        0,
        500,
        label="Play for",
        words={0: "one round"},
        unit="points",
    )
