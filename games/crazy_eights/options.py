"""Crazy Eights' house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    hand_size: Literal["auto", 5, 7, 8] = option(
        "auto", "Cards dealt to each player. Auto is 7 for two players and 5 for more."
    )
    draw_limit: Literal[0, 1, 3] = option(0, "How many cards you may draw in a turn; 0 is any.")
    free_draw: bool = option(True, "Drawing is allowed even when one of your cards fits.")
    reshuffles: int = option(3, "How often in a round the discards become a new stock.", 0, 5)
    twos_draw: bool = option(False, "After a two, play another two or draw two cards for each.")
    queens_skip: bool = option(False, "After a queen, the next player misses a turn.")
    aces_reverse: bool = option(False, "After an ace, play goes the other way round.")
    target: int = option(0, "Play rounds until someone has this score; 0 is one round.", 0, 500)
