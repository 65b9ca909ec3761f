"""Typing a line of text."""

from __future__ import annotations

import unicodedata

from cardtable.rules.phrases import clean
from cardtable.ui.draw.cells import cell_len, graphemes
from cardtable.ui.draw.picture import Ink, Picture, Rect, Spot

FIELD = Ink("black", "face", True)
_CARET = Ink("button_text", "button", True, True)
_SELECTED = Ink("black", "picked", True, True)
_JOINERS = "\u200c\u200d"

_MOVES = {
    **dict.fromkeys(("left", "ctrl+b"), "letter before"),
    **dict.fromkeys(("right", "ctrl+f"), "letter after"),
    **dict.fromkeys(("ctrl+left", "alt+left", "alt+b"), "word before"),
    **dict.fromkeys(("ctrl+right", "alt+right", "alt+f"), "word after"),
    **dict.fromkeys(("home", "ctrl+a"), "start"),
    **dict.fromkeys(("end", "ctrl+e"), "end"),
}
_DELETIONS = {
    **dict.fromkeys(("backspace", "shift+backspace"), "letter before"),
    **dict.fromkeys(("delete", "ctrl+d"), "letter after"),
    **dict.fromkeys(("ctrl+w", "alt+backspace", "ctrl+backspace"), "word before"),
    **dict.fromkeys(("alt+d", "alt+delete", "ctrl+delete"), "word after"),
    "ctrl+u": "start",
    "ctrl+k": "end",
}


class TextField:
    """A line of at most `limit` characters, with a caret that moves by whole letters.

    `full` says that some of what was last typed or pasted did not fit.
    """

    def __init__(self, text: str = "", limit: int = 200) -> None:
        self.limit = limit
        self.text = text
        self.full = False

    @property
    def text(self) -> str:
        """What has been typed. Setting it puts the caret at the end."""
        return self._before + self._after

    @text.setter
    def text(self, text: str) -> None:
        self._before, self._after = text, ""
        self._selected = False
        self._first_shown = 0

    def select_all(self) -> None:
        """Let the next typing replace the text. Moving the caret keeps it."""
        self.text = self.text
        self._selected = bool(self.text)

    def press(self, key: str) -> bool:
        """Take a key; False if it is not for a text field."""
        key, self.full = " " if key == "space" else key, False
        if key in _MOVES:
            self._move_to(self._find(_MOVES[key]))
        elif key in _DELETIONS and self._selected:
            self.text = ""
        elif key in _DELETIONS:
            start, end = sorted((len(self._before), self._find(_DELETIONS[key])))
            self._before, self._after = self.text[:start], self.text[end:]
        elif len(key) == 1 and (key.isprintable() or key in _JOINERS):
            self._insert(key)
        else:
            return False
        return True

    def paste(self, text: str) -> None:
        """Put text at the caret, as one printable line."""
        if line := clean(text, len(text)):
            self._insert(line)

    def point(self, spot: Spot | None) -> bool:
        """Take a click, which places the caret; False if it fell elsewhere."""
        if spot is None or spot.name != "caret":
            return False
        self._move_to(spot.at)
        return True

    def _insert(self, text: str) -> None:
        if self._selected:
            self.text = ""
        self.full = False
        for letter in graphemes(text):
            if len(self.text) + len(letter) > self.limit:
                self.full = True
                break
            self._before += letter

    def _move_to(self, place: int) -> None:
        text, self._selected = self.text, False
        self._before, self._after = text[:place], text[place:]

    def _find(self, place: str) -> int:
        """How many characters lie before a place that a key names."""
        before, after = graphemes(self._before), graphemes(self._after)
        passed = {
            "start": -len(self._before),
            "word before": -_word_length(before[::-1]),
            "letter before": -len("".join(before[-1:])),
            "letter after": len("".join(after[:1])),
            "word after": _word_length(after),
            "end": len(self._after),
        }
        return len(self._before) + passed[place]

    def draw(self, width: int, focused: bool = True) -> Picture:
        """The part of the text around the caret, or without the focus its start.

        Only a field with the focus has spots, since every field gives them the same name.
        """
        before = graphemes(self._before)
        letters = [*before, *graphemes(self._after), "_" if focused and not self._after else " "]
        first = self._scroll(letters, len(before), width - 2) if focused else 0
        picture, x, place = Picture(), 1, len("".join(letters[:first]))
        picture.put(0, 0, ("…" if first else " ") + " " * (width - 1), FIELD)
        for at, letter in enumerate(letters[first:], first):
            is_text = at < len(letters) - 1
            if x + cell_len(letter) >= width:
                picture.put(width - 1, 0, "…" * is_text, FIELD)
                break
            ink = _CARET if at == len(before) and is_text else FIELD
            ink = _SELECTED if self._selected and is_text else ink
            if focused:
                left = 0 if at == first else x
                picture.spots[Spot("caret", place)] = Rect(left, 0, width - left, 1)
            x = picture.put(x, 0, letter, ink if focused else FIELD)
            place += len(letter)
        return picture

    def _scroll(self, letters: list[str], caret: int, room: int) -> int:
        """The first letter to show. It stays put while the caret is in view and no room is lost."""

        def first_that_shows(last: int) -> int:
            used = 0
            for at in range(last, -1, -1):
                used += cell_len(letters[at])
                if used > room:
                    return min(last, at + 1)
            return 0

        latest = min(self._first_shown, caret, first_that_shows(len(letters) - 1))
        self._first_shown = max(first_that_shows(caret), latest)
        return self._first_shown


def _word_length(letters: list[str]) -> int:
    """The characters up to the end of the first word."""
    length, begun = 0, False
    for letter in letters:
        in_word = unicodedata.category(letter[0])[0] not in "ZP" or letter in "'’"
        if begun and not in_word:
            break
        length, begun = length + len(letter), begun or in_word
    return length
