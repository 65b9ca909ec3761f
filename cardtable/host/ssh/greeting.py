"""What a person is told as they come in: the message of the day, and of saves soon to go."""

from __future__ import annotations

from pathlib import Path

from cardtable import files
from cardtable.errors import Problem
from cardtable.host import log
from cardtable.host.limits import LONGEST_NOTICE
from cardtable.host.room.visit import Visit
from cardtable.rules.phrases import clean

NEARLY_FULL = 0.9


class Greeting:
    """The message's file is read at each log-in, so an edit needs no restart."""

    def __init__(self, message_file: Path | None = None) -> None:
        self._file = message_file
        self._trouble = ""

    def message(self) -> str:
        """The message of the day as one paragraph, or a Problem."""
        if self._file is None:
            return ""
        text = clean(" ".join(files.read_text(self._file).split()), LONGEST_NOTICE + 2)
        if len(text) > LONGEST_NOTICE:
            raise Problem(f"{self._file}: the message holds {LONGEST_NOTICE} characters at most")
        return text

    def notices(self, visit: Visit) -> list[str]:
        """A message that cannot be read is left out, and logged once."""
        try:
            message, self._trouble = self.message(), ""
        except Problem as problem:
            if str(problem) != self._trouble:
                log.warn("motd_skipped", reason=str(problem))
            message, self._trouble = "", str(problem)
        return [text for text in (message, _about_saves(visit)) if text]


def _about_saves(visit: Visit) -> str:
    count, most = visit.room.homes.count_saves(visit.person.id), visit.limits.saves
    if count < most * NEARLY_FULL:
        return ""
    return (
        f"You have {count} of the {most} saves that this host keeps; after that, a new game "
        f"removes the oldest. To fetch the finished ones: {visit.fetch_line()}"
    )
