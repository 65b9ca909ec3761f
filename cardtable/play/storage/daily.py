"""Who has begun which daily deal, since only a first attempt counts."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import takewhile

from cardtable import files
from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.play.controller import Controller
from cardtable.play.save_format import journal
from cardtable.play.setup import Setup
from cardtable.play.storage.saves import Saves
from cardtable.play.storage.value_file import ValueFile

DAILY, TRIED = "daily", "tried"
"""The tags that hold a daily deal's date, and the names of those who had begun it before."""


class _Attempts(files.Checked):
    """One day's games and people. It is kept apart from the saves, which can be deleted."""

    day: str = ""
    begun: tuple[tuple[str, str], ...] = ()


def start_daily(saves: Saves, entry: Entry, setup: Setup) -> Controller:
    """Deal a daily deal. If anyone at the table has begun it before, its save says so."""
    file = ValueFile(saves.folder.with_name("daily.json"), _Attempts, [])
    day, kept = setup.tags[DAILY], file.read() or _Attempts()
    begun = {*_in_saves(saves, day), *(kept.begun if kept.day == day else ())}
    seated = _attempts_of(setup)
    if again := [name for attempt, name in seated.items() if attempt in begun]:
        setup = setup.model_copy(update={"tags": setup.tags | {TRIED: ", ".join(again)}})
    controller = saves.start(entry, setup)
    file.write(_Attempts(day=day, begun=tuple(sorted({*begun, *seated}))))
    return controller


def _attempts_of(setup: Setup) -> dict[tuple[str, str], str]:
    names = (setup.seats[seat].name for seat in setup.people)
    return {(setup.game, name.casefold()): name for name in names}


def _in_saves(saves: Saves, day: str) -> Iterator[tuple[str, str]]:
    """These count even if the list was lost, or they were begun elsewhere and copied in."""
    midnight = datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()
    for path, _ in takewhile(lambda dated: dated[1] >= midnight, saves.dated()):
        with contextlib.suppress(Problem):
            setup, _ = journal.peek(path)
            if setup.tags.get(DAILY) == day:
                yield from _attempts_of(setup)


def is_later_attempt(setup: Setup) -> bool:
    """Whether this is a daily deal that someone at the table had begun before."""
    return TRIED in setup.tags
