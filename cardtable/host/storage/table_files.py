"""The folder where shared tables are kept: a booking for each, and the journal of its game."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator
from pathlib import Path

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.home import replace_file
from cardtable.host import log
from cardtable.host.storage.booking import Booking
from cardtable.host.storage.unsaved import Unsaved
from cardtable.play.controller import Controller
from cardtable.play.save_format.journal import Journal, disk_trouble, new_save_name
from cardtable.play.setup import Setup
from cardtable.play.storage.saves import Saves


class TableFiles:
    """The details of anything that goes wrong here are for the log, not for the players."""

    def __init__(self, folder: Path, catalog: Catalog) -> None:
        self.folder = folder
        self.catalog = catalog
        self.unsaved = Unsaved()
        self._unwritten: dict[str, Booking] = {}

    def path_of(self, booking: Booking) -> Path:
        """Where a booking is kept."""
        return self.folder / f"{booking.code}.json"

    def journal_of(self, booking: Booking) -> Path:
        """Where its game is kept."""
        return self.folder / f"{booking.save}.jsonl"

    def bookings(self) -> Iterator[Booking]:
        """Every booking that can be read, for a game that is installed."""
        for path in sorted(self.folder.glob("*.json")):
            try:
                booking = Booking.model_validate_json(path.read_bytes())
                if booking.game not in self.catalog.entries:
                    raise ValueError(f"the game {booking.game} is not installed")
            except (OSError, ValueError) as error:
                log.fault("unreadable", error, file=path)
            else:
                yield booking

    def keep(self, booking: Booking) -> None:
        """Write a booking. Play never stops for the disk."""
        path, trouble = self.path_of(booking), ""
        try:
            replace_file(path, booking.model_dump_json())
            self._unwritten.pop(booking.code, None)
        except OSError as error:
            self._unwritten[booking.code], trouble = booking, disk_trouble(error)
        self.unsaved.report(path, trouble, what="booking", game=booking.game)

    def retry(self) -> None:
        """Write the bookings that the disk refused."""
        for booking in list(self._unwritten.values()):
            self.keep(booking)

    def deal(self, setup: Setup, booking: Booking) -> tuple[str, Controller]:
        """A new game for this table, and the name of its save."""
        entry = self.catalog.entries[setup.game]
        save = new_save_name(entry.id)
        setup = setup.model_copy(update={"tags": setup.tags | booking.as_tags()})
        try:
            controller = Controller.deal(entry, setup, Journal(self.folder / f"{save}.jsonl"))
        except Exception as error:
            log.fault("game_fault", error, game=entry.id)
            raise Problem(f"{entry.name} could not be dealt; the host's log says why.") from None
        return save, self._watch(controller, booking)

    def load(self, booking: Booking) -> Controller:
        """A table's game, open to go on with."""
        if held := self.unsaved.take(self.journal_of(booking)):
            return held
        # Seen from another folder, a save is left out of the list of recent ones.
        saves = Saves(self.folder.parent, self.catalog)
        try:
            return self._watch(saves.resume(self.journal_of(booking)), booking)
        except Exception as error:
            log.fault("unreadable", error, save=booking.save)
            raise Problem("That table's save cannot be read; the host's log says why.") from None

    def _watch(self, controller: Controller, booking: Booking) -> Controller:
        return self.unsaved.watch(controller, "table", [each.person for each in booking.chairs])

    def set_aside(self, path: Path) -> None:
        """Keep a file for the operator, under a name that the host does not read."""
        names = (path.with_name(f"{path.name}.aside{n or ''}") for n in itertools.count())
        with contextlib.suppress(OSError):
            kept = path.rename(next(name for name in names if not name.exists()))
            log.warn("set_aside", file=kept)

    def remove_booking(self, booking: Booking) -> None:
        """Forget a table."""
        self._unwritten.pop(booking.code, None)
        self.unsaved.forget(self.path_of(booking))
        with contextlib.suppress(OSError):
            self.path_of(booking).unlink()

    def remove_save(self, booking: Booking) -> None:
        """Forget a table's game, unless someone who played it could not be given a copy."""
        if any(chair.unclaimed for chair in booking.chairs):
            self.set_aside(self.journal_of(booking))
        elif booking.save:
            with contextlib.suppress(OSError):
                self.journal_of(booking).unlink()
