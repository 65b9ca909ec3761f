"""Sentences that a game says, kept apart from the names that will fill them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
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
_BLANK = (
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U0001d159\U000e0100-\U000e01ef]"
)
"""Characters that count as printable and print nothing."""
_EMOJI = "[\u2190-\u21ff\u2600-\u265f\u2668-\u27bf\u2b00-\u2b55\U0001f300-\U0001faff]"
_JOINED = (
    rf"({_EMOJI}(?:\ufe0f?\u200d{_EMOJI}){{1,5}}\ufe0f?"
    r"|(?<=[\u0620-\u06ff])\u200c(?=[\u0620-\u06ff]))"
)
"""Where an invisible character has work to do: in a joined emoji, or a Persian word."""
MOST_MARKS = 4


def clean(text: str, limit: int = 200) -> str:
    """Text from a person, as one printable line of at most `limit` characters.

    Nothing invisible is left, a letter keeps only a few accents, and the cut falls between letters.
    """
    text = " ".join(_ESCAPES.sub("", text[: limit * 20]).split())
    if text.isascii() and text.isprintable():
        return text[:limit].strip()
    letters: list[str] = []
    for number, part in enumerate(re.split(_JOINED, text)):
        if number % 2:
            letters.append(part)
            continue
        visible = "".join(filter(str.isprintable, re.sub(_BLANK, "", part)))
        for char in unicodedata.normalize("NFC", visible):
            if not unicodedata.category(char).startswith("M"):
                letters.append(char)
            elif letters and letters[-1] != " " and len(letters[-1]) <= MOST_MARKS:
                letters[-1] += char
    return " ".join("".join(_up_to(letters, limit)).split()).strip("\u200c")


def _up_to(letters: list[str], limit: int) -> Iterator[str]:
    for letter in letters:
        limit -= len(letter)
        if limit < 0:
            return
        yield letter
