"""`records.sqlite`: reading it whatever state it is in, and writing it without waiting."""

from __future__ import annotations

import contextlib
import json
import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardtable.play.storage.measures import Measure
from cardtable.play.storage.results import Result
from cardtable.rules import Seat

VERSION = 2
STALE = "stale"
"""The stamp of a save that is to be read again."""
_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS results (
        deal TEXT, seat INTEGER, started TEXT, game TEXT, against TEXT, player TEXT,
        outcome TEXT, score INTEGER, low_wins INTEGER, aided INTEGER, person TEXT, level TEXT,
        team INTEGER, place INTEGER, rated INTEGER, rules TEXT, trained INTEGER,
        PRIMARY KEY (deal, seat)
    )""",
    """CREATE TABLE IF NOT EXISTS measures (
        deal TEXT, seat INTEGER, figures TEXT, decisions INTEGER, accuracy REAL, sum INTEGER,
        PRIMARY KEY (deal, seat)
    )""",
    "CREATE TABLE IF NOT EXISTS sums (sum INTEGER PRIMARY KEY)",
    "CREATE TABLE IF NOT EXISTS saves (name BLOB PRIMARY KEY, stamp TEXT)",
)
_FIRST_KINDS = (str, int, str, str, str, str, str, int | None, int, int)
_KINDS = (*_FIRST_KINDS, str, str, int, int, int, str, int)
_OUT_OF_REACH = ("BUSY", "LOCKED", "CANTOPEN", "READONLY", "IOERR", "FULL", "PERM")
_FAILURES = (sqlite3.Error, OSError, ValueError, OverflowError)


@dataclass
class Contents:
    """Results by deal and seat, and the finished saves that they came from."""

    results: dict[tuple[str, Seat], Result] = field(default_factory=dict)
    stamps: dict[str, str] = field(default_factory=dict)
    """Each save's size and date when it was read, by its name."""
    measures: dict[tuple[str, Seat], Measure] = field(default_factory=dict)


class _Newer(Exception):
    """A later release wrote the file, so it is neither read nor changed."""


class RecordsFile:
    """Nothing here raises or waits. Each result has a checksum, since SQLite's pages have none."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))

    def read(self) -> Contents:
        """All that can be trusted. A damaged file is set aside, and its sound results are kept."""
        found = Contents()
        for options in ("mode=rw", "immutable=1"):  # the second sees past another program's lock
            try:
                with self._connection(options) as database:
                    database.execute("BEGIN")
                    _read_into(found, database)
            except _Newer:
                break
            except _FAILURES as error:
                found.stamps = {}
                if any(name in getattr(error, "sqlite_errorname", "") for name in _OUT_OF_REACH):
                    continue
                if options == "mode=rw":
                    self._set_aside(found)
            break
        return found

    def _set_aside(self, sound: Contents) -> None:
        with contextlib.suppress(OSError):
            self.path.replace(self.path.with_suffix(".damaged"))
            self.path.with_name(f"{self.path.name}-journal").unlink(missing_ok=True)
            self.write(list(sound.results.values()), measures=sound.measures.values())

    def write(
        self,
        results: list[Result],
        stamps: Mapping[str, str] | None = None,
        replaced: Iterable[str] = (),
        measures: Iterable[Measure] = (),
    ) -> None:
        """Take out the `replaced` deals, then enter the rest, if the file is free."""
        with contextlib.suppress(_Newer, *_FAILURES):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._connection("mode=rwc") as database, database:
                if not _is_first_version(database):  # the saves are the durable copy
                    database.execute("PRAGMA synchronous = OFF")
                database.execute("BEGIN IMMEDIATE")
                _bring_up_to_date(database)
                for deal in replaced:
                    _drop_outdated_measures(database, deal, results)
                    _remove(database, "deal = ?", deal)
                for result in results:
                    _remove(database, "deal = ? AND seat = ?", result.deal, result.seat)
                    _insert(database, result)
                for measure in measures:
                    _insert_measure(database, measure)
                _stamp(database, stamps or {})
                database.execute(f"PRAGMA user_version = {VERSION}")

    @contextlib.contextmanager
    def _connection(self, options: str) -> Iterator[sqlite3.Connection]:
        address = f"{self.path.as_uri()}?{options}"
        with contextlib.closing(sqlite3.connect(address, timeout=0, uri=True)) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise _Newer
            yield database


def _is_first_version(database: sqlite3.Connection) -> bool:
    """It goes by the columns, since no checksum covers the file's version number."""
    return len(database.execute("PRAGMA table_info(results)").fetchall()) == len(_FIRST_KINDS)


def _bring_up_to_date(database: sqlite3.Connection) -> None:
    """Make the tables, and move version 1's rows into them. Damage is left for `read`."""
    old = Contents()
    if _is_first_version(database):
        _read_into(old, database)
        for table in ("results", "sums", "saves"):
            database.execute(f"DROP TABLE IF EXISTS {table}")
    for statement in _SCHEMA:
        database.execute(statement)
    for result in old.results.values():
        _insert(database, result)
    _stamp(database, old.stamps)


def _from_first_version(row: tuple[Any, ...]) -> Result:
    """It does not say how many bots played or who were partners, so it cannot be rated."""
    old = Result(*row)
    return old._replace(
        person=old.player.casefold(), team=old.seat, place=1 + "WDL".index(old.outcome)
    )


def _insert(database: sqlite3.Connection, result: Result) -> None:
    database.execute(f"INSERT INTO results VALUES ({', '.join('?' * len(result))})", result)
    database.execute("INSERT OR IGNORE INTO sums VALUES (?)", (_sum(result),))


def _insert_measure(database: sqlite3.Connection, measure: Measure) -> None:
    deal, seat, figures, decisions, accuracy = measure
    row = (deal, seat, json.dumps(figures), decisions, float(accuracy))
    database.execute("INSERT OR REPLACE INTO measures VALUES (?, ?, ?, ?, ?, ?)", (*row, _sum(row)))


def _drop_outdated_measures(database: sqlite3.Connection, deal: str, results: list[Result]) -> None:
    """A game that is entered again with the same result keeps its measure."""
    for row in database.execute("SELECT * FROM results WHERE deal = ?", (deal,)).fetchall():
        if row not in results:
            database.execute("DELETE FROM measures WHERE deal = ? AND seat = ?", row[:2])


def _stamp(database: sqlite3.Connection, stamps: Mapping[str, str]) -> None:
    named = [(os.fsencode(name), stamp) for name, stamp in stamps.items()]
    database.executemany("INSERT OR REPLACE INTO saves VALUES (?, ?)", named)


def _sum(row: tuple[Any, ...]) -> int:
    text = ascii([int(value) if isinstance(value, bool) else value for value in row]).encode()
    return zlib.crc32(text) << 16 | zlib.adler32(text) & 0xFFFF


def _has_table(database: sqlite3.Connection, name: str) -> bool:
    """A file may have only the table of results."""
    return bool(database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchall())


def _remove(database: sqlite3.Connection, where: str, *values: object) -> None:
    for row in database.execute(f"SELECT * FROM results WHERE {where}", values).fetchall():
        database.execute("DELETE FROM sums WHERE sum = ?", (_sum(row),))
    database.execute(f"DELETE FROM results WHERE {where}", values)


def _read_into(found: Contents, database: sqlite3.Connection) -> None:
    """Raises at any sign of damage, with what was sound left in `found`."""
    database.text_factory = lambda raw: raw.decode(errors="replace")
    sums = None
    if _has_table(database, "sums"):
        sums = {each for (each,) in database.execute("SELECT sum FROM sums")}
    rows, old = 0, _is_first_version(database)
    kinds = _FIRST_KINDS if old else _KINDS
    for row in database.execute("SELECT * FROM results ORDER BY rowid"):
        rows += 1
        shaped = len(row) == len(kinds) and all(map(isinstance, row, kinds))
        if shaped and row[6] in ("W", "D", "L") and (sums is None or _sum(row) in sums):
            found.results[row[0], row[1]] = _from_first_version(row) if old else Result(*row)
    if _has_table(database, "measures"):
        for *row, checksum in database.execute("SELECT * FROM measures"):
            if checksum == _sum(tuple(row)):  # one that is damaged is only made again
                figures = {name: (*each,) for name, each in json.loads(row[2]).items()}
                found.measures[row[0], row[1]] = Measure(row[0], row[1], figures, *row[3:])
    whole = database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    if not whole or not rows == len(found.results) == (rows if sums is None else len(sums)):
        raise ValueError("the records are damaged")
    if sums is not None:
        stamps = database.execute("SELECT CAST(name AS BLOB), stamp FROM saves WHERE name NOTNULL")
        found.stamps = {
            os.fsdecode(name): STALE if old and stamp else stamp for name, stamp in stamps
        }
