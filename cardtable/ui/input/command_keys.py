"""The keys that mean the same at every table, and when one must give way to a game's own."""

from __future__ import annotations

from collections.abc import Collection

COMMAND_LETTERS = "hlpqsu"
HINT_KEYS = ("!", "f1")
"""These give a hint even where `h` is taken."""
_ROWS = ("1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./")


def neighbours(key: str) -> set[str]:
    """The keys that touch this one on a QWERTY keyboard."""
    found: set[str] = set()
    for y, row in enumerate(_ROWS):
        if len(key) == 1 and key in row:
            x = row.index(key)
            found |= set(row[max(0, x - 1) : x + 2])
            found |= set(_ROWS[y - 1][x : x + 2] if y else "")
            found |= set(_ROWS[y + 1][max(0, x - 1) : x + 1] if y + 1 < len(_ROWS) else "")
    return found - {key}


def unavailable(bound: Collection[str], *, racing: bool) -> set[str]:
    """The command letters that the game has taken, or that a racing finger could hit by mistake."""
    near = {each for key in bound for each in neighbours(key)} if racing else set()
    return set(COMMAND_LETTERS) & (near | set(bound))
