"""Who has a seat at a shared table, who waits for one, and who may not come back."""

from __future__ import annotations

from collections.abc import Callable, Collection

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.host.room.next_chairs import fitting_count, next_chairs, seat_counts, seats_wanted
from cardtable.host.room.people import Person, unlike
from cardtable.host.storage.booking import Booking, Chair, Removal
from cardtable.rules import Seat

MOST_QUEUED = 20
MOST_REMOVED = 50
"""With more, the earliest is forgotten."""


class Roster:
    """Keeps a booking's lists of people. `here` gives the ids of those who are connected."""

    def __init__(
        self, booking: Booking, here: Callable[[], Collection[str]], announce: Callable[[str], None]
    ) -> None:
        self._booking = booking
        self._here = here
        self._announce = announce
        self._addresses: dict[str, str] = {}

    @property
    def waiting(self) -> list[Chair]:
        """The latecomers who are here."""
        here = self._here()
        return [each for each in self._booking.queue if each.person in here]

    @property
    def leader(self) -> str:
        """Who runs the table: its maker, or in their absence the first of the players here."""
        booking, here = self._booking, self._here()
        others = [*booking.chairs, *([] if booking.in_play else booking.queue)]
        people = [booking.maker, *(each.person for each in others)]
        return next((person for person in people if person in here), "")

    # Coming and going

    def check_welcome(self, person: Person, address: str) -> None:
        """Anyone can be a new guest, so a removal also bars new guests from the same address."""
        booking = self._booking
        if any(each.person == person.id for each in booking.removed):
            raise Problem(f"You were removed from table {booking.code}.")
        stranger = person.code and person.id not in {booking.maker, *booking.members}
        if stranger and any(each.address == address for each in booking.removed):
            raise Problem(
                f"Someone at your address was removed from table {booking.code}, "
                "so it takes no new guests from there."
            )

    def admit(self, person: str, name: str, address: str, *, watch: bool) -> None:
        """Give someone their own seat, else an open one, else a place in the queue."""
        booking, members = self._booking, self._booking.members
        self._addresses = {who: at for who, at in self._addresses.items() if who in members}
        self._addresses[person] = address
        if booking.seat_of(person) is None and not watch:
            self._claim(person, name)
        if person in self._here() and (watch or person in members):
            return
        if (seat := booking.seat_of(person)) is not None:
            chair = booking.chairs[seat]
            chair.left = chair.handed_over = False
            self._announce(f"{chair.name} is back.")
            return
        if not watch:
            self.enqueue(person, name)
            self.fill_open_seats(person)
        if booking.seat_of(person) is None:
            self._announce(f"{name} is watching.")

    def _claim(self, person: str, name: str) -> None:
        """A seat that has lost all but its name goes to someone with that name and the code."""
        for chair in self._booking.chairs:
            if chair.unclaimed and chair.name.casefold() == name.casefold():
                chair.person = person
                self.dequeue(person)
                return

    def release(self, person: str, *, on_purpose: bool) -> None:
        """Someone's last window has gone. A seat is kept, unless it is given up before the deal."""
        booking, seat = self._booking, self._booking.seat_of(person)
        if on_purpose:
            self.dequeue(person)
        if seat is not None:
            chair = booking.chairs[seat]
            chair.left = on_purpose
            self._announce(f"{chair.name} {'has left' if on_purpose else 'was cut off'}.")
            if on_purpose and not booking.save:
                booking.chairs[seat] = Chair()
                self.fill_open_seats()

    # The queue

    def enqueue(self, person: str, name: str) -> None:
        """Someone wants a seat. They get a name that nobody else here has had in this game."""
        booking = self._booking
        if booking.is_queued(person):
            return
        taken = [each.name for each in (*booking.chairs, *booking.queue)]
        taken += [each.name for each in booking.former if each.person != person]
        booking.queue.append(Chair(person=person, name=unlike(name, taken)))
        absent = [each for each in booking.queue[:-1] if each.person not in self._here()]
        if absent and len(booking.queue) > MOST_QUEUED:
            booking.queue.remove(absent[0])

    def dequeue(self, person: str) -> None:
        """Someone no longer wants a seat."""
        self._booking.queue = [each for each in self._booking.queue if each.person != person]

    def fill_open_seats(self, arriving: str = "") -> None:
        """Seat the latecomers who are here, as far as there is room."""
        booking, here = self._booking, {*self._here(), arriving}
        free = [seat for seat, chair in enumerate(booking.chairs) if chair.open]
        waiting = [each for each in booking.queue if each.person in here]
        for seat, chair in zip(free, waiting, strict=False):
            self.seat_latecomer(seat, chair)
            self._announce(f"{chair.name} sits down.")

    def seat_latecomer(self, seat: Seat, chair: Chair) -> None:
        """Move someone from the queue to a seat."""
        self.dequeue(chair.person)
        self._booking.chairs[seat] = chair

    # Between games

    def count_for_rematch(self, entry: Entry) -> int:
        """How many seats the same game needs, for those who stayed and those who wait."""
        booking = self._booking
        counts = seat_counts(entry, entry.configure(booking.preset or None, booking.changes))
        wanted = seats_wanted(booking.chairs, len(self.waiting))
        if not self._here():  # a standing table waits for next time as it was
            wanted = len(booking.chairs)
        return fitting_count(counts or [len(booking.chairs)], wanted)

    @property
    def names_to_seat(self) -> list[str]:
        """Everyone here who has a seat or waits for one."""
        here = self._here()
        seated = [chair for chair in self._booking.chairs if chair.person in here]
        return [each.name for each in (*seated, *self.waiting)]

    def preview(self, entry: Entry, count: int) -> list[Chair]:
        """Who would sit where, at this game with this many seats."""
        chairs = self._booking.chairs
        return next_chairs(chairs, self._here(), self.waiting, count, entry.manifest.bots)

    def rearrange(self, entry: Entry, count: int) -> None:
        """Seat those who are here. Anyone who was cut off, or finds no room, joins the queue."""
        booking, chairs = self._booking, self.preview(entry, count)
        seated = {chair.person for chair in chairs}
        stayed = [each for each in (*booking.chairs, *booking.queue) if not each.left]
        unseated = [each for each in stayed if each.person and each.person not in seated]
        queue = [Chair(person=each.person, name=each.name) for each in unseated]
        booking.queue = queue if self._here() else []
        booking.chairs = chairs

    def unseat_absent(self) -> None:
        """Just before a deal, those who were cut off go to the head of the queue."""
        booking, here = self._booking, self._here()
        absent = [chair for chair in booking.chairs if chair.person and chair.person not in here]
        booking.queue[:0] = absent
        booking.chairs = [Chair() if chair in absent else chair for chair in booking.chairs]
        self.fill_open_seats()

    # Removal

    def bar(self, person: str, name: str) -> None:
        """Keep someone out from now on."""
        removal = Removal(person=person, name=name, address=self._addresses.get(person, ""))
        self._booking.removed = [*self._booking.removed, removal][-MOST_REMOVED:]
        self.dequeue(person)

    def unbar(self, person: str) -> None:
        """Let someone come back."""
        self._booking.removed = [each for each in self._booking.removed if each.person != person]
