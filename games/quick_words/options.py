"""The house rules of Quick Words."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option

CategoryCount = Literal[
    "all", 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
    18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30,
]  # fmt: skip


class HouseRules(Options):
    answer_seconds: int = option(
        10,
        "Seconds to type a word after slapping.",
        5,
        30,
        label="Time to type a word",
        unit="seconds",
    )
    pair_seconds: int = option(
        20, "Seconds that a pair waits for a slap.", 10, 90, label="Time to slap", unit="seconds"
    )
    category_cards: CategoryCount = option(
        "all",
        "Play with all the categories, or with fewer for a shorter game.",
        label="Play with",
        words={"all": "all the categories"},
        unit="categories",
    )
    wrong_penalty: bool = option(
        True,
        "A wrong answer also costs the last card that you won.",
        label="A wrong word costs",
        words={False: "only your go", True: "a card too"},
    )
    voting: bool = option(
        True,
        "A word that is not listed may be put to the table.",
        label="A word not on the list",
        words={False: "is wrong", True: "may be put to a vote"},
    )
    min_answers: int = option(
        3,
        "A letter and a category with fewer listed answers than this are skipped.",
        1,
        10,
        label="Each pair has at least",
        unit="answers",
    )
