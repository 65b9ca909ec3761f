"""Cribbage's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    teams: bool = option(
        True,
        "Four players make two teams, with partners facing each other.",
        label="Four play",
        words={False: "each for themselves", True: "as two teams"},
        when={"seats": 4},
    )
    target: Literal[61, 121] = option(
        121, "The points that win a game.", label="Play to", unit="points"
    )
    counting: Literal["auto", "manual"] = option(
        "auto",
        "Whether the table counts your hand and crib, or you do.",
        label="Hands are counted",
        words={"auto": "by the table", "manual": "by the players"},
        when={"muggins": False},
    )
    muggins: bool = option(
        False, "You count for yourself, and a rival pegs whatever you miss.", label="Muggins"
    )
    skunks: Literal["off", "single", "double"] = option(
        "single",
        "A skunk is a win by over 30, and a double skunk a win by over 60.",
        label="Skunks",
        words={
            "off": "do not count",
            "single": "count twice",
            "double": "count twice, and doubles three times",
        },
    )
    match_points: int = option(
        1,
        "The game points that win the match.",
        1,
        9,
        label="Match length",
        words={1: "one game"},
        unit="game points",
    )
    first_lead: Literal["non_dealer", "dealer"] = option(
        "non_dealer",
        "Who plays the first card. The dealer still shows last.",
        label="First card is played by",
        words={"non_dealer": "the player after the dealer", "dealer": "the dealer"},
    )

    def skunk_lines(self) -> list[tuple[int, str]]:
        """The holes that a loser must pass, or else give away one more game point for each."""
        lines = [] if self.skunks == "off" else [(self.target - 31, "skunk")]
        if self.skunks == "double" and self.target == 121:
            lines.append((60, "double skunk"))
        return lines
