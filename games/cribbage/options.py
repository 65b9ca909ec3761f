"""Cribbage's house rules."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.options import Options, option


class HouseRules(Options):
    teams: bool = option(True, "Four players make two teams, with partners facing each other.")
    target: Literal[61, 121] = option(121, "The points that win a game.")
    counting: Literal["auto", "manual"] = option(
        "auto", "Whether the table counts your hand and crib, or you do."
    )
    muggins: bool = option(False, "You count for yourself, and a rival pegs whatever you miss.")
    skunks: Literal["off", "single", "double"] = option(
        "single", "A win by over 30 counts twice; with double, a win by over 60 counts three times."
    )
    match_points: int = option(1, "The game points that win the match.", 1, 9)
    first_lead: Literal["non_dealer", "dealer"] = option(
        "non_dealer", "Who plays the first card. The dealer still shows last."
    )

    def skunk_lines(self) -> list[tuple[int, str]]:
        """The holes that a loser must pass, or else give away one more game point for each."""
        lines = [] if self.skunks == "off" else [(self.target - 31, "skunk")]
        if self.skunks == "double" and self.target == 121:
            lines.append((60, "double skunk"))
        return lines
