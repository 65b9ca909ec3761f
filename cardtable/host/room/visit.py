"""One connected window: who it is, their profile, and the table that they are at."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Protocol

from cardtable.errors import Problem
from cardtable.host.limits import Allowance
from cardtable.host.room.card_room import Room
from cardtable.host.room.people import Person, display_name
from cardtable.host.room.remote_table import RemoteTable
from cardtable.host.room.returning_guests import GuestQuestion, question_for
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.storage import codes
from cardtable.host.storage.booking import Booking
from cardtable.play.controller import Controller
from cardtable.play.live import PACES
from cardtable.rules import Seat
from cardtable.settings import save_settings
from cardtable.ui.draw.palette import Terminal
from cardtable.ui.profile import Profile


class Client(Protocol):
    """What a visit needs of its connection."""

    @property
    def address(self) -> str: ...
    @property
    def lag(self) -> float: ...
    def write(self, text: str) -> None: ...
    def hang_up(self, message: str, status: int = 1) -> None: ...


class Visit:
    """`display` settings are for this window alone; `username` only suggests a name."""

    def __init__(
        self,
        room: Room,
        client: Client,
        person: Person,
        username: str,
        terminal: Terminal,
        *,
        plain: bool = False,
        **display: Any,
    ) -> None:
        self.room = room
        self.limits = room.limits
        self.client = client
        self.plain = plain
        self.distracted = False
        """Whether something, such as the rules, is covering their table."""
        self.notice = ""
        """What to tell them about the table that they have just come to."""
        self.table: SharedTable | None = None
        self.dismissed = False
        """Whether they were sent away from the last table that they were at."""
        self.guest_question: GuestQuestion | None = None
        """What they must answer before they join the table that they asked for."""
        self.own_game: RemoteTable | None = None
        self._username = username
        self._terminal = terminal
        self._display = display
        self._chat_lines = Allowance(room.limits.chat_lines, 60)
        self._tables_opened = Allowance(room.limits.sittings, 60)
        self._become(person)

    def _become(self, person: Person) -> None:
        self.room.sanctions.check_not("banned", person.id)
        home, catalog = self.room.homes[person.id], self.room.catalog
        self.person = person
        self.profile = Profile(home, catalog, self._terminal, local=False, **self._display)
        self.profile.saves = self.room.saves_of(person, self._opening_save)
        self.profile.league, self.profile.identity = self.room.standings.league, person.id
        self.profile.adopt(name=display_name(self.profile.settings.name or self._username))

    @property
    def name(self) -> str:
        """What this person likes to be called."""
        return display_name(self.profile.settings.name)

    @property
    def address(self) -> str:
        """Where they are connecting from."""
        return self.client.address

    @property
    def lag(self) -> float:
        """The round trip to their terminal, in seconds."""
        return self.client.lag

    @property
    def seat(self) -> Seat | None:
        """Their seat at the table that they are at."""
        return self.table.seat_of(self.person.id) if self.table else None

    @property
    def live(self) -> RemoteTable | None:
        """The game that is before them, shared or their own."""
        own = self.own_game
        journal = own.controller.journal if own else None
        if self.table is not None:
            return self.table.live
        return own if own and journal and own.holds(journal.path) else None

    def save_status(self) -> str:
        """Whether their game is saved, after one more try; nothing if they have no game."""
        any_trouble, live = self.room.retry_for(self.person), self.live
        playing = live is not None and (self.table is None or self.seat is not None)
        journal = live.controller.journal if live and playing else None
        if trouble := (journal.trouble if journal else "") or any_trouble:
            return f"Your latest moves could not be saved, and may be lost: {trouble}."
        if live and journal and not live.controller.over:
            return "Your game is saved; connect again to go on."
        return ""

    @property
    def guest_code(self) -> str:
        """What makes a guest this person again; nothing for someone with a key."""
        return codes.grouped(self.person.code)

    def join_line(self, code: str) -> str:
        """The command that brings someone to this host with a table's code or a guest's."""
        return f"{self.room.ssh_line} join {code}"

    def fetch_line(self, save: str = "") -> str:
        """The command that fetches one of their finished saves, or with none, lists them."""
        ssh = self.room.ssh_line.replace(" -t", "", 1)
        guest = f" --guest {self.guest_code}" if self.guest_code else ""
        return f"{ssh} save {save}{guest} > game.jsonl" if save else f"{ssh} saves{guest}"

    def without_paths(self, message: str) -> str:
        """A message as they may see it, without the names of the host's files."""
        return self.room.without_paths(message)

    def change(self, **settings: Any) -> None:
        """Change some settings for good."""
        self.profile.adopt(**settings)
        try:
            save_settings(self.profile.home, **settings)
        except Problem:
            raise Problem("The host could not save that, so it lasts for this visit.") from None

    def ring_bell(self) -> None:
        """It is their turn."""
        if self.profile.settings.bell:
            self.client.write("\a")

    def count_chat_line(self) -> None:
        """Count a line of chat or an invitation, which a mute forbids."""
        self.room.sanctions.check_not("muted", self.person.id)
        self.count_announcement()

    def count_announcement(self) -> None:
        """Count something that the whole table will be told."""
        if not self._chat_lines.spend():
            raise Problem(f"Not so fast: {self.limits.chat_lines} lines a minute at most.")

    def _count_table_opened(self) -> None:
        """Count a game that is about to be dealt or read from the disk."""
        if not self._tables_opened.spend():
            raise Problem(f"Not so fast: {self.limits.sittings} tables a minute at most.")

    # Shared tables

    def listed_tables(self) -> list[SharedTable]:
        """The tables where they have a seat, and then the public ones."""
        return list(dict.fromkeys([*self.room.tables_of(self.person), *self.room.public()]))

    def interrupted(self) -> SharedTable | None:
        """The table that this person was cut off from, if there is one."""
        for table in self.room.tables_of(self.person):
            places = (*table.booking.chairs, *table.booking.queue)
            if any(each.person == self.person.id and not each.left for each in places):
                return table
        return None

    def join(self, code: str, *, watch: bool = False) -> None:
        """Go to the table with this code, or be the guest with it and go to theirs."""
        found = self.room.look_up(code, self.client.address)
        if isinstance(found, SharedTable):
            self.approach(found, watch=watch)
            return
        self.get_up()
        self._become(found)
        if tables := self.room.tables_of(found):
            self.sit(self.interrupted() or tables[0])

    def approach(self, table: SharedTable, *, watch: bool = False) -> None:
        """Go to a table, unless they may be a guest who was cut off from it."""
        self.guest_question = None if watch else question_for(self.person, self.name, table)
        if self.guest_question is None:
            self.sit(table, watch=watch)

    def answer_guest_question(self, table: SharedTable, guest_code: str) -> None:
        """Go to the table as the guest with this code, or with none, as someone else."""
        if guest_code:
            self._become(self.room.look_up_guest(guest_code, self.client.address))
        self.sit(table)

    def table_to_invite_to(self) -> SharedTable | None:
        """The table that they are at, or else the last at which they sit by an open seat."""
        own = (t for t in self.room.tables_of(self.person) if t.seat_of(self.person.id) is not None)
        return self.table or next((t for t in own if any(c.open for c in t.booking.chairs)), None)

    def set_out(self, booking: Booking) -> None:
        """Make a table and sit at it."""
        table = self._make(booking)
        self._arrive(table, watch=False)
        self.room.invitations.table_set_out(self, table)

    def reserve(self, booking: Booking) -> SharedTable:
        """Make a standing table for later, and leave it empty."""
        booking.standing = True
        table = self._make(booking)
        table.settle()
        return table

    def _make(self, booking: Booking) -> SharedTable:
        self._count_table_opened()
        booking.maker = self.person.id
        return self.room.set_out(booking, self.client.address)

    def sit(self, table: SharedTable, *, watch: bool = False) -> None:
        """Go to a table."""
        self._count_table_opened()
        self._arrive(table, watch=watch)

    def _arrive(self, table: SharedTable, *, watch: bool) -> None:
        self.get_up()
        self.distracted, self.dismissed, self.notice = False, False, ""
        if self.room.tables.get(table.booking.code) is not table:
            raise Problem("That table has been put away.")
        try:
            table.arrive(self, watch=watch)
        except Problem:
            if self in table.visits:
                table.leave(self, on_purpose=True)
            raise
        self.table = table

    def get_up(self, *, on_purpose: bool = True) -> None:
        """Leave the table, if they are at one."""
        table, self.table, self.guest_question = self.table, None, None
        if table is not None:
            table.leave(self, on_purpose=on_purpose)

    def dismiss(self, reason: str) -> None:
        """The table has sent them away."""
        self.table, self.dismissed = None, True
        self.profile.warnings.append(reason)

    # Games at this keyboard alone

    def run_own(self, controller: Controller) -> RemoteTable:
        """A live table for one of this person's own saves."""
        pace, think = PACES[self.profile.settings.pace], self.room.workers.think
        self.own_game = RemoteTable(controller, pace, think, lambda seat: self.lag)
        return self.own_game

    def _opening_save(self, save: Path | None) -> None:
        self._count_table_opened()
        if save is not None:
            self.room.take_over(save, self)

    def hang_up_if_playing(self, save: Path) -> None:
        """Another window has asked for this save."""
        if self.own_game is not None and self.own_game.holds(save):
            self.client.hang_up("Your game goes on in another window.", 0)

    def end(self, *, on_purpose: bool) -> None:
        """The window has gone."""
        self.room.visits.discard(self)
        self.get_up(on_purpose=on_purpose)
        if self.own_game is not None:
            self.own_game.close()
