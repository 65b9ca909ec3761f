"""A person's own saves on a host, as against those of shared tables."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from cardtable.catalog import Catalog, Entry
from cardtable.host.storage.homes import Homes
from cardtable.host.storage.unsaved import Unsaved
from cardtable.play.controller import Controller
from cardtable.play.setup import Setup
from cardtable.play.storage.saves import Saves


class OwnSaves(Saves):
    """A limited number of saves, whose moves wait in memory if the disk refuses them.

    `opening` is told of each save first, or with None of a new one, and may raise a Problem.
    """

    def __init__(
        self,
        person: str,
        homes: Homes,
        catalog: Catalog,
        unsaved: Unsaved,
        opening: Callable[[Path | None], None],
    ) -> None:
        super().__init__(homes[person].saves, catalog)
        self._person = person
        self._homes = homes
        self._unsaved = unsaved
        self._opening = opening

    def start(self, entry: Entry, setup: Setup) -> Controller:
        self._opening(None)
        self._homes.trim_saves(self._person, spare=1)
        return self._watch(super().start(entry, setup))

    def resume(self, path: Path) -> Controller:
        self._opening(path)
        return self._unsaved.take(path) or self._watch(super().resume(path))

    def _watch(self, controller: Controller) -> Controller:
        return self._unsaved.watch(controller, "own game", [self._person])
