"""The card room: every shared table, and everyone who is connected."""

from __future__ import annotations

import contextlib
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.host import log
from cardtable.host.garbage import GarbageSchedule
from cardtable.host.limits import ANIMATIONS, GUESS_PERIOD, Allowance, Allowances, Limits
from cardtable.host.room.draw_queue import DrawQueue
from cardtable.host.room.invitations import Invitations
from cardtable.host.room.lobby import Lobby, Member
from cardtable.host.room.people import Person
from cardtable.host.room.shared_table import SharedTable, TableServices
from cardtable.host.storage import codes, recovery
from cardtable.host.storage.booking import Booking
from cardtable.host.storage.homes import Homes
from cardtable.host.storage.own_saves import OwnSaves
from cardtable.host.storage.past_games import past_games
from cardtable.host.storage.player_copies import PlayerCopies
from cardtable.host.storage.room_standings import RoomStandings
from cardtable.host.storage.sanctions import Sanctions
from cardtable.host.storage.table_files import TableFiles
from cardtable.host.workers.pool import WorkerPool
from cardtable.play.narration import listed

DAY = 24 * 60 * 60


class Visitor(Member, Protocol):
    """What the room needs of a connected window."""

    def hang_up_if_playing(self, save: Path) -> None: ...


class Room:
    """Makes, finds and puts away the tables. `watchers` are told when a public one changes."""

    def __init__(self, folder: Path, catalog: Catalog, limits: Limits, workers: WorkerPool) -> None:
        self.folder = folder
        self.table_files = TableFiles(folder / "tables", catalog)
        self.unsaved = self.table_files.unsaved
        self.catalog = catalog
        self.limits = limits
        self.workers = workers
        self.homes = Homes(folder / "people", limits.saves)
        self.sanctions = Sanctions(folder / "sanctions.json")
        self.guesses = Allowances(limits.guesses, GUESS_PERIOD)
        self.garbage = GarbageSchedule()
        self.draw_queue = DrawQueue()
        self.animations = Allowance(2 * ANIMATIONS, 2)
        self.ssh_line = "ssh -t HOST"
        self.tables: dict[str, SharedTable] = {}
        self.visits: set[Visitor] = set()
        self.standings = RoomStandings(folder / "standings.jsonl", self.unsaved)
        self._copies = PlayerCopies(self.homes, catalog, self.unsaved, self.standings)
        self.lobby = Lobby(self.visits, limits)
        self.invitations = Invitations(self.lobby)
        self.watchers: list[Callable[[], None]] = [self.lobby.changed]
        self._services = TableServices(
            limits,
            self.table_files,
            self._copies,
            workers.think,
            on_public_change=self._notify,
            on_given_up=self._tidy,
            on_cleared=self._retire,
            check_room_to_stand=self._check_room_to_stand,
        )

    # Tables

    def restore(self) -> None:
        """Set out the tables that were here when the host last stopped."""
        if not self.standings.load():
            self.standings.enter(past_games(self.homes, self.catalog))
        bookings = recovery.restore(self.table_files)
        self.tables = {booking.code: self._table_for(booking) for booking in bookings}

    def _table_for(self, booking: Booking) -> SharedTable:
        return SharedTable(booking, self.catalog.entries[booking.game], self._services)

    def set_out(self, booking: Booking, address: str) -> SharedTable:
        """A new table, if there is room for one."""
        limits = self.limits
        if booking.code:
            self._check_guesses(address)
        if booking.code in self.tables:
            self.guesses[address].spend()
            raise Problem(f"There is already a table called {booking.code}. Choose another name.")
        if booking.standing:
            self._check_room_to_stand(booking.maker)
        if len(self.tables) >= limits.tables:
            raise Problem(f"This host has no room for another table; it holds {limits.tables}.")
        made = [table for table in self.tables.values() if table.booking.address == address]
        if len(made) >= limits.tables_per_address:
            empty = [table for table in made if not table.visits and not table.booking.is_reserved]
            spare = [t for t in empty if t.booking.given_up or not t.booking.in_play]
            if not spare or not self.put_away(min(spare, key=lambda table: table.booking.used)):
                raise Problem(f"Your address already has its {len(made)} tables; finish one first.")
        booking.address = address
        log.note("table", game=booking.game, address=address, public=booking.public)
        return self._add(booking)

    def _check_room_to_stand(self, maker: str) -> None:
        most, bookings = self.limits.standing_tables, [t.booking for t in self.tables.values()]
        theirs = [each.code for each in bookings if each.standing and each.maker == maker]
        if not most:
            raise Problem("This host keeps no standing tables.")
        if len(theirs) >= most:
            raise Problem(f"You have all the standing tables that you may: {listed(theirs)}.")

    def _add(self, booking: Booking) -> SharedTable:
        while not booking.code or booking.code in self.tables:
            booking.code = codes.table_code()
        table = self.tables[booking.code] = self._table_for(booking)
        return table

    def _retire(self, booking: Booking) -> None:
        """This game has been taken off its table. Its save stays until everyone has a copy."""
        if booking.copies_due or booking.in_play:
            booking.retire()
            booking.code = ""
            table = self._add(booking)
            self.table_files.keep(booking)
            self.put_away(table)
        else:
            self.table_files.remove_save(booking)

    def _tidy(self, table: SharedTable) -> bool:
        """Put away a table that nobody is using, or if it is standing, only clear it."""
        booking = table.booking
        if not booking.standing:
            return self.put_away(table)
        if booking.save or booking.queue or booking.company:
            table.clear()
        return False

    def put_away(self, table: SharedTable) -> bool:
        """Put an empty table away, unless its game cannot yet go to its people's own saves."""
        booking = table.booking
        try:
            if booking.in_play or booking.copies_due:
                with contextlib.closing(self.table_files.load(booking)) as controller:
                    booking.follow(controller)
                    if not self._copies.write(controller, booking.as_credited(controller)):
                        return False
            self.table_files.remove_save(booking)
        except Problem:
            self.table_files.set_aside(self.table_files.journal_of(booking))
        self.table_files.remove_booking(booking)
        self.tables.pop(booking.code, None)
        self._notify()
        return True

    # Saving

    def saves_of(self, person: Person, opening: Callable[[Path | None], None]) -> OwnSaves:
        """A person's own saves."""
        return OwnSaves(person.id, self.homes, self.catalog, self.unsaved, opening)

    def take_over(self, save: Path, visitor: Visitor) -> None:
        """The newest window takes a save from any other, whose connection may be dead."""
        for other in list(self.visits - {visitor}):
            other.hang_up_if_playing(save)

    def retry_for(self, person: Person) -> str:
        """Try a person's unwritten moves again, and say why any are still unwritten."""
        self.unsaved.retry(person.id)
        return self.unsaved.trouble_for(person.id)

    def retry_saves(self) -> None:
        """Write the games and bookings that the disk refused, and take down the warnings."""
        self.table_files.retry()
        self.standings.retry()
        if self.unsaved.retry():
            for visit in self.visits:
                for watcher in list(visit.live.watchers) if visit.live else ():
                    watcher()

    def retry_copies(self) -> None:
        """Write the players' copies that the disk refused."""
        for table in self.tables.values():
            if table.booking.copies_due:
                table.write_copies()

    def close(self) -> int:
        """Make a last try at every write, and count the files that are still not written."""
        self.retry_saves()
        self.retry_copies()
        return self.unsaved.close()

    # Finding tables and people

    def look_up(self, typed: str, address: str) -> SharedTable | Person:
        """The table or guest that a code stands for. Each wrong one counts against the address."""
        code, guesses = codes.tidy(typed), self.guesses[address]
        self._check_guesses(address)
        if code in self.tables:
            return self.tables[code]
        guest = Person.guest(code)
        if self.knows(guest):
            return guest
        guesses.spend()
        log.note("wrong_code", address=address)
        raise Problem("No table or guest has that code. Check it and try again.")

    def look_up_guest(self, typed: str, address: str) -> Person:
        """As `look_up`, where a table's code will not do."""
        found = self.look_up(typed, address)
        if isinstance(found, SharedTable):
            raise Problem("That is a table's code. A guest code has twelve letters.")
        return found

    def _check_guesses(self, address: str) -> None:
        if self.guesses[address].left < 1:
            raise Problem("Too many wrong codes. Wait a few minutes and try again.")

    def tables_of(self, person: Person) -> list[SharedTable]:
        """The tables that a person belongs to, the last used first."""
        found = [table for table in self.tables.values() if person.id in table.booking.members]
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

    def _notify(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    # Expiry

    def sweep(self) -> None:
        """Put away the tables that nobody came back to."""
        self.guesses.sweep()
        self.retry_copies()
        for table in list(self.tables.values()):
            booking = table.booking
            kept = self.limits.keep_days * DAY if booking.in_play else self.limits.empty_seconds
            unused = -1.0 if table.visits else time.time() - booking.used
            forgotten = booking.standing and unused > self.limits.standing_days * DAY
            if self.put_away(table) if forgotten else unused > kept and self._tidy(table):
                log.note("table_expired", game=booking.game, save=booking.save)

    def guests_in_use(self) -> set[str]:
        """Everyone who is connected or has a seat."""
        seated = {person for table in self.tables.values() for person in table.booking.members}
        return seated | {visit.person.id for visit in self.visits}
