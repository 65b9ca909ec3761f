"""What a home remembers between games: who plays there, and this evening's score."""

from __future__ import annotations

import contextlib
import json
from pathlib import Path
from typing import Generic, TypeVar

from cardtable import files
from cardtable.catalog import Entry
from cardtable.home import replace_file
from cardtable.play.company import Company
from cardtable.play.controller import Controller
from cardtable.play.evening import Evening
from cardtable.play.setup import Setup
from cardtable.play.storage.house_rules import RuleBook
from cardtable.play.storage.saves import Saves

VERSION = 1
ValueT = TypeVar("ValueT", bound=files.Checked)


class Household:
    """Each change starts from the file as it then is, so two windows add to the same score.

    Nothing here raises. Trouble with a file is added to the rule book's `problems`.
    """

    def __init__(self, rule_book: RuleBook, saves: Saves) -> None:
        self._rule_book, self._saves, home = rule_book, saves, rule_book.home
        self._company = _ValueFile(home.company, Company, rule_book.problems)
        self._evening = _ValueFile(home.evening, Evening, rule_book.problems)

    def company(self) -> Company:
        """The people who play here."""
        return self._company.read() or self._from_earlier_games()

    def keep_company(self, company: Company) -> None:
        """Remember these people and no others."""
        self._company.write(company)

    def note_deal(self, entry: Entry, setup: Setup) -> None:
        """Remember who has just sat down."""
        if setup.people:
            self.keep_company(self.company().after(entry, setup))

    def evening(self) -> Evening:
        """This evening's games."""
        return (self._evening.read() or Evening()).current()

    def keep_evening(self, evening: Evening) -> None:
        """Count these games and no others."""
        self._evening.write(evening)

    def note_end(self, controller: Controller) -> None:
        """Count a game that has ended, or take it out if that was undone. It needs two people."""
        if controller.setup.people[1:]:
            self.keep_evening(self.evening().after(controller))

    def _from_earlier_games(self) -> Company:
        """The people in the records, the unfinished games and each game's last set-up."""
        home, company = self._rule_book.home, Company()
        if home.records.exists():
            from cardtable.play.storage.records_file import RecordsFile

            results = RecordsFile(home.records).read().results.values()
            latest = sorted(results, key=lambda each: each.started, reverse=True)
            company = company.meeting([r.player for r in latest if r.person])
        for _, setup in reversed(self._saves.unfinished()):
            if "seat" not in setup.tags:  # the others in a hosted game were at other keyboards
                company = company.meeting([setup.seats[seat].name for seat in setup.people])
        for path in sorted(home.last_used.glob("*.toml"), key=_written):
            entry = self._rule_book.catalog.get(path.stem)
            if entry and (last := self._rule_book.last_used(entry)):
                company = company.seated(entry, last.seats, last.children)
        return company


class _ValueFile(Generic[ValueT]):
    """A value as JSON, with a version. While the file cannot be written, it is held in memory."""

    def __init__(self, path: Path, model: type[ValueT], problems: list[str]) -> None:
        self._path, self._model, self._problems = path, model, problems
        self._unwritten: ValueT | None = None
        self._newer = False

    def read(self) -> ValueT | None:
        """None if there is nothing to go by. A damaged file is set aside."""
        if self._unwritten is not None or self._newer:
            return self._unwritten
        try:
            data = json.loads(self._path.read_bytes())
            if data.pop("version") <= VERSION:
                return self._model.model_validate(data)
        except OSError:
            return None
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            aside = self._path.with_suffix(".damaged")
            with contextlib.suppress(OSError):
                self._path.replace(aside)
                self._problems.append(f"{self._path.name} was damaged, and is now {aside.name}.")
            return None
        self._newer = True
        self._problems.append(f"{self._path.name} needs a newer cardtable, so it is left alone.")
        return None

    def write(self, value: ValueT) -> None:
        """A file that a later release wrote is never replaced."""
        told, self._unwritten = self._unwritten is not None, None
        self.read()
        self._unwritten = value
        if self._newer:
            return
        text = json.dumps({"version": VERSION} | value.model_dump(mode="json"))
        try:
            replace_file(self._path, f"{text}\n")
            self._unwritten = None
        except OSError as error:
            if not told:
                self._problems.append(f"{self._path.name} is not saved: {error.strerror}.")


def _written(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0
