"""A folder of saves: starting one, finding the latest, and resuming it."""

from __future__ import annotations

import contextlib
import gc
import os
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from cardtable.catalog import Catalog, Entry
from cardtable.errors import Problem, game_fault
from cardtable.home import replace_file
from cardtable.play.controller import Controller
from cardtable.play.save_format import journal
from cardtable.play.save_format.journal import Journal
from cardtable.play.setup import Setup

RECENT = 20
_LISTING = "folder "


class Saves:
    """Beside the folder, `recent` lists its latest games, so that the menu seldom opens the rest.

    It also holds a checksum of the folder's names, which shows when saves were copied in.
    """

    def __init__(self, folder: Path, catalog: Catalog) -> None:
        self.folder = folder
        self.catalog = catalog
        self._index = folder.with_name("recent")

    def start(self, entry: Entry, setup: Setup) -> Controller:
        """Deal a new game, saved from its first step."""
        name = f"{journal.new_save_name(entry.id)}.jsonl"
        others = self.unfinished()
        try:
            controller = Controller.deal(entry, setup, Journal(self.folder / name))
        except Exception as error:
            if fault := game_fault(error):
                raise Problem(fault) from error
            raise
        self._remember([name, *(path.name for path, _ in others)])
        return controller

    def resume(self, path: Path) -> Controller:
        """Open a save to go on with it."""
        opened = Journal.reopen(path)
        try:
            controller = self.read(path)
        except BaseException:
            opened.close()
            raise
        controller.journal = opened
        controller.keep_checkpoint()
        if path.parent == self.folder:
            self._remember([path.name, *(other.name for other, _ in self.unfinished())])
        return controller

    def read(self, path: Path, *, whole: bool = False) -> Controller:
        """Open a save only to look at it. With `whole`, no checkpoint is trusted."""
        collecting = gc.isenabled()
        gc.disable()  # a long save is a great many small objects and no garbage
        try:
            setup, lines = journal.read(path)
            return Controller.load(self._entry(path, setup), setup, lines, path, whole=whole)
        finally:
            if collecting:
                gc.enable()

    def look_at(self, path: Path) -> Controller:
        """Open a save that a person has asked to replay or review."""
        return self.read(path)

    def _entry(self, path: Path, setup: Setup) -> Entry:
        entry = self.catalog.get(setup.game)
        if entry is None:
            why = self._mistake_in(setup.game) or f"the game {setup.game!r} is not installed"
            raise journal.damaged(path, 1, why)
        return entry

    def _mistake_in(self, game: str) -> str:
        return self.catalog.mistake_in(game)

    def find(self, typed: str) -> Path:
        """A save by its path, or by its name in this folder."""
        for path in (Path(typed), self.folder / typed, self.folder / f"{typed}.jsonl"):
            with contextlib.suppress(OSError):
                if path.is_file():
                    return path
        raise Problem(f"there is no save at {typed}; saves are kept in {self.folder}")

    def unfinished(self) -> list[tuple[Path, Setup]]:
        """Recent games that can go on, latest first."""
        lines = self._recent()
        names = [Path(line).name for line in lines if line.endswith(".jsonl")]
        if self._listing() in lines or not self.folder.is_dir():
            return list(self._playable(names))
        paths = list(self.newest_first())
        if any(line.startswith(_LISTING) for line in lines):
            names = [path.name for path in paths if self._arrived_lately(path, names)] + names
        found = list(islice(self._playable([*names, *(path.name for path in paths)]), RECENT))
        self._remember([path.name for path, _ in found])
        return found

    def unfinished_of(self, game: str) -> Iterator[tuple[Path, float]]:
        """Every save of one game that can go on, however old, as `dated` gives them."""
        for path, updated in self.dated():
            if self.is_of(path, game) and any(self._playable([path.name])):
                yield path, updated

    def is_of(self, path: Path, game: str) -> bool:
        """Whether a save is of this game. Only one that has been renamed is opened to see."""
        try:
            return (journal.game_in_name(path) or journal.peek(path)[0].game) == game
        except Problem:
            return False

    def _playable(self, names: Iterable[str]) -> Iterator[tuple[Path, Setup]]:
        paths = (self.folder / name for name in dict.fromkeys(names))
        for path in (path for path in paths if path.is_file() and not journal.has_ended(path)):
            with contextlib.suppress(Problem):
                setup, over = journal.peek(path)
                if not over and self.catalog.get(setup.game):
                    yield path, setup

    def _arrived_lately(self, path: Path, known: list[str]) -> bool:
        """A copy may keep its old date, but not the time at which its entry was made."""
        try:
            return path.name not in known and path.stat().st_ctime >= self._index.stat().st_mtime
        except OSError:
            return False

    def latest(self, warnings: list[str] | None = None, only: Entry | None = None) -> Path:
        """The last unfinished game played. Newer files that cannot be opened add to `warnings`."""
        skipped: list[Problem] = []
        for path in (path for path in self.newest_first() if path.stat().st_size):
            if only and not self.is_of(path, only.id):
                continue
            try:
                setup, over = journal.peek(path)
                if not over and self._entry(path, setup):
                    if warnings is not None:
                        warnings += [f"Skipped {problem}" for problem in skipped]
                    return path
            except Problem as problem:
                skipped.append(problem)
        if skipped:
            raise skipped[0]
        if only:
            start = f"start one with `cardtable play {only.id}`"
            raise Problem(f"there is no unfinished game of {only.name}; {start}")
        raise Problem("there is no unfinished game; start one with `cardtable`")

    def newest_first(self) -> Iterable[Path]:
        """Every save, by when it was last written."""
        return [path for path, _ in self.dated()]

    def dated(self) -> list[tuple[Path, float]]:
        """Every save and when it was last written, newest first."""
        found = []
        with contextlib.suppress(OSError), os.scandir(self.folder) as entries:
            for each in entries:
                with contextlib.suppress(OSError):  # another cardtable may just have deleted it
                    if each.name.endswith(".jsonl") and each.name[0] != "." and each.is_file():
                        found.append((each.stat().st_mtime, each.name))
        return [(self.folder / name, updated) for updated, name in sorted(found, reverse=True)]

    def _recent(self) -> list[str]:
        try:
            lines = self._index.read_text(encoding="utf-8", errors="replace").splitlines()
        except OSError:
            return []
        return [line for line in lines if line.isprintable()]

    def _listing(self) -> str:
        try:
            names = sorted(os.listdir(self.folder))  # noqa: PTH208
        except OSError:
            names = []
        return f"{_LISTING}{zlib.crc32(os.fsencode('/'.join(names))):08x}"

    def _remember(self, names: Iterable[str]) -> None:
        kept = [name for name in dict.fromkeys(names) if name.isprintable()][:RECENT]
        with contextlib.suppress(OSError):
            replace_file(self._index, "\n".join(["version 1", self._listing(), *kept, ""]))
