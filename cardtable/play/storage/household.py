"""What a home remembers between games: who plays there, and this evening's score."""

from __future__ import annotations

from pathlib import Path

from cardtable.catalog import Entry
from cardtable.play.company import Company
from cardtable.play.controller import Controller
from cardtable.play.evening import Evening
from cardtable.play.setup import Setup
from cardtable.play.storage.house_rules import RuleBook
from cardtable.play.storage.saves import Saves
from cardtable.play.storage.value_file import ValueFile


class Household:
    """Each change starts from the file as it then is, so two windows add to the same score.

    Nothing here raises. Trouble with a file is added to the rule book's `problems`.
    """

    def __init__(self, rule_book: RuleBook, saves: Saves) -> None:
        self._rule_book, self._saves, home = rule_book, saves, rule_book.home
        self._company = ValueFile(home.company, Company, rule_book.problems)
        self._evening = ValueFile(home.evening, Evening, rule_book.problems)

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


def _written(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0.0
