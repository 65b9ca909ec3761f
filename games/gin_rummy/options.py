"""Gin rummy's house rules, and the counts that never change."""

from __future__ import annotations

from typing import Final, Literal

from cardtable.kit.options import Options, option

HAND_SIZE: Final = 10
DEAD_STOCK: Final = 2


class HouseRules(Options):
    target: int = option(100, "The score that wins the match.", 50, 500)
    knock_limit: int = option(10, "The highest deadwood that may knock. At 0, only gin.", 0, 10)
    oklahoma: bool = option(False, "Each hand's first upcard sets the limit. An ace: only gin.")
    spades_double: bool = option(False, "A hand counts double if its first upcard is a spade.")
    gin_bonus: int = option(25, "Extra points for knocking with no deadwood.", 0, 50)
    undercut_bonus: int = option(25, "Extra points for matching or beating the knocker.", 0, 50)
    big_gin: bool = option(False, "Eleven melded cards go gin with no discard, for a bonus of 31.")
    game_bonus: int = option(100, "Added to the winner's score when the match is over.", 0, 200)
    box_bonus: int = option(25, "Added for every hand you won when the match is over.", 0, 50)
    shutout: bool = option(True, "Winning every scored hand earns the game bonus twice.")
    lay_offs: bool = option(True, "Cards that extend the knocker's melds do not count against you.")
    next_dealer: Literal["alternate", "winner", "loser"] = option(
        "alternate", "The deal changes sides, or goes to whoever won or lost the last hand."
    )
    decks: int = option(1, "Packs shuffled together. With two, sets may repeat a card.", 1, 2)
