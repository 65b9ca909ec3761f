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

    `opening` is told of each save first, and may raise a Problem. It is told None of a new one,
    and of one that is only to be looked at.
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

    def look_at(self, path: Path) -> Controller:
        self._opening(None)
        return super().look_at(path)

    def _mistake_in(self, game: str) -> str:
        """That is the operator's to know, and names the host's files."""
        return ""

    def _watch(self, controller: Controller) -> Controller:
        return self._unsaved.watch(controller, "own game", [self._person])
