"""A line of chat, at a table or in the lobby."""

from __future__ import annotations

from typing import NamedTuple

from cardtable.errors import Problem
from cardtable.rules.phrases import clean

CHAT_KEPT = 50


class Remark(NamedTuple):
    """A line of chat, or with no `name`, the table's own announcement."""

    name: str
    text: str

    def __str__(self) -> str:
        return f"{self.name}: {self.text}" if self.name else f"· {self.text}"


def chat_line(typed: str, most: int) -> str:
    """What was typed as printable text, or a Problem if that is longer than `most`."""
    text = clean(typed, most + 2)
    if len(text) > most:
        raise Problem(f"A line of chat holds {most} characters.")
    return text
