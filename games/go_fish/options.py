"""Go Fish's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    hand_size: Literal["auto", 5, 7] = option(
        "auto",
        "Cards dealt to each player.",
        label="Deal each player",
        words={"auto": "7 cards, or 5 if four or more play"},
        unit="cards",
    )
    book_size: Literal[4, 2] = option(
        4,
        "How many cards of a rank make a book.",
        label="A book is",
        words={4: "four of a kind", 2: "a pair"},
    )
    lucky_draw: bool = option(
        True,
        "If you fish the rank you asked for, show it and go again.",
        label="Fishing your wish",
        words={False: "ends your turn", True: "gives you another go"},
    )
    give: Literal["all", "one"] = option(
        "all",
        "Hand over every card of the rank, or only one.",
        label="When asked, hand over",
        words={"all": "every card of that rank", "one": "just one card"},
    )
    next_turn: Literal["left", "asked"] = option(
        "left",
        "After a miss, play moves to the left, or to the player who was asked.",
        label="After a miss, play goes",
        words={"left": "to the left", "asked": "to the player who was asked"},
        when={"seats": range(3, 7)},
    )
    refill: Literal[1, 5] = option(
        1,
        "How many cards you take when your hand runs out.",
        label="An empty hand draws",
        unit="cards",
    )
    end: Literal["all_books", "first_empty"] = option(
        "all_books",
        "Play until every book is made, or stop when a hand or the pond runs out.",
        label="The game ends when",
        words={"all_books": "every book is made", "first_empty": "a hand or the pond runs out"},
    )
