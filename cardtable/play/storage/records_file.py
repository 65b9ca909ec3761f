"""`records.sqlite`: reading it whatever state it is in, and writing it without waiting."""

from __future__ import annotations

import contextlib
import os
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardtable.play.storage.results import Result
from cardtable.rules import Seat

VERSION = 1
_SCHEMA = """
CREATE TABLE IF NOT EXISTS results (
    deal TEXT, seat INTEGER, started TEXT, game TEXT, against TEXT, player TEXT,
    outcome TEXT, score INTEGER, low_wins INTEGER, aided INTEGER, PRIMARY KEY (deal, seat)
);
CREATE TABLE IF NOT EXISTS sums (sum INTEGER PRIMARY KEY);
CREATE TABLE IF NOT EXISTS saves (name BLOB PRIMARY KEY, stamp TEXT);
"""
_KINDS = (str, int, str, str, str, str, str, int | None, int, int)
_OUT_OF_REACH = ("BUSY", "LOCKED", "CANTOPEN", "READONLY", "IOERR", "FULL", "PERM")
_FAILURES = (sqlite3.Error, OSError, ValueError, OverflowError)


@dataclass
class Contents:
    """Results by deal and seat, and the finished saves that they came from."""

    results: dict[tuple[str, Seat], Result] = field(default_factory=dict)
    stamps: dict[str, str] = field(default_factory=dict)
    """Each save's size and date when it was read, by its name."""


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
            self.write(list(sound.results.values()))

    def write(
        self,
        results: list[Result],
        stamps: Mapping[str, str] | None = None,
        unfinished: list[str] | None = None,
    ) -> None:
        """Enter results and stamps, and take out unfinished deals, if the file is free."""
        with contextlib.suppress(_Newer, *_FAILURES):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._connection("mode=rwc") as database, database:
                database.execute("PRAGMA synchronous = OFF")  # the saves are the durable copy
                summed = _has_sums(database)
                database.executescript(f"BEGIN IMMEDIATE; {_SCHEMA}")
                if not summed:
                    rows = database.execute("SELECT * FROM results").fetchall()
                    database.executemany(_ADD_SUM, [(_sum(row),) for row in rows])
                for deal in unfinished or ():
                    _remove(database, "deal = ?", deal)
                for result in results:
                    _remove(database, "deal = ? AND seat = ?", result.deal, result.seat)
                    database.execute(f"INSERT INTO results VALUES (?{', ?' * 9})", result)
                    database.execute(_ADD_SUM, (_sum(result),))
                named = [(os.fsencode(name), stamp) for name, stamp in (stamps or {}).items()]
                database.executemany("INSERT OR REPLACE INTO saves VALUES (?, ?)", named)
                database.execute(f"PRAGMA user_version = {VERSION}")

    @contextlib.contextmanager
    def _connection(self, options: str) -> Iterator[sqlite3.Connection]:
        address = f"{self.path.as_uri()}?{options}"
        with contextlib.closing(sqlite3.connect(address, timeout=0, uri=True)) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise _Newer
            yield database


_ADD_SUM = "INSERT OR IGNORE INTO sums VALUES (?)"


def _sum(row: tuple[Any, ...]) -> int:
    text = ascii([int(value) if isinstance(value, bool) else value for value in row]).encode()
    return zlib.crc32(text) << 16 | zlib.adler32(text) & 0xFFFF


def _has_sums(database: sqlite3.Connection) -> bool:
    """A file may have only the table of results."""
    return bool(database.execute("SELECT 1 FROM sqlite_master WHERE name = 'sums'").fetchall())


def _remove(database: sqlite3.Connection, where: str, *values: object) -> None:
    for row in database.execute(f"SELECT * FROM results WHERE {where}", values).fetchall():
        database.execute("DELETE FROM sums WHERE sum = ?", (_sum(row),))
    database.execute(f"DELETE FROM results WHERE {where}", values)


def _read_into(found: Contents, database: sqlite3.Connection) -> None:
    """Raises at any sign of damage, with what was sound left in `found`."""
    database.execute("BEGIN")
    database.text_factory = lambda raw: raw.decode(errors="replace")
    sums = None
    if _has_sums(database):
        sums = {each for (each,) in database.execute("SELECT sum FROM sums")}
    rows = 0
    for row in database.execute("SELECT * FROM results ORDER BY rowid"):
        rows += 1
        shaped = len(row) == len(_KINDS) and all(map(isinstance, row, _KINDS))
        if shaped and row[6] in ("W", "D", "L") and (sums is None or _sum(row) in sums):
            found.results[row[0], row[1]] = Result(*row)
    whole = database.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    if not whole or not rows == len(found.results) == (rows if sums is None else len(sums)):
        raise ValueError("the records are damaged")
    if sums is not None:
        stamps = database.execute("SELECT CAST(name AS BLOB), stamp FROM saves WHERE name NOTNULL")
        found.stamps = {os.fsdecode(name): stamp for name, stamp in stamps}
