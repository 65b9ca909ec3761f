"""`standings.jsonl`: every game that was finished at a shared table, by who played it."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import TypeAdapter

from cardtable.host import log
from cardtable.host.storage.unsaved import Unsaved
from cardtable.play.save_format.journal import disk_trouble, seal
from cardtable.play.storage.league import League
from cardtable.play.storage.results import Result
from cardtable.rules import Seat

VERSION = 1
_RESULTS = TypeAdapter(list[Result])


def by_identity(results: Sequence[Result], people: Mapping[Seat, str]) -> list[Result]:
    """A game's results, with the identity of each seat's person in place of their name.

    Someone who moved to another seat during the game counts once, at the worse of their places.
    """
    credited = [each for each in sorted(results, key=lambda each: each.place) if each.person]
    seats = {people.get(each.seat, ""): each.seat for each in credited}
    identities = {seat: person for person, seat in seats.items()}
    return [each._replace(person=identities.get(each.seat, "")) for each in results]


class RoomStandings:
    """The file is only appended to. Of two lines for one deal, the later holds."""

    def __init__(self, path: Path, unsaved: Unsaved) -> None:
        self.path = path
        self._unsaved = unsaved
        self._games: dict[str, list[Result]] = {}
        self._unwritten: dict[str, list[Result]] = {}
        self._league: League | None = None

    def load(self) -> bool:
        """Read the file, passing over damaged lines. False if it has no game that can be read."""
        try:
            lines = self.path.read_bytes().splitlines()
        except FileNotFoundError:
            return False
        except OSError as error:
            log.fault("unreadable", error, file=self.path)
            return True
        for number, raw in enumerate(lines, 1):
            try:
                self._take_line(raw)
            except (ValueError, LookupError, TypeError, RecursionError):
                log.warn("standings_line_skipped", line=number)
        self.league()  # a long history is rated now, and not while people are playing
        return bool(self._games)

    def _take_line(self, raw: bytes) -> None:
        line = json.loads(raw)
        del line["sum"]
        if seal(line).rstrip() != raw.rstrip() or line["version"] > VERSION:
            raise ValueError("it is damaged, or a later release wrote it")
        self._games[line["deal"]] = _RESULTS.validate_python(line["results"])

    def league(self) -> League:
        """The room's standings."""
        if self._league is None:
            self._league = League(game for game in self._games.values() if game)
        return self._league

    def enter(self, games: Mapping[str, list[Result]]) -> bool:
        """Count games by their deals, or with no results take them out. False if not yet saved."""
        for deal, results in games.items():
            if results == self._games.get(deal, []):
                continue
            if deal in self._games:
                self._league = None
            elif self._league is not None:
                self._league.add(results)
            self._games[deal] = self._unwritten[deal] = results
        return self.retry()

    def retry(self) -> bool:
        """Write whatever is not yet on the disk, and say whether all of it now is."""
        if not self._unwritten:
            return True
        trouble = ""
        try:
            self._append(b"".join(_line(*each) for each in self._unwritten.items()))
            self._unwritten.clear()
        except OSError as error:
            trouble = disk_trouble(error)
        self._unsaved.report(self.path, trouble, what="standings")
        return not trouble

    def _append(self, lines: bytes) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a+b") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
            torn = file.read() not in (b"", b"\n")
            file.write(b"\n" + lines if torn else lines)


def _line(deal: str, results: Sequence[Result]) -> bytes:
    return seal({"version": VERSION, "deal": deal, "results": [r._asdict() for r in results]})
