"""Go Fish's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    hand_size: Literal["auto", 5, 7] = option(
        "auto", "Cards dealt to each player. Auto is 7, or 5 when four or more play."
    )
    book_size: Literal[4, 2] = option(4, "How many cards of a rank make a book.")
    lucky_draw: bool = option(True, "If you fish the rank you asked for, show it and go again.")
    give: Literal["all", "one"] = option("all", "Hand over every card of the rank, or only one.")
    next_turn: Literal["left", "asked"] = option(
        "left", "After a miss, play moves to the left, or to the player who was asked."
    )
    refill: Literal[1, 5] = option(1, "How many cards you take when your hand runs out.")
    end: Literal["all_books", "first_empty"] = option(
        "all_books", "Play until every book is made, or stop when a hand or the pond runs out."
    )
