"""Finished games in SQLite. It is only an index: everything in it can be rebuilt from the saves."""

from __future__ import annotations

import contextlib
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from cardtable.errors import Problem
from cardtable.play import journal
from cardtable.play.controller import Controller
from cardtable.play.saves import Saves
from cardtable.play.setup import LEVELS
from cardtable.rules import Seat

VERSION = 1
_SCHEMA = """
CREATE TABLE IF NOT EXISTS results (
    deal TEXT, seat INTEGER, started TEXT, game TEXT, against TEXT, player TEXT,
    outcome TEXT, score INTEGER, low_wins INTEGER, aided INTEGER, PRIMARY KEY (deal, seat)
)"""


class Result(NamedTuple):
    """One person's part in one game. `against` is the strongest bot, "people" or "alone"."""

    deal: str
    seat: Seat
    started: str
    game: str
    against: str
    player: str
    outcome: str
    score: int | None
    low_wins: bool
    aided: bool


class Standing(NamedTuple):
    """One player's record at one game and level. `form` has W, D or L a game, small if aided."""

    game: str
    against: str
    player: str
    played: int
    won: int
    streak: int
    best_streak: int
    best_score: int | None
    aided: int
    form: str


def results_of(controller: Controller, seats: Iterable[Seat] | None = None) -> Iterator[Result]:
    """A finished game's result for each of these people, by default all."""
    setup, game = controller.setup, controller.game
    levels = [level for level in LEVELS if any(p.level == level for p in setup.seats)]
    against = levels[-1] if levels else "people" if len(setup.seats) > 1 else "alone"
    for seat in setup.people if seats is None else seats:
        outcome = "D" if game.is_draw_for(seat) else "W" if seat in game.winners else "L"
        who = (setup.salt, seat, setup.started, setup.game, against, setup.seats[seat].name)
        yield Result(*who, outcome, game.score(seat), game.low_score_wins, bool(controller.aids))


def summarise(results: Sequence[Result]) -> Standing:
    """The standing that one player's results at one game and level add up to, oldest first."""
    first = results[0]
    runs = [len(list(run)) * won for won, run in groupby(r.outcome == "W" for r in results)]
    scores = [result.score for result in results if result.score is not None]
    return Standing(
        *(first.game, first.against, first.player, len(results), sum(runs), runs[-1], max(runs)),
        (min if first.low_wins else max)(scores, default=None),
        sum(result.aided for result in results),
        "".join(r.outcome.lower() if r.aided else r.outcome for r in results),
    )


class Records:
    """One player's records. A missing or damaged database is rebuilt when it is next read."""

    def __init__(self, path: Path, saves: Saves) -> None:
        self.path = path
        self.saves = saves

    @contextlib.contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(sqlite3.connect(self.path, timeout=2)) as database, database:
            if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                raise Problem(f"{self.path}: a newer cardtable wrote these records; upgrade it")
            database.execute("PRAGMA synchronous = OFF")  # the saves are the durable copy
            database.execute(_SCHEMA)
            yield database

    def note(self, controller: Controller, seats: Iterable[Seat] | None = None) -> None:
        """Enter a finished game, or take out one whose end was undone. It never raises."""
        with contextlib.suppress(sqlite3.Error, OSError, Problem), self._open() as database:
            if controller.game.over:
                _insert(database, results_of(controller, seats))
            else:
                database.execute("DELETE FROM results WHERE deal = ?", (controller.setup.salt,))

    def rebuild(self) -> list[str]:
        """Enter every finished save again; return the problems with those that were skipped."""
        skipped, found = [], list[Result]()
        for path in reversed(list(self.saves.newest_first())):
            try:
                setup, over = journal.peek(path)
                own = setup.tags.get("seat", "")  # a person's copy of a hosted game names it
                seats = [seat for seat in setup.people if own in ("", str(seat))]
                found += results_of(self.saves.read(path), seats) if over else ()
            except Problem as problem:
                skipped.append(str(problem))
        with self._reported(), self._open() as database:
            _insert(database, found)
            database.execute(f"PRAGMA user_version = {VERSION}")
        return skipped

    def standings(self) -> list[Standing]:
        """Every player's record at every game and level."""
        with self._reported():
            if not self._is_built():
                self.rebuild()
            with self._open() as database:
                order = "game, against, player, started, rowid"
                rows = database.execute(f"SELECT * FROM results ORDER BY {order}").fetchall()
        groups = groupby((Result(*row) for row in rows), lambda r: (r.game, r.against, r.player))
        return [summarise(list(results)) for _, results in groups]

    def _is_built(self) -> bool:
        """A database that `note` began has version 0: older saves may be missing from it."""
        try:
            with self._open() as database:
                return bool(database.execute("PRAGMA user_version").fetchone()[0])
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            self.path.replace(self.path.with_suffix(".damaged"))
            return False

    @contextlib.contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise Problem(f"{self.path}: the records cannot be opened: {error}") from None


def _insert(database: sqlite3.Connection, results: Iterable[Result]) -> None:
    marks = ", ".join("?" * len(Result._fields))
    database.executemany(f"INSERT OR REPLACE INTO results VALUES ({marks})", results)
