"""King's Cup's house rules."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Literal

from pydantic import field_validator

from cardtable.kit.options import Options, file_option, option, read_option_file

from .prompts import Prompts


class HouseRules(Options):
    style: Literal["family", "drinking"] = option(
        "family",
        "What the loser of a little game has to do.",
        label="Forfeits are",
        words={"family": "silly tasks and tokens", "drinking": "sips, for adults"},
    )
    end: Literal["deck", "fourth_king"] = option(
        "deck",
        "Play every card, or stop at the fourth king.",
        label="The game ends",
        words={"deck": "with the last card", "fourth_king": "at the fourth king"},
    )
    fingers: int = option(
        3, "How many fingers go up for Fingers.", 3, 5, label="Fingers starts with", unit="fingers"
    )
    layout: Literal["standard", "shifted"] = option(
        "standard",
        "Some tables give the four, five and six other meanings.",
        label="The cards mean",
        words={"standard": "the usual things", "shifted": "4 Fingers, 5 Odds and 6 Evens"},
    )
    pop: bool = option(
        False, "One secret draw, from the 20th on, pops the can for a forfeit.", label="Pop the can"
    )
    prompts_file: Prompts | None = file_option(
        "A TOML file of your own prompts.", label="File of your own prompts"
    )

    @field_validator("prompts_file", mode="before")
    @classmethod
    def _read(cls, given: Any) -> Any:
        if isinstance(given, str) and given:
            raise ValueError("name the file with --set prompts_file=FILE, at a local table")
        return read_option_file(Prompts, given) if isinstance(given, Path) else given or None
