"""What people read out to each other: a table's code or name, and a guest's longer code."""

from __future__ import annotations

import re
import secrets

from cardtable.errors import Problem

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""No vowels, so that no code spells a word."""
TABLE_LETTERS = 5
GUEST_LETTERS = 12
LONGEST_NAME = 12
_NAME = re.compile(rf"[A-Z0-9]{{3,{LONGEST_NAME}}}")
_DEVICE = re.compile(r"CON|PRN|AUX|NUL|(COM|LPT)\d")
"""Windows has no files with these names."""


def table_code() -> str:
    """A fresh code for a table."""
    return _letters(TABLE_LETTERS)


def is_table_code(text: str) -> bool:
    """Whether this has the form of a table's code or name."""
    return _NAME.fullmatch(text) is not None


def table_name(typed: str) -> str:
    """A name as it is kept, or a Problem. It is safe as a file's name, and is never a code."""
    name = re.sub(r"[ _-]", "", typed).upper()
    if not typed.isascii() or not _NAME.fullmatch(name):
        raise Problem(f"A table's name has 3 to {LONGEST_NAME} letters from A to Z, or digits.")
    if len(name) in (TABLE_LETTERS, GUEST_LETTERS) and set(name) <= set(LETTERS):
        raise Problem(f"{name} could be taken for a code. Put a vowel or a digit in it.")
    if _DEVICE.fullmatch(name):
        raise Problem(f"{name} cannot be the name of a file everywhere. Choose another.")
    return name


def is_name(code: str) -> bool:
    """Whether a person chose this, so that another could guess it."""
    return len(code) != TABLE_LETTERS or not set(code) <= set(LETTERS)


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
