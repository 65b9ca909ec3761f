"""The card room: every shared table, and everyone who is connected."""

from __future__ import annotations

import contextlib
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.host import log
from cardtable.host.garbage import GarbageSchedule
from cardtable.host.limits import FLIGHTS, GUESS_PERIOD, Allowance, Allowances, Limits
from cardtable.host.room import codes
from cardtable.host.room.booking import Booking
from cardtable.host.room.people import Homes, Person
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.storage import recovery
from cardtable.host.storage.player_copies import hand_out
from cardtable.host.storage.table_files import TableFiles
from cardtable.host.workers.pool import WorkerPool

if TYPE_CHECKING:
    from cardtable.host.room.visit import Visit

DAY = 24 * 60 * 60


class Room:
    """`watchers` are told when a public table changes."""

    def __init__(self, folder: Path, catalog: Catalog, limits: Limits, workers: WorkerPool) -> None:
        self.folder = folder
        self.shelf = TableFiles(folder / "tables", catalog)
        self.unsaved = self.shelf.unsaved
        self.catalog = catalog
        self.limits = limits
        self.workers = workers
        self.homes = Homes(folder / "people")
        self.guesses = Allowances(limits.guesses, GUESS_PERIOD)
        self.garbage = GarbageSchedule()
        self.flights = Allowance(2 * FLIGHTS, 2)
        self.ssh_line = "ssh -t HOST"
        self.tables: dict[str, SharedTable] = {}
        self.visits: set[Visit] = set()
        self.watchers: list[Callable[[], None]] = []

    def restore(self) -> None:
        """Set out the tables that were here when the host last stopped."""
        self.tables = {each.code: SharedTable(self, each) for each in recovery.restore(self.shelf)}

    def set_out(self, booking: Booking, address: str) -> SharedTable:
        """A new table, if there is room for one."""
        limits = self.limits
        if len(self.tables) >= limits.tables:
            raise Problem(f"This host has no room for another table; it holds {limits.tables}.")
        made = [table for table in self.tables.values() if table.booking.address == address]
        if len(made) >= limits.tables_per_address:
            empty = [table for table in made if not table.visits]
            spare = [t for t in empty if t.booking.given_up or not t.booking.in_play]
            if not spare or not self.clear(min(spare, key=lambda table: table.booking.used)):
                raise Problem(f"Your address already has its {len(made)} tables; finish one first.")
        booking.address = address
        log.note("table", game=booking.game, address=address, public=booking.public)
        return self._add(booking)

    def _add(self, booking: Booking) -> SharedTable:
        while not booking.code or booking.code in self.tables:
            booking.code = codes.table_code()
        table = self.tables[booking.code] = SharedTable(self, booking)
        return table

    def put_by(self, booking: Booking) -> None:
        """A rematch has taken this game's table. Its save stays until everyone has a copy."""
        if booking.copies_due:
            booking.retire()
            self.shelf.keep(self._add(booking).booking)
        else:
            self.shelf.remove_save(booking)

    def clear(self, table: SharedTable) -> bool:
        """Put an empty table away, unless its game cannot yet go to its people's own saves."""
        booking = table.booking
        try:
            if booking.in_play or booking.copies_due:
                with contextlib.closing(self.shelf.load(booking)) as controller:
                    if not hand_out(controller, booking, self):
                        return False
            self.shelf.remove_save(booking)
        except Problem:
            self.shelf.set_aside(self.shelf.journal_of(booking))
        self.shelf.remove_booking(booking)
        self.tables.pop(booking.code, None)
        self.tell()
        return True

    def retry_saves(self) -> None:
        """Write the games and bookings that the disk refused, and take down the warnings."""
        self.shelf.retry()
        if self.unsaved.retry():
            for visit in self.visits:
                for watcher in list(visit.live.watchers) if visit.live else ():
                    watcher()

    def retry_copies(self) -> None:
        """Hand out the finished games that the disk refused."""
        for table in self.tables.values():
            if table.booking.copies_due:
                table.hand_out()

    def close(self) -> int:
        """Make a last try at every write, and count the files that are still not written."""
        self.retry_saves()
        self.retry_copies()
        return self.unsaved.close()

    def look_up(self, typed: str, address: str) -> SharedTable | Person:
        """The table or guest that a code stands for. Each wrong one counts against the address."""
        code, guesses = codes.tidy(typed), self.guesses[address]
        if guesses.left < 1:
            raise Problem("Too many wrong codes. Wait a few minutes and try again.")
        if code in self.tables:
            return self.tables[code]
        guest = Person.guest(code)
        if self.knows(guest):
            return guest
        guesses.spend()
        log.note("wrong_code", address=address)
        raise Problem("No table or guest has that code. Check it and try again.")

    def tables_of(self, person: Person) -> list[SharedTable]:
        """The tables where a person has a seat, the last used first."""
        found = [table for table in self.tables.values() if table.seat_of(person.id) is not None]
        return sorted(found, key=lambda table: -table.booking.used)

    def knows(self, person: Person) -> bool:
        """Whether a person has a folder or a seat here."""
        return person.id in self.homes or bool(self.tables_of(person))

    def public(self) -> list[SharedTable]:
        """The lobby: public tables with someone at them, those that have not dealt first."""
        found = [table for table in self.tables.values() if table.booking.public and table.visits]
        return sorted(found, key=lambda table: bool(table.booking.save))

    def without_paths(self, message: str) -> str:
        """A message that does not say where the host keeps its files."""
        return re.sub(re.escape(str(self.folder)) + r"[^\s,:]*", "your file", message)

    def tell(self) -> None:
        """The lobby has changed."""
        for watcher in list(self.watchers):
            watcher()

    def sweep(self) -> None:
        """Put away the tables that nobody came back to."""
        self.guesses.sweep()
        self.retry_copies()
        for table in list(self.tables.values()):
            booking = table.booking
            kept = self.limits.keep_days * DAY if booking.in_play else self.limits.empty_seconds
            if not table.visits and time.time() - booking.used > kept and self.clear(table):
                log.note("table_expired", game=booking.game, save=booking.save)

    def guests_in_use(self) -> set[str]:
        """Everyone who is connected or has a seat."""
        seated = {chair.person for table in self.tables.values() for chair in table.booking.chairs}
        return seated | {visit.person.id for visit in self.visits}
