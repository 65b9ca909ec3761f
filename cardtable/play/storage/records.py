"""One player's records. The database is only an index, which catches up with the saves."""

from __future__ import annotations

from itertools import groupby
from operator import attrgetter
from pathlib import Path

from cardtable.errors import Problem
from cardtable.play.controller import Controller
from cardtable.play.save_format import journal
from cardtable.play.setup import OWN_SEAT
from cardtable.play.storage.league import League
from cardtable.play.storage.records_file import STALE, Contents, RecordsFile
from cardtable.play.storage.results import Result, Standing, results_of, summarise
from cardtable.play.storage.saves import Saves
from cardtable.rules import Seat

_WHO = attrgetter("game", "against", "player")


class Records:
    """A result that the database missed or lost is read from its save. It outlives that save."""

    def __init__(self, path: Path, saves: Saves) -> None:
        self.file = RecordsFile(path)
        self.saves = saves

    def note(self, controller: Controller, seat: Seat | None = None) -> None:
        """Enter a finished game, or take out one whose end was undone. It never raises or waits.

        With a `seat`, the other people at the table keep records of their own.
        """
        save = controller.journal
        ours = save is not None and save.path.parent == self.saves.folder and not save.trouble
        stamps = {save.path.name: _stamp(save.path)} if save and ours else {}
        if controller.game.over:
            self.file.write(_own_results(controller, seat), stamps, [controller.setup.salt])
        else:
            self.file.write([], dict.fromkeys(stamps, ""), [controller.setup.salt])

    def holds(self, controller: Controller) -> bool:
        """Whether the database has all that a finished game gives, and so can outlive its save."""
        known = self.file.read().results
        return all((each.deal, each.seat) in known for each in _own_results(controller))

    def rebuild(self) -> list[str]:
        """Enter every finished save again; return the problems with those that were skipped."""
        known = self.file.read()
        known.stamps = {name: STALE for name, stamp in known.stamps.items() if stamp}
        return self._catch_up(known)

    def standings(self) -> list[Standing]:
        """Every player's record at every game and level."""
        results = sorted((each for each in self.results() if each.person), key=_WHO)
        return [summarise(list(some)) for _, some in groupby(results, _WHO)]

    def league(self) -> League:
        """The standings of everyone who has played here."""
        deals: dict[str, list[Result]] = {}
        for result in self.results():
            deals.setdefault(result.deal, []).append(result)
        return League(deals.values())

    def results(self) -> list[Result]:
        """Every result, oldest first."""
        known = self.file.read()
        self._catch_up(known)
        return sorted(known.results.values(), key=attrgetter("started"))

    def _catch_up(self, known: Contents) -> list[str]:
        """Read the saves that are new or have changed, into `known` and then the database."""
        skipped, found, stamps, replaced = [], list[Result](), dict[str, str](), set[str]()
        for path in reversed(list(self.saves.newest_first())):
            stamp = _stamp(path)
            if stamp == known.stamps.get(path.name):
                continue
            try:
                setup, over = journal.peek(path)
                if over:
                    found += _own_results(self.saves.read(path))
                    replaced.add(setup.salt)
                    stamps[path.name] = stamp
                elif known.stamps.get(path.name) and "undo" in self.saves.read(path).aids:
                    replaced.add(setup.salt)  # its end was undone, not lost
                    stamps[path.name] = ""
            except Problem as problem:
                skipped.append(str(problem))
        if stamps:
            self.file.write(found, stamps, replaced)
        known.results = {key: each for key, each in known.results.items() if key[0] not in replaced}
        known.results |= {(each.deal, each.seat): each for each in found}
        return skipped


def _own_results(controller: Controller, seat: Seat | None = None) -> list[Result]:
    """Of a game with other people on a host, only one's own result. The room has the rest."""
    own = controller.setup.tags.get(OWN_SEAT, "") if seat is None else str(seat)
    results = results_of(controller)
    if all(own in ("", str(each.seat)) for each in results if each.person):
        return results
    return [each for each in results if each.person and str(each.seat) == own]


def _stamp(path: Path) -> str:
    try:
        facts = path.stat()
    except OSError:
        return "gone"
    return f"{facts.st_size} {facts.st_mtime_ns}"
