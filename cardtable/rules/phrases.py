"""Sentences that a game says, kept apart from the names that will fill them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple


class Phrase(NamedTuple):
    """A template and its values.

    `{0}` is a value (a card, cards, number, text or phrase) and `{0 card}` counts: "3 cards".
    `@0` names a seat or a tuple of seats, and `@0's` owns. `play[s]` and `[has|have]` agree with
    the last seat named, so one template gives "Ann plays" and "You play".
    """

    template: str
    values: tuple[Any, ...] = ()


Words = str | Phrase


def words(template: str, *values: Any) -> Phrase:
    """Build a phrase; lists of cards are frozen so that it can be kept."""
    return Phrase(template, tuple([tuple(v) if isinstance(v, list) else v for v in values]))


class Sheet(NamedTuple):
    """A score sheet: a title, column heads, rows of cells and closing lines."""

    title: Words
    heads: Sequence[Words] = ()
    rows: Sequence[Sequence[Words | int]] = ()
    notes: Sequence[Words] = ()


_ESCAPES = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\)?)")


def clean(text: str, limit: int = 200) -> str:
    """Text from a person, as one printable line of at most `limit` characters."""
    spaced = " ".join(_ESCAPES.sub("", unicodedata.normalize("NFC", text[: limit * 20])).split())
    return "".join(c for c in spaced if c.isprintable() and c not in "\ufe0e\ufe0f")[:limit].strip()
