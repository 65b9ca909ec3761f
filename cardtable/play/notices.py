"""What has gone wrong at a live table, as sentences that each window is told once."""

from __future__ import annotations

from cardtable.play.live import LiveTable
from cardtable.play.storage.daily import is_later_attempt

LATER_ATTEMPT = "Only a first try at the daily deal counts, so this one is for practice."


class Notices:
    """A game that will not count, a bot's first fault, and when saving stops or starts again."""

    def __init__(self, live: LiveTable) -> None:
        self._live = live
        self._bots_told = self._was_unsaved = False
        self._opening = [LATER_ATTEMPT] if is_later_attempt(live.controller.setup) else []

    @property
    def unsaved(self) -> str:
        """Why the save is behind the game, if it is."""
        journal = self._live.controller.journal
        return journal.trouble if journal else ""

    def new(self) -> list[str]:
        """What has not been told yet."""
        found, self._opening = self._opening, []
        if self._live.bots.warning and not self._bots_told:
            self._bots_told = True
            found.append(self._live.bots.warning)
        if self.unsaved and not self._was_unsaved:
            found.append(f"This game is not being saved: {self.unsaved}. Play goes on.")
        elif self._was_unsaved and not self.unsaved:
            found.append("Saving works again, and no move was lost.")
        self._was_unsaved = bool(self.unsaved)
        return found

    def parting(self) -> str:
        """After the table is closed: a warning if its last moves never reached the disk."""
        name = self._live.controller.entry.name
        return self.unsaved and f"The last moves of {name} are not saved: {self.unsaved}."
