"""A table that several connections share: its seats, its game, its chat and its votes."""

from __future__ import annotations

import contextlib
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.host import log
from cardtable.host.limits import Limits
from cardtable.host.room.clocks import Clocks
from cardtable.host.room.people import Person, unlike
from cardtable.host.room.remote_table import RemoteTable
from cardtable.host.room.votes import Motion, Votes
from cardtable.host.storage.booking import Booking, Chair
from cardtable.host.storage.player_copies import PlayerCopies
from cardtable.host.storage.table_files import TableFiles
from cardtable.play.consulting import Thinker
from cardtable.play.controller import Controller
from cardtable.play.live import PACES
from cardtable.play.setup import STAND_IN, Setup, seat_players
from cardtable.rules import Seat
from cardtable.rules.phrases import clean
from cardtable.ui.plain.plain_menu import SLOW

CHAT_KEPT = 50
REBUILT = "The host's file for this table was damaged. No saved move is lost."


class Remark(NamedTuple):
    """A line of chat, or with no `name`, the table's own announcement."""

    name: str
    text: str

    def __str__(self) -> str:
        return f"{self.name}: {self.text}" if self.name else f"· {self.text}"


class Attendee(Protocol):
    """What a table needs of a window that is at it, whether to play or to watch."""

    person: Person
    plain: bool
    distracted: bool
    notice: str

    @property
    def name(self) -> str: ...
    @property
    def lag(self) -> float: ...
    def ring_bell(self) -> None: ...
    def count_chat_line(self) -> None: ...


@dataclass(frozen=True)
class TableServices:
    """What every table is given by the room that holds it."""

    limits: Limits
    files: TableFiles
    copies: PlayerCopies
    think: Thinker
    on_public_change: Callable[[], None]
    on_given_up: Callable[[SharedTable], object]
    """Everyone has got up, and there is no game to come back to."""
    on_rematch: Callable[[Booking], None]
    """It is given the booking of the game that was replaced."""


class SharedTable:
    """Its game is in memory only while someone is here, so an empty table costs nothing."""

    def __init__(self, booking: Booking, entry: Entry, services: TableServices) -> None:
        self.booking = booking
        self.entry = entry
        self.visits: list[Attendee] = []
        self.watchers: list[Callable[[], None]] = []
        self.chat: deque[Remark] = deque(maxlen=CHAT_KEPT)
        self.live: RemoteTable | None = None
        self.clocks: Clocks | None = None
        self.votes = Votes(self, booking)
        self._services = services
        self._files = services.files
        self._limits = services.limits
        self._acting: set[Seat] = set()
        self._revision = 0

    # Who is here

    def seat_of(self, person: str) -> Seat | None:
        """A person's seat, if they have one."""
        chairs = enumerate(self.booking.chairs)
        return next((seat for seat, chair in chairs if chair.person == person), None)

    def visits_to(self, seat: Seat) -> list[Attendee]:
        """The windows that a seat's person has on this table."""
        return [visit for visit in self.visits if self.seat_of(visit.person.id) == seat]

    def present(self) -> list[Seat]:
        """The seats whose people are connected."""
        return [seat for seat in range(len(self.booking.chairs)) if self.visits_to(seat)]

    def name_of(self, visit: Attendee) -> str:
        """What someone is called here. A spectator cannot pass for a player."""
        seat = self.seat_of(visit.person.id)
        return f"{visit.name} (watching)" if seat is None else self.booking.chairs[seat].name

    def arrive(self, visit: Attendee, *, watch: bool = False) -> None:
        """Take one's own seat, else an open one, else watch."""
        booking, seat = self.booking, self.seat_of(visit.person.id)
        if booking.save and self.live is None:
            self._run(self._files.load(booking))
        if seat is None and not watch:
            seat = self._claim(visit)
        chair = next((chair for chair in booking.chairs if chair.open), None)
        if seat is not None:
            own = booking.chairs[seat]
            visit.notice = REBUILT if own.to_be_told else ""
            own.left = own.to_be_told = False
            if not self.visits_to(seat):
                self.announce(f"{self.name_of(visit)} is back.")
        elif chair and not watch:
            chair.name = unlike(visit.name, [each.name for each in booking.chairs])
            chair.person = visit.person.id
            self.announce(f"{chair.name} sits down.")
        else:
            self.announce(f"{visit.name} is watching.")
        self.visits.append(visit)
        self._presence_changed()
        if self.live is None and all(
            chair.level or self.visits_to(seat) for seat, chair in enumerate(booking.chairs)
        ):
            for waiting in self.visits[:-1]:
                waiting.ring_bell()
            self._deal()

    def _claim(self, visit: Attendee) -> Seat | None:
        """A seat that has lost all but its name goes to someone with that name and the code."""
        for seat, chair in enumerate(self.booking.chairs):
            if chair.unclaimed and chair.name.casefold() == visit.name.casefold():
                chair.person = visit.person.id
                return seat
        return None

    def leave(self, visit: Attendee, *, on_purpose: bool) -> None:
        """A seat is kept, unless its person gives it up before the deal."""
        self.visits.remove(visit)
        booking, seat = self.booking, self.seat_of(visit.person.id)
        if seat is not None and not self.visits_to(seat):
            chair = booking.chairs[seat]
            chair.left = on_purpose
            self.announce(f"{chair.name} {'has left' if on_purpose else 'was cut off'}.")
            if on_purpose and not booking.save:
                booking.chairs[seat] = Chair()
        self._presence_changed()
        if not self.visits:
            self.unload()
            if booking.given_up and not booking.in_play:
                self._services.on_given_up(self)

    def _presence_changed(self) -> None:
        self.set_clocks()
        self.votes.count()
        self._save_booking()
        self.notify()

    def set_clocks(self) -> None:
        """Run the game or hold it, for the people who are here and looking."""
        if self.live is not None and self.clocks is not None:
            self.live.agenda.slow = SLOW if self._has_plain_player() else 1.0
            seats = self.present()
            busy = [s for s in seats if all(visit.distracted for visit in self.visits_to(s))]
            self.clocks.present(seats, busy)

    def _has_plain_player(self) -> bool:
        return any(visit.plain for seat in self.present() for visit in self.visits_to(seat))

    # The game

    @property
    def controller(self) -> Controller | None:
        """The game, while it is in memory."""
        return self.live.controller if self.live else None

    def may_deal(self, visit: Attendee) -> bool:
        """Whether this is the first of the people here, who says when to stop waiting."""
        return self.present()[:1] == [self.seat_of(visit.person.id)]

    @property
    def not_dealt_yet(self) -> str:
        """What to tell someone who may not deal."""
        names = [self.booking.chairs[seat].name for seat in self.present()]
        return f"Waiting for {names[0] if names else 'the players'} to deal."

    def deal_for(self, visit: Attendee) -> None:
        """Stop waiting for the open seats, if that is this visitor's to say."""
        if not self.may_deal(visit):
            raise Problem(self.not_dealt_yet)
        if self.live is None:
            self._deal()

    def _deal(self) -> None:
        """Start. Bots fill the open seats; in a game without bots, those are taken away."""
        bots = self.entry.manifest.bots
        chairs = [chair for chair in self.booking.chairs if bots or not chair.open]
        players = seat_players([chair.level or chair.name or STAND_IN for chair in chairs])
        setup = self.booking.setup(self.entry, players, self._has_plain_player())
        self._begin(setup, [Chair(level=STAND_IN) if each.open else each for each in chairs])

    def carry(self, motion: Motion, seat: Seat) -> None:
        """Do what this seat proposed and the rest have agreed to."""
        assert self.live is not None
        if motion == "rematch":
            self._begin(self.live.controller.setup.again(), self.booking.chairs)
        elif motion == "undo":
            self.live.undo(seat)
            self.announce(f"{self.booking.chairs[seat].name} takes back a move.")
        else:
            self.live.redo()
            self.announce("The undone move is made again.")

    def _begin(self, setup: Setup, chairs: list[Chair]) -> None:
        booking, earlier = self.booking, self.booking.model_copy()
        save, controller = self._files.deal(setup, booking.model_copy(update={"chairs": chairs}))
        self.unload()
        booking.chairs, booking.save = chairs, save
        booking.over = booking.copies_due = False
        self._save_booking()
        if earlier.save:
            self._services.on_rematch(earlier)
        log.note("deal", game=self.entry.id, save=save, people=len(setup.people))
        self._run(controller)
        self.notify()

    def _run(self, controller: Controller) -> None:
        pace, think = PACES[self.booking.pace], self._services.think
        self._reconcile_with(controller)
        live = RemoteTable(
            controller,
            pace,
            think,
            self._lag,
            self._is_alone,
            hints=lambda: self.booking.hints,
            announce=self.announce,
        )
        self.live, self._acting = live, set()
        self.clocks = Clocks(live, self._limits, self.booking.clock, self.announce)
        live.watchers.append(self._moved)
        self.set_clocks()
        live.start()

    def _reconcile_with(self, controller: Controller) -> None:
        """The booking may tell of an end that never reached the journal."""
        if not controller.over:
            self.booking.over = self.booking.copies_due = False

    def write_copies(self) -> None:
        """Give everyone their copy of the finished game, or note that it is still due."""
        booking = self.booking
        with contextlib.suppress(Problem), contextlib.ExitStack() as opened:
            if self.live is None:
                controller = opened.enter_context(contextlib.closing(self._files.load(booking)))
            else:
                controller = self.live.controller
            self._reconcile_with(controller)
            copies = self._services.copies
            booking.copies_due = booking.over and not copies.write(controller, booking)
            self._files.keep(booking)

    def _is_alone(self) -> bool:
        return len(self.visits) == 1

    def _lag(self, seat: Seat) -> float:
        return min((visit.lag for visit in self.visits_to(seat)), default=0.0)

    def _moved(self) -> None:
        assert self.live is not None
        controller = self.live.controller
        if controller.revision != self._revision:
            self._revision = controller.revision
            self.votes.lapse()
        together = controller.public.together()
        hurried = controller.realtime or (together and together.seconds)
        acting = set() if hurried else set(controller.to_act())
        for seat in acting - self._acting:
            for visit in self.visits_to(seat):
                visit.ring_bell()
        self._acting = acting
        if controller.over and not self.booking.over:
            self.booking.over = True
            self.write_copies()
            self._save_booking()
            log.note("game_over", game=self.entry.id, save=self.booking.save, steps=controller.step)

    def unload(self) -> None:
        """Stop the game and let go of its save."""
        if self.live is not None and self.clocks is not None:
            self.clocks.close()
            self.live.watchers.remove(self._moved)
            self.live.close()
        self.live = self.clocks = None
        self.votes.lapse()

    # Chat

    def say(self, visit: Attendee, typed: str) -> None:
        """Add a line to the chat."""
        most = self._limits.chat_length
        text = clean(typed, most + 2)
        if len(text) > most:
            raise Problem(f"A line of chat holds {most} characters.")
        if text:
            visit.count_chat_line()
            self.chat.append(Remark(self.name_of(visit), text))
            self.notify()

    def announce(self, text: str) -> None:
        """Tell everyone here."""
        self.chat.append(Remark("", text))
        self.notify()

    def notify(self) -> None:
        """Tell the watchers that something other than the game has changed."""
        for watcher in list(self.watchers):
            watcher()

    def _save_booking(self) -> None:
        self.booking.used = time.time()
        self._files.keep(self.booking)
        if self.booking.public:
            self._services.on_public_change()
