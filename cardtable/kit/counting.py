"""What a game's `counter.py` gives the `score` command."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from cardtable.rules import Card

__all__ = ["Count", "Counter"]


class Count(NamedTuple):
    """A counted hand: `fields` for JSON, and `lines` for people."""

    fields: dict[str, Any]
    lines: list[str]


Counter = Callable[[list[Card], bool], Count]
"""Takes distinct standard cards and the --crib flag. Raises ValueError to say why they won't do."""
