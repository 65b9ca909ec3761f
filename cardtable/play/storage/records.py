"""One player's records. The database is only an index, which catches up with the saves."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from cardtable.errors import Problem
from cardtable.play.controller import Controller
from cardtable.play.save_format import journal
from cardtable.play.storage.records_file import Contents, RecordsFile
from cardtable.play.storage.results import Result, Standing, results_of, summarise
from cardtable.play.storage.saves import Saves
from cardtable.rules import Seat

_WHO = attrgetter("game", "against", "player")


class Records:
    """A result that the database missed or lost is read from its save. It outlives that save."""

    def __init__(self, path: Path, saves: Saves) -> None:
        self.file = RecordsFile(path)
        self.saves = saves

    def note(self, controller: Controller, seats: Iterable[Seat] | None = None) -> None:
        """Enter a finished game, or take out one whose end was undone. It never raises or waits."""
        save = controller.journal
        ours = save is not None and save.path.parent == self.saves.folder and not save.trouble
        stamps = {save.path.name: _stamp(save.path)} if save and ours else {}
        if controller.game.over:
            self.file.write(list(results_of(controller, seats)), stamps)
        else:
            self.file.write([], dict.fromkeys(stamps, ""), [controller.setup.salt])

    def rebuild(self) -> list[str]:
        """Enter every finished save again; return the problems with those that were skipped."""
        known = self.file.read()
        known.stamps = {name: "stale" for name, stamp in known.stamps.items() if stamp}
        return self._catch_up(known)

    def standings(self) -> list[Standing]:
        """Every player's record at every game and level."""
        known = self.file.read()
        self._catch_up(known)
        results = sorted(known.results.values(), key=lambda each: (_WHO(each), each.started))
        return [summarise(list(some)) for _, some in groupby(results, _WHO)]

    def _catch_up(self, known: Contents) -> list[str]:
        """Read the saves that are new or have changed, into `known` and then the database."""
        skipped, found, stamps, reopened = [], list[Result](), dict[str, str](), list[str]()
        for path in reversed(list(self.saves.newest_first())):
            stamp = _stamp(path)
            if stamp == known.stamps.get(path.name):
                continue
            try:
                setup, over = journal.peek(path)
                own = setup.tags.get("seat", "")  # a person's copy of a hosted game names it
                seats = [seat for seat in setup.people if own in ("", str(seat))]
                if over:
                    found += results_of(self.saves.read(path), seats)
                    stamps[path.name] = stamp
                elif known.stamps.get(path.name) and "undo" in self.saves.read(path).aids:
                    reopened.append(setup.salt)  # its end was undone, not lost
                    stamps[path.name] = ""
            except Problem as problem:
                skipped.append(str(problem))
        if stamps:
            self.file.write(found, stamps, reopened)
        known.results = {key: each for key, each in known.results.items() if key[0] not in reopened}
        known.results |= {(each.deal, each.seat): each for each in found}
        return skipped


def _stamp(path: Path) -> str:
    try:
        facts = path.stat()
    except OSError:
        return "gone"
    return f"{facts.st_size} {facts.st_mtime_ns}"
