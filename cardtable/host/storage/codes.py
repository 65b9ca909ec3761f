"""Codes that people read out to each other: one for a table, a longer one for a guest."""

from __future__ import annotations

import secrets

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""No vowels, so that no code spells a word."""
TABLE_LETTERS = 5
GUEST_LETTERS = 12


def table_code() -> str:
    """A fresh code for a table."""
    return _letters(TABLE_LETTERS)


def is_table_code(text: str) -> bool:
    """Whether this has the form of a table's code."""
    return len(text) == TABLE_LETTERS and set(text) <= set(LETTERS)


def guest_code() -> str:
    """A fresh code for a guest."""
    return _letters(GUEST_LETTERS)


def _letters(count: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(count))


def tidy(typed: str) -> str:
    """A code as it is kept, however it was typed."""
    return "".join(char for char in typed[:60].upper() if char.isascii() and char.isalnum())


def grouped(code: str) -> str:
    """A guest's code in fours."""
    return "-".join(code[at : at + 4] for at in range(0, len(code), 4))
