"""A shared table's game while it is in memory: its clocks, its latecomers and its bell."""

from __future__ import annotations

from typing import Protocol

from cardtable.host.limits import Limits
from cardtable.host.room.attendee import Attendee
from cardtable.host.room.clocks import Clocks
from cardtable.host.room.latecomers import Latecomers
from cardtable.host.room.remote_table import RemoteTable
from cardtable.host.room.roster import Roster
from cardtable.host.room.votes import Votes
from cardtable.host.storage.booking import Booking
from cardtable.play.consulting import Thinker
from cardtable.play.controller import Controller
from cardtable.play.live import PACES
from cardtable.rules import Seat
from cardtable.ui.plain.plain_menu import SLOW


class GameTable(Protocol):
    """What a running game needs of its table."""

    booking: Booking
    visits: list[Attendee]
    roster: Roster
    votes: Votes

    @property
    def has_plain_player(self) -> bool: ...
    def present(self) -> list[Seat]: ...
    def visits_to(self, seat: Seat) -> list[Attendee]: ...
    def announce(self, text: str) -> None: ...
    def settle(self) -> None: ...
    def finish(self, controller: Controller) -> None: ...


class RunningGame:
    """Keeps a live table in step with the people at it, from `start` until `close`."""

    def __init__(
        self, table: GameTable, controller: Controller, limits: Limits, think: Thinker
    ) -> None:
        self._table = table
        self._booking = booking = table.booking
        self._controller = controller
        self._acting: set[Seat] = set()
        self._revision = controller.revision
        self.live = RemoteTable(
            controller,
            PACES[booking.pace],
            think,
            self._lag,
            lambda: len(table.visits) == 1,
            hints=lambda: booking.hints,
            announce=table.announce,
        )
        self.clocks = Clocks(self.live, limits, booking.clock, table.announce)
        self.latecomers = Latecomers(self.live, booking, table.roster, table.announce)

    def start(self) -> None:
        """Set it going, if anyone is there to play."""
        self.live.watchers.append(self._moved)
        self.set_clocks()
        self.live.start()

    def close(self) -> None:
        """Stop it and let go of its save."""
        self.clocks.close()
        self.live.watchers.remove(self._moved)
        self.live.close()

    def is_played_in_person(self, seat: Seat) -> bool:
        """Whether a seat's person has neither resigned it nor handed it to a bot."""
        return seat in self._controller.people and not self._booking.chairs[seat].handed_over

    def set_clocks(self) -> None:
        """Run the game or hold it, for the players who are here and looking."""
        table, clocks = self._table, self.clocks
        self.live.agenda.slow = SLOW if table.has_plain_player else 1.0
        seats = [seat for seat in table.present() if seat in self._controller.people]
        busy = [seat for seat in seats if all(each.distracted for each in table.visits_to(seat))]
        chairs = enumerate(self._booking.chairs)
        clocks.handed_over = [seat for seat, chair in chairs if chair.handed_over]
        clocks.adjourned = self._booking.adjourned
        clocks.present(seats, busy)

    def _lag(self, seat: Seat) -> float:
        return min((visit.lag for visit in self._table.visits_to(seat)), default=0.0)

    def _moved(self) -> None:
        controller = self._controller
        if controller.revision != self._revision:
            self._revision = controller.revision
            self._table.votes.note_move()
            if self.latecomers.keep_promises():
                self._table.settle()
        self._ring_bells()
        if controller.over and not self._booking.over:
            self._table.finish(controller)

    def _ring_bells(self) -> None:
        controller = self._controller
        together = controller.public.together()
        hurried = controller.realtime or (together and together.seconds)
        acting = set() if hurried else set(controller.to_act())
        for seat in filter(self.is_played_in_person, acting - self._acting):
            for visit in self._table.visits_to(seat):
                visit.ring_bell()
        self._acting = acting
