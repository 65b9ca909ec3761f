"""Keeps motion within what a slow link can carry."""

from __future__ import annotations

from cardtable.ui.display.moments import Moments

MOVE_BYTES = 3000
BYTES_A_SECOND = 5000
QUICKEST, SLOWEST = 1 / 20, 1 / 10
"""Seconds between frames."""


class MotionBudget:
    """Large frames come less often, and a move's cards land early rather than cost too much.

    The first deal and a celebration come once a game, and are left to finish.
    """

    def __init__(self, moments: Moments) -> None:
        self._moments = moments
        self._step = 0
        self._spent = self._largest = self._latest = 0

    @property
    def frame_time(self) -> float:
        """Seconds until the next frame."""
        return min(SLOWEST, max(QUICKEST, self._latest / BYTES_A_SECOND))

    def note_frame(self, step: int, size: int) -> None:
        """A frame of this many bytes has been sent, to show this step."""
        if step != self._step:
            self._step, self._spent, self._largest = step, 0, 0
        self._spent += size
        self._latest, self._largest = size, max(size, self._largest)
        if step and self._spent + 2 * self._largest > MOVE_BYTES:  # one more, and the landing
            self._moments.land()
