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
from cardtable.host import codes, log
from cardtable.host.booking import Booking
from cardtable.host.keepsakes import hand_out
from cardtable.host.limits import FLIGHTS, GUESS_PERIOD, Allowance, Allowances, Limits
from cardtable.host.people import Homes, Person
from cardtable.host.shelf import Shelf
from cardtable.host.table import SharedTable
from cardtable.host.thinking import Thinkers
from cardtable.host.upkeep import Litter

if TYPE_CHECKING:
    from cardtable.host.visit import Visit

DAY = 24 * 60 * 60


class Room:
    """`watchers` are told when a public table changes."""

    def __init__(self, folder: Path, catalog: Catalog, limits: Limits, thinkers: Thinkers) -> None:
        self.folder = folder
        self.shelf = Shelf(folder / "tables", catalog)
        self.catalog = catalog
        self.limits = limits
        self.thinkers = thinkers
        self.homes = Homes(folder / "people")
        self.guesses = Allowances(limits.guesses, GUESS_PERIOD)
        self.litter = Litter()
        self.flights = Allowance(2 * FLIGHTS, 2)
        self.ssh_line = "ssh -t HOST"
        self.tables: dict[str, SharedTable] = {}
        self.visits: set[Visit] = set()
        self.watchers: list[Callable[[], None]] = []

    def restore(self) -> None:
        """Set out the tables that were here when the host last stopped."""
        self.tables = {each.code: SharedTable(self, each) for each in self.shelf.bookings()}

    def set_out(self, booking: Booking, address: str) -> SharedTable:
        """A new table, if there is room for one."""
        limits = self.limits
        if len(self.tables) >= limits.tables:
            raise Problem(f"This host has no room for another table; it holds {limits.tables}.")
        made = [table for table in self.tables.values() if table.booking.address == address]
        if len(made) >= limits.tables_per_address:
            empty = [table for table in made if not table.visits]
            spare = [t for t in empty if t.booking.given_up or not t.booking.in_play]
            if not spare:
                raise Problem(f"Your address already has its {len(made)} tables; finish one first.")
            self.clear(min(spare, key=lambda table: table.booking.used))
        booking.address = address
        while not booking.code or booking.code in self.tables:
            booking.code = codes.table_code()
        table = self.tables[booking.code] = SharedTable(self, booking)
        log.note("table", game=booking.game, address=address, public=booking.public)
        return table

    def clear(self, table: SharedTable) -> None:
        """Put an empty table away. An unfinished game goes to its people's own saves."""
        booking = table.booking
        with contextlib.suppress(Problem):  # a save that cannot be read is left for the operator
            if booking.in_play:
                with contextlib.closing(self.shelf.load(booking.save)) as controller:
                    hand_out(controller, booking, self)
            self.shelf.remove_save(booking.save)
        self.shelf.remove_booking(booking)
        self.tables.pop(booking.code, None)
        self.tell()

    def look_up(self, typed: str, address: str) -> SharedTable | Person:
        """The table or guest that a code stands for. Each wrong one counts against the address."""
        code, guesses = codes.tidy(typed), self.guesses[address]
        if guesses.left < 1:
            raise Problem("Too many wrong codes. Wait a few minutes and try again.")
        if code in self.tables:
            return self.tables[code]
        guest = Person.guest(code)
        if guest.id in self.homes or self.tables_of(guest):
            return guest
        guesses.spend()
        log.note("wrong_code", address=address)
        raise Problem("No table or guest has that code. Check it and try again.")

    def tables_of(self, person: Person) -> list[SharedTable]:
        """The tables where a person has a seat, the last used first."""
        found = [table for table in self.tables.values() if table.seat_of(person.id) is not None]
        return sorted(found, key=lambda table: -table.booking.used)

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
        for table in list(self.tables.values()):
            booking = table.booking
            kept = self.limits.keep_days * DAY if booking.in_play else self.limits.empty_seconds
            if not table.visits and time.time() - booking.used > kept:
                log.note("table_expired", game=booking.game, save=booking.save)
                self.clear(table)

    def guests_in_use(self) -> set[str]:
        """Everyone who is connected or has a seat."""
        seated = {chair.person for table in self.tables.values() for chair in table.booking.chairs}
        return seated | {visit.person.id for visit in self.visits}
