"""Finds the shared games that people's folders tell of, for a room that has no standings yet."""

from __future__ import annotations

import contextlib
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.host.storage.homes import Homes
from cardtable.host.storage.room_standings import by_identity
from cardtable.play.save_format import journal
from cardtable.play.setup import OWN_SEAT
from cardtable.play.storage.records_file import RecordsFile
from cardtable.play.storage.results import Result, results_of
from cardtable.play.storage.saves import Saves
from cardtable.rules import Seat


class _Copy(NamedTuple):
    """One person's copy of a shared game."""

    person: str
    seat: Seat
    path: Path
    over: bool


def past_games(homes: Homes, catalog: Catalog) -> dict[str, list[Result]]:
    """Each game's results by its deal, oldest first."""
    copies, rows = defaultdict[str, list[_Copy]](list), defaultdict[str, list[Result]](list)
    for person in sorted(folder.name for folder in homes.folder.glob("*/")):
        for path in homes[person].saves.glob("*.jsonl"):
            with contextlib.suppress(Problem, KeyError, ValueError):
                setup, over = journal.peek(path)
                copy = _Copy(person, int(setup.tags[OWN_SEAT]), path, over)
                copies[setup.salt].append(copy)
        for row in RecordsFile(homes[person].records).read().results.values():
            rows[row.deal] += [row._replace(person=person)] if row.person else []
    found = []
    for deal in dict.fromkeys([*copies, *rows]):
        if _finished_together(copies[deal], rows[deal]):
            found.append(_from_save(copies[deal], rows[deal], catalog) or _from_rows(rows[deal]))
    games = sorted(filter(None, found), key=lambda results: results[0].started)
    return {results[0].deal: results for results in games}


def _finished_together(copies: list[_Copy], rows: list[Result]) -> bool:
    """An unfinished table went to each of its people, who may have played on with it alone."""
    one_each = len(rows) == len({row.person for row in rows}) == len({row.seat for row in rows})
    try:
        endings = {copy.path.read_bytes().partition(b"\n")[2] for copy in copies}
    except OSError:
        return False
    return one_each and len(endings) < 2 and all(copy.over for copy in copies)


def _from_save(copies: list[_Copy], rows: list[Result], catalog: Catalog) -> list[Result]:
    """Someone whose folder has gone is still an opponent, though no longer in the standings."""
    people = {row.seat: row.person for row in rows} | {copy.seat: copy.person for copy in copies}
    for copy in copies[:1]:
        with contextlib.suppress(Problem):
            controller = Saves(copy.path.parent, catalog).read(copy.path)
            return by_identity(results_of(controller), people)
    return []


def _from_rows(rows: list[Result]) -> list[Result]:
    """With every save gone, a game is known to be shared if two people have a record of it."""
    return [row._replace(rated=False) for row in rows] if len(rows) > 1 else []
