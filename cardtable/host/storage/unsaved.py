"""What the disk has refused: logged once, kept in memory, and written when it can be."""

from __future__ import annotations

import copy
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from cardtable.host import log
from cardtable.play.controller import Controller
from cardtable.play.save_format.journal import Journal

MOST_HELD = 500
"""Games that nobody is playing. With more, the oldest loses its unwritten moves."""


class Unsaved:
    """`journals` are those that are behind their games."""

    def __init__(self) -> None:
        self.journals: dict[Path, RetriedJournal] = {}
        self._refused: dict[Path, Mapping[str, object]] = {}

    def report(self, path: Path, trouble: str, **facts: object) -> None:
        """How a write went. Only a change is logged."""
        if trouble and path not in self._refused:
            self._refused[path] = facts
            log.error("unsaved", reason=trouble, **facts)
        elif not trouble and self._refused.pop(path, None) is not None:
            log.note("saved", **facts)

    def forget(self, path: Path) -> None:
        """This file is no longer wanted."""
        self._refused.pop(path, None)

    def watch(self, controller: Controller, what: str, people: Collection[str]) -> Controller:
        """Look after the journal of a game that has just been dealt or opened."""
        controller.journal = RetriedJournal(controller, self, what, people)
        return controller

    def take(self, path: Path) -> Controller | None:
        """The game that was left with moves unwritten, which is ahead of its file."""
        journal = self.journals.get(path)
        return journal.hand_over() if journal and journal.held else None

    def retry(self, person: str = "") -> bool:
        """Try one person's journals again, or everybody's. True if any has caught up."""
        tried = [each for each in self.journals.values() if not person or person in each.people]
        for journal in tried:
            journal.retry()
        return any(not journal.trouble for journal in tried)

    def trouble_for(self, person: str) -> str:
        """Why a game of this person's is not saved, or nothing."""
        return next((each.trouble for each in self.journals.values() if person in each.people), "")

    def make_room(self) -> None:
        """Keep to `MOST_HELD`."""
        for journal in [each for each in self.journals.values() if each.held][:-MOST_HELD]:
            journal.give_up()

    def close(self) -> int:
        """Make a last try, and count the files that are still not written."""
        count = len(self._refused)
        for journal in list(self.journals.values()):
            journal.give_up()
            count -= not journal.trouble
        return count


class RetriedJournal(Journal):
    """Closed with lines unwritten, it is `held`: it stays open until the disk takes them."""

    def __init__(
        self, controller: Controller, unsaved: Unsaved, what: str, people: Collection[str]
    ) -> None:
        vars(self).update(vars(controller.journal))  # its open file, its lock and its lines
        self.people = people
        self.held = False
        self._controller: Controller | None = controller
        self._unsaved = unsaved
        self._facts = {"what": what, "game": controller.entry.id, "save": self.path.stem}
        self._report()

    def append(self, line: Mapping[str, Any]) -> None:
        super().append(line)
        self._report()

    def retry(self) -> None:
        """Write what the disk refused before, if it will now take it."""
        if self._unwritten:
            self._flush()
            self._report()
        if self.held and not self._unwritten:
            self.give_up()

    def hand_over(self) -> Controller:
        """A controller for whoever goes on. The window that left may yet close the old one."""
        earlier = self._controller
        assert earlier is not None
        self._controller, self.held = copy.copy(earlier), False
        earlier.journal = None
        return self._controller

    def close(self) -> None:
        self.held = self._controller is not None
        self.retry()
        self._unsaved.make_room()

    def give_up(self) -> None:
        """Close, whatever is unwritten."""
        super().close()
        self._report()
        if self.trouble:
            log.error("lost", reason=self.trouble, **self._facts)
            self._unsaved.forget(self.path)
            del self._unsaved.journals[self.path]
        self._controller, self._unwritten, self.held = None, b"", False

    def _report(self) -> None:
        self._unsaved.report(self.path, self.trouble, **self._facts)
        if self.trouble:
            self._unsaved.journals[self.path] = self
        else:
            self._unsaved.journals.pop(self.path, None)


def reason_for(error: OSError) -> str:
    """Why the disk refused, without the file's name."""
    return (error.strerror or "the disk refused").lower()
