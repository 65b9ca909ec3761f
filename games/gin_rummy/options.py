"""Gin rummy's house rules, and the counts that never change."""

from __future__ import annotations

from typing import Final, Literal

from cardtable.kit.options import Options, option

HAND_SIZE: Final = 10
DEAD_STOCK: Final = 2


class HouseRules(Options):
    target: int = option(
        100, "The score that wins the match.", 50, 500, label="Play to", unit="points"
    )
    knock_limit: int = option(
        10,
        "The highest deadwood that may knock.",
        0,
        10,
        label="Knock with at most",
        words={0: "no deadwood: only gin"},
        unit="points",
        when={"oklahoma": False},
    )
    oklahoma: bool = option(
        False,
        "As in Oklahoma, each hand's first upcard sets the limit. After an ace, only gin will do.",
        label="Upcard sets the knock",
    )
    spades_double: bool = option(
        False, "A hand counts double if its first upcard is a spade.", label="Spades count double"
    )
    gin_bonus: int = option(
        25,
        "Extra points for knocking with no deadwood.",
        0,
        50,
        label="Bonus for gin",
        words={0: "none"},
        unit="points",
    )
    undercut_bonus: int = option(
        25,
        "Extra points for matching or beating the knocker.",
        0,
        50,
        label="Bonus for an undercut",
        words={0: "none"},
        unit="points",
    )
    big_gin: bool = option(
        False,
        "Eleven melded cards go gin with no discard, for a bonus of 31.",
        label="Big gin",
        words={False: "not allowed", True: "allowed"},
    )
    game_bonus: int = option(
        100,
        "Added to the winner's score when the match is over.",
        0,
        200,
        label="Bonus for the match",
        words={0: "none"},
        unit="points",
    )
    box_bonus: int = option(
        25,
        "Added for every hand you won when the match is over.",
        0,
        50,
        label="Bonus for each hand won",
        words={0: "none"},
        unit="points",
    )
    shutout: bool = option(
        True,
        "Winning every scored hand earns the bonus for the match twice.",
        label="Bonus for a shutout",
        words={False: "none", True: "the match bonus again"},
        when={"game_bonus": range(1, 201)},
    )
    lay_offs: bool = option(
        True,
        "Cards that extend the knocker's melds do not count against you.",
        label="Laying off",
        words={False: "not allowed", True: "allowed"},
    )
    next_dealer: Literal["alternate", "winner", "loser"] = option(
        "alternate",
        "The deal changes sides, or goes to whoever won or lost the last hand.",
        label="Next to deal",
        words={
            "alternate": "each in turn",
            "winner": "the last hand's winner",
            "loser": "the last hand's loser",
        },
    )
    decks: int = option(
        1,
        "Packs shuffled together. With two, sets may repeat a card.",
        1,
        2,
        label="Play with",
        unit="packs",
    )
