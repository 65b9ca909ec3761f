"""Absorbs the rest of a gesture whose move has already been made."""

from __future__ import annotations

from collections.abc import Iterable

FOLLOW_SECONDS = 2.5
SUIT_SECONDS = 1.0
"""How soon after a rank a letter is taken for that card's suit."""


class FollowUp:
    """After a pick that completes a move by itself, people still click its place or press Enter."""

    def __init__(self) -> None:
        self._expected: frozenset[str] = frozenset()
        self._until = 0.0

    def expect(self, names: Iterable[str], now: float, seconds: float = FOLLOW_SECONDS) -> None:
        """The next input is left over if it is one of these keys, or names one of these places."""
        self._expected, self._until = frozenset(names), now + seconds

    def absorbs(self, names: Iterable[str], now: float) -> bool:
        """Whether an input, given as its key and the place that it names, is that left-over."""
        expected, self._expected = self._expected, frozenset()
        return now < self._until and not expected.isdisjoint(names)
