"""Numbers that are typed as words."""

from __future__ import annotations

import re

_ONES = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = (
    *("ten", "eleven", "twelve", "thirteen", "fourteen"),
    *("fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {
    "zero": 0,
    **{word: n for n, word in enumerate((*_ONES, *_TEENS), 1)},
    **{word: 10 * n for n, word in enumerate(_TENS, 2)},
}
_SMALL = rf"(?:(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_ONES)}))?|{'|'.join(_TEENS + _ONES)})\b"
_HUNDREDS = rf"(?:(?:(?:{_SMALL}|a) )?hundred(?: (?:and )?{_SMALL})?|{_SMALL})"
_NUMBER = re.compile(
    rf"\b(?:(?:(?:{_HUNDREDS}|a) )?thousand(?: (?:and )?{_HUNDREDS})?|{_HUNDREDS}|zero)\b(?! of\b)"
)


def in_digits(line: str) -> str:
    """A lower-case line with its numbers as digits. "Two fifty" stays two numbers."""
    return _NUMBER.sub(lambda found: str(_value(found[0])), line)


def _value(number: str) -> int:
    thousands = rest = 0
    for word in re.findall(r"\w+", number):
        if word == "thousand":
            thousands, rest = 1000 * (rest or 1), 0
        elif word == "hundred":
            rest = 100 * (rest or 1)
        else:
            rest += _VALUES.get(word, 0)
    return thousands + rest
