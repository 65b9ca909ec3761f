"""When a review may be had."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.play.controller import Controller
from cardtable.rules import Seat


def why_no_review(record: Controller, seats: Sequence[Seat], *, hints: bool = True) -> str:
    """Why the people in these seats, at one screen, cannot have their review now, if so."""
    if not (seats and record.entry.manifest.bots) or record.realtime:
        return "You have no choices in this game for a review to weigh."
    if not (record.over or hints):
        return "Hints are off at this table, so the review waits for the end of the game."
    if seats[1:] and not (record.over or record.setup.open_hands):
        return "Where people share a screen, the review waits for the end of the game."
    return ""
