"""The words around a hint."""

from __future__ import annotations

from cardtable.ui.draw.picture import wrap

ALL_MOVES = "all moves"
NO_FIGURES = "There are no figures to compare here."
PROMPT_ROOM, PROMPT_LINES = 78, 2
"""What the smallest window gives a prompt before it covers the table."""


def fits_the_prompt(line: str) -> bool:
    """Whether a line leaves the table clear in the smallest window."""
    return len(wrap(line, PROMPT_ROOM)) <= PROMPT_LINES


def with_key(line: str, key: str) -> str:
    """The line and the key that lists the other moves. Without room, only the key bar names it."""
    longer = f"{line} ({key}: {ALL_MOVES})"
    return longer if fits_the_prompt(longer) else line
