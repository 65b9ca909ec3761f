"""Tells a key that is meant from one that is held down, or left over from typing."""

from __future__ import annotations

import math

REFLEX_GAP = 0.3
"""Terminals report no key release, so a reflex counts only after its key has been quiet."""
REPEAT_GAP = 0.11
"""The same for a race's other keys: slower than a held key repeats, faster than anyone taps."""
TYPING_GAP = 0.8


class KeyTiming:
    """When each key was last pressed, and when a word was last being typed."""

    def __init__(self) -> None:
        self._last_pressed: dict[str, float] = {}
        self._typed_at = -math.inf

    def quiet_for(self, key: str, now: float) -> float:
        """Note a key, and give the seconds since it was last pressed."""
        before, self._last_pressed[key] = self._last_pressed.get(key, 0.0), now
        return now - before

    def is_left_over(self, key: str, now: float, *, typing: bool, bound: bool, slaps: bool) -> bool:
        """Whether this letter is the rest of a word whose time ran out, or whose slap lost.

        `typing` says that a text box is open, `bound` that the key is one of the game's own, and
        `slaps` that the game has reflexes.
        """
        letter = (len(key) == 1 and key.isalpha()) or key == "space"
        left_over = letter and not (typing or bound) and now - self._typed_at < TYPING_GAP
        word_goes_on = left_over or (typing and letter) or (bound and slaps and key.isdecimal())
        self._typed_at = now if word_goes_on else -math.inf
        return left_over
