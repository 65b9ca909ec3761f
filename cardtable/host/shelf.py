"""The folder where shared tables are kept: a booking for each, and the journal of its game."""

from __future__ import annotations

import contextlib
import secrets
import time
from collections.abc import Iterator
from pathlib import Path

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.home import replace_file
from cardtable.host import log
from cardtable.host.booking import Booking
from cardtable.play.controller import Controller
from cardtable.play.journal import Journal
from cardtable.play.saves import Saves
from cardtable.play.setup import Setup


class Shelf:
    """The details of anything that goes wrong here are for the log, not for the players."""

    def __init__(self, folder: Path, catalog: Catalog) -> None:
        self.folder = folder
        self.catalog = catalog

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
        try:
            replace_file(self.folder / f"{booking.code}.json", booking.model_dump_json())
        except OSError as error:
            log.fault("unsaved", error, game=booking.game)

    def deal(self, setup: Setup) -> tuple[str, Controller]:
        """A new game, and the name of its save."""
        entry = self.catalog.entries[setup.game]
        save = f"{time.strftime('%Y%m%d-%H%M%S')}-{entry.id}-{secrets.token_hex(3)}"
        try:
            return save, Controller.deal(entry, setup, Journal(self.folder / f"{save}.jsonl"))
        except Exception as error:
            log.fault("game_fault", error, game=entry.id)
            raise Problem(f"{entry.name} could not be dealt; the host's log says why.") from None

    def load(self, save: str) -> Controller:
        """A game, open to go on with."""
        # Seen from another folder, a save is left out of the list of recent ones.
        saves = Saves(self.folder.parent, self.catalog)
        try:
            return saves.resume(self.folder / f"{save}.jsonl")
        except Exception as error:
            log.fault("unreadable", error, save=save)
            raise Problem("That table's save cannot be read; the host's log says why.") from None

    def remove_booking(self, booking: Booking) -> None:
        """Forget a table."""
        self._remove(f"{booking.code}.json")

    def remove_save(self, save: str) -> None:
        """Forget a game, if there was one."""
        self._remove(f"{save}.jsonl")

    def _remove(self, name: str) -> None:
        with contextlib.suppress(OSError):
            (self.folder / name).unlink()
