"""When two typed answers are the same word, and which words are not fit for the table."""

from __future__ import annotations

import codecs
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
_UNACCENTED = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ı": "i"})
_PLURALS = (
    ("(?<=[^s])s$", ""),
    ("(?<=[sxzho])es$", ""),
    ("ies$", "y"),
    ("ves$", "f"),
    ("ves$", "fe"),
)


def fold(text: str) -> str:
    """Text in small letters, with no accents."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_UNACCENTED)
    return "".join(char for char in letters if not unicodedata.combining(char))


def bare(answer: str) -> str:
    """An answer as it is compared: folded, with no article, spaces or joining marks."""
    return re.sub(r"[\-‐–'’.]", "", "".join(words_of(answer)))


def words_of(answer: str) -> list[str]:
    """An answer's words, folded, with no article."""
    return re.sub(r"^(an?|the)\s+", "", fold(answer).strip()).split()


def singulars(word: str) -> Iterator[str]:
    """The bare word itself, then whatever it could be the plural of."""
    yield word
    for ending, stem in _PLURALS if word.endswith("s") else ():
        if (single := re.sub(ending, stem, word)) != word:
            yield single


def same(one: str, other: str) -> bool:
    """Whether two bare words are one answer."""
    return one in singulars(other) or other in singulars(one)


def lines_of(path: Path) -> list[str]:
    """A data file's lines, less blanks and comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def _offensive() -> tuple[frozenset[str], tuple[str, ...]]:
    listed = codecs.decode(" ".join(lines_of(FOLDER / "curation/offensive.txt")), "rot13").split()
    return frozenset(listed), tuple(each[1:] for each in listed if each.startswith("*"))


def offensive(answer: str) -> bool:
    """Whether an answer must be neither shown nor put to a vote."""
    listed, stems = _offensive()
    whole, parts = bare(answer), re.findall("[a-z]+", fold(answer))
    return (
        any(f"={form}" in listed for form in singulars(whole))
        or any(form in listed for part in (whole, *parts) for form in singulars(part))
        or any(stem in part for part in parts for stem in stems)
    )
