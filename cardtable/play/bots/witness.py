"""Follows a game's steps through one pair of eyes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from cardtable.play.bots.memory import Memory
from cardtable.play.bots.sight import Seen
from cardtable.play.steps import Step, last_clean_slate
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
        self._skip = 0
        """Events of the next step that came before a clean slate."""
        self._unsearched: range | None = None
        """The steps among which a clean slate to start from has yet to be looked for."""

    def catch_up(self, steps: Sequence[Step], most: int | None = None) -> bool:
        """Take in the steps that are new since the last call, or `most`; True if none is left."""
        most = most or len(steps)
        if not self._find_start(steps, most):
            return False
        for number in range(self._followed, len(steps))[:most]:
            step, skip = steps[number], self._skip
            events = [s for e in step.events[skip:] if (s := as_seen(e, self.eyes, self.zones))]
            self._followed, self._skip = number + 1, 0
            for event in events:
                self.memory.follow(event)
            if events:
                self.history.append(Seen(number, step.seat, tuple(events)))
        del self.history[:-HISTORY]
        return self._followed >= len(steps)

    def _find_start(self, steps: Sequence[Step], most: int) -> bool:
        """Skip what no longer bears on memory or history. False if there is more to search."""
        if self._unsearched is None:
            self._unsearched = range(1, len(steps) - 3 * HISTORY)
        among, self._unsearched = self._unsearched[-most:], self._unsearched[:-most]
        if start := last_clean_slate(steps, among):
            self.memory.follow(steps[0].events[0])
            (self._followed, self._skip), self._unsearched = start, range(0)
        return not self._unsearched
