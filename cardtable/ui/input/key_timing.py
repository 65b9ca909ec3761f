"""Tells a key that is meant from one that is held down, or left over from typing or waiting."""

from __future__ import annotations

import math

from cardtable.ui.input.command_keys import COMMAND_LETTERS

REFLEX_GAP = 0.3
"""Terminals report no key release, so a reflex counts only after its key has been quiet."""
REPEAT_GAP = 0.11
"""The same for a race's other keys: slower than a held key repeats, faster than anyone taps."""
TYPING_GAP = 0.8
FRESH_AFTER = 1.0
"""The quiet that parts a fresh press from the taps that skipped ahead to it."""
FRESH_SPACE_AFTER = 3.0
"""People tap Space to wait, and lazily. Whoever is ready sooner can press Enter."""


class KeyTiming:
    """When each key was last pressed, and when a word was last being typed."""

    def __init__(self) -> None:
        self._last_pressed: dict[str, float] = {}
        self._typed_at = -math.inf
        self._waiting_key: tuple[object, float] | None = None

    def note_waiting(self, key: object, now: float) -> None:
        """This key, or the spot of this click, has just skipped a pause or moved a table on."""
        self._waiting_key = (key, now)

    def is_still_waiting(self, key: object, now: float) -> bool:
        """Whether this press is one more of those taps, and so not meant as a move."""
        waiting, self._waiting_key = self._waiting_key, None
        gap = FRESH_SPACE_AFTER if key == "space" else FRESH_AFTER
        if waiting and waiting[0] == key and now - waiting[1] < gap:
            self._waiting_key = (key, now)
        return self._waiting_key is not None

    def quiet_for(self, key: str, now: float) -> float:
        """Note a key, and give the seconds since it was last pressed."""
        before, self._last_pressed[key] = self._last_pressed.get(key, 0.0), now
        return now - before

    def is_left_over(self, key: str, now: float, *, typing: bool, bound: bool, slaps: bool) -> bool:
        """Whether this letter is the rest of a word whose time ran out, or that had no slap.

        `typing` says that a text box is open, `bound` that the key is one of the game's own, and
        `slaps` that the game has reflexes.
        """
        letter = (len(key) == 1 and key.isalpha()) or key == "space"
        left_over = letter and not (typing or bound) and now - self._typed_at < TYPING_GAP
        slapped = bound and slaps and (key.isdecimal() or key == "space")
        too_soon = slaps and letter and not bound and key not in COMMAND_LETTERS
        word_goes_on = left_over or (typing and letter) or slapped or too_soon
        self._typed_at = now if word_goes_on else -math.inf
        return left_over
