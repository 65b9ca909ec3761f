"""Follows a game's steps through one pair of eyes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from cardtable.play.memory import Memory
from cardtable.play.sight import Seen
from cardtable.play.steps import Step
from cardtable.rules import Zone
from cardtable.rules.events import as_seen
from cardtable.rules.zones import Eyes

HISTORY = 300


class Witness:
    """Catches up only when asked, so a seat that never thinks costs nothing."""

    def __init__(self, eyes: Eyes, zones: Mapping[str, Zone]) -> None:
        self.eyes = eyes
        self.zones = zones
        self.memory = Memory(zones)
        self.history: list[Seen] = []
        self._followed = 0

    def catch_up(self, steps: Sequence[Step]) -> None:
        """Take in the steps that are new since the last call."""
        for number in range(self._followed, len(steps)):
            step = steps[number]
            events = [seen for e in step.events if (seen := as_seen(e, self.eyes, self.zones))]
            for event in events:
                self.memory.follow(event)
            if events:
                self.history.append(Seen(number, step.seat, tuple(events)))
        self._followed = len(steps)
        del self.history[:-HISTORY]
