"""Follows a game's steps through one pair of eyes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from cardtable.play.bots.memory import Memory
from cardtable.play.bots.sight import Seen
from cardtable.play.steps import Step
from cardtable.rules import Zone
from cardtable.rules.events import Shuffled, Unpacked, as_seen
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
        skip = 0
        if not self._followed and (start := _last_clean_slate(steps[: -3 * HISTORY])):
            self.memory.follow(steps[0].events[0])
            self._followed, skip = start
        for number in range(self._followed, len(steps)):
            step = steps[number]
            events = [s for e in step.events[skip:] if (s := as_seen(e, self.eyes, self.zones))]
            skip = 0
            for event in events:
                self.memory.follow(event)
            if events:
                self.history.append(Seen(number, step.seat, tuple(events)))
        self._followed = len(steps)
        del self.history[:-HISTORY]


def _last_clean_slate(steps: Sequence[Step]) -> tuple[int, int] | None:
    """The step and event where the whole pack was last shuffled in the stock, wiping all memory."""
    unpacked = steps[0].events[0] if steps else None
    whole = (unpacked.zone, len(unpacked.cards)) if type(unpacked) is Unpacked else None
    for number in range(len(steps) - 1, 0, -1):
        for at, event in enumerate(steps[number].events):
            if type(event) is Shuffled and (event.zone, len(event.cards)) == whole:
                return number, at
    return None
