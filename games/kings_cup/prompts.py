"""The prompts file: its form, and the built-in words that fill any gaps in it."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator

from cardtable.kit.options import Options, read_option_file
from cardtable.rules import clean

LONGEST = 120
MOST = 1000
Rank = Literal["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


def _line(text: str) -> str:
    line = clean(text, LONGEST + 1)
    if not line:
        raise ValueError("this is blank; write something or take it out")
    if len(line) > LONGEST:
        raise ValueError(f"this is too long for the screen; cut it to {LONGEST} characters")
    return line


def _some(lines: tuple[str, ...]) -> tuple[str, ...]:
    if not 0 < len(lines) <= MOST:
        raise ValueError(f"a list needs 1 to {MOST} entries; leave it out to keep the built-in one")
    return tuple(dict.fromkeys(lines))


Line = Annotated[str, AfterValidator(_line)]
Lines = Annotated[tuple[Line, ...], AfterValidator(_some)]


class CardWords(Options):
    name: Line | None = None
    text: Line | None = None


class Prompts(Options):
    version: int = 1
    forfeits: Lines | None = None
    never: Lines | None = None
    rhymes: Lines | None = None
    categories: Lines | None = None
    rules: Lines | None = None
    cards: dict[Rank, CardWords] = {}

    def __str__(self) -> str:
        return "your own"


@cache
def built_in() -> Prompts:
    """The words that ship with the game."""
    return read_option_file(Prompts, Path(__file__).with_name("prompts.toml"))


def prompt_list(own: Prompts | None, name: str) -> tuple[str, ...]:
    """One of the lists, from the player's file if it has it."""
    lines: tuple[str, ...] = getattr(own, name, None) or getattr(built_in(), name)
    return lines


def card_words(own: Prompts | None, rank: str, part: Literal["name", "text"]) -> str:
    """What the player's file, or with None the built-in one, says of a rank. "" if nothing."""
    said = next((each for key, each in (own or built_in()).cards.items() if key == rank), None)
    return getattr(said, part, None) or ""
