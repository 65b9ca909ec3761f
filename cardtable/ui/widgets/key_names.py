"""What a page calls a key, whatever the state of the keyboard."""

from __future__ import annotations

import re
import unicodedata

from textual import events

ORDINARY_KEYS, KEYS_AS_BEFORE = "\x1b[>0u", "\x1b[<u"
"""Turn kitty's keyboard protocol off, and put it back as it was.

Without it the terminal itself deals with locks, lone modifiers, the keypad and Ctrl on any layout.
"""
_MODIFIER = re.compile(r"(left|right)_\w+|iso_level\d_shift|(caps|num|scroll)_lock")
_CYRILLIC_AND_GREEK = {"c": "сψ", "l": "дλ", "z": "яζ"}


def key_name(event: events.Key) -> str:
    """A printable key's character or Textual's name for another, and "" for a modifier alone."""
    if event.is_printable and event.character:
        return "space" if event.character == " " else event.character
    return "" if _MODIFIER.fullmatch(event.key.rpartition("+")[2]) else event.key


def without_caps_lock(key: str) -> str:
    """A capital as its small letter. A Turkish İ would otherwise keep its dot as a second mark."""
    return key.lower()[0] if len(key) == 1 else key


def with_ctrl(letter: str) -> str:
    """The names of Ctrl with a letter's key. A few terminals name it by the layout's alphabet."""
    return ",".join(f"ctrl+{each}" for each in letter + _CYRILLIC_AND_GREEK[letter])


def is_of_another_alphabet(key: str) -> bool:
    """Whether a key is a letter, or a script's vowel sign, that no Latin layout has."""
    if len(key) != 1 or key < "\N{GREEK CAPITAL LETTER HETA}":
        return False
    return unicodedata.category(key)[0] in "LM" and "LATIN" not in unicodedata.name(key, "")
