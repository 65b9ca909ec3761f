"""Typing a line of text."""

from __future__ import annotations

from cardtable.ui.draw.cells import cell_len, without_last
from cardtable.ui.draw.picture import Ink, Picture

FIELD = Ink("black", "face", True)


def edit(text: str, key: str, limit: int) -> str | None:
    """The text after a key, or None if that key does not edit text."""
    if key == "backspace":
        return without_last(text)
    if key == "ctrl+u":
        return ""
    key = " " if key == "space" else key
    return (text + key)[:limit] if len(key) == 1 and key.isprintable() else None


def text_box(text: str, width: int) -> Picture:
    """A field that shows the end of its text and a caret."""
    while cell_len(text) > width - 3:
        text = text[1:]
    picture = Picture()
    picture.put(0, 0, f" {text}_" + " " * (width - cell_len(text) - 2), FIELD)
    return picture
