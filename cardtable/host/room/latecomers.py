"""How someone who came after the deal gets a bot's seat."""

from __future__ import annotations

from collections.abc import Callable

from cardtable.errors import Problem
from cardtable.host.room.people import unlike
from cardtable.host.room.roster import Roster
from cardtable.host.storage.booking import Booking, Chair
from cardtable.play.live import LiveTable
from cardtable.play.seat_secrets import SeatSecrets
from cardtable.play.setup import Player
from cardtable.rules import Seat


class Latecomers:
    """For one game. A seat that knows another's cards is promised, and given once it does not.

    Nobody holds two seats in one game, since they would bring the first one's cards with them.
    """

    def __init__(
        self, live: LiveTable, booking: Booking, roster: Roster, announce: Callable[[str], None]
    ) -> None:
        self._live = live
        self._controller = live.controller
        self._booking = booking
        self._roster = roster
        self._announce = announce
        self._secrets = SeatSecrets(live.controller)
        self._promised: dict[Seat, str] = {}

    def seats_for(self, person: str) -> list[Seat]:
        """The bots' seats that this person may ask for."""
        booking, controller = self._booking, self._controller
        if controller.over or booking.seat_of(person) is not None or self.promise_to(person):
            return []
        held = [each.seat for each in booking.former if each.person == person]
        closed = {*controller.lineup.resigned, *self._live_promises()}
        seats = held[:1] or range(len(booking.chairs))
        return [seat for seat in seats if booking.chairs[seat].level and seat not in closed]

    def promise_to(self, person: str) -> str:
        """The name of the bot whose seat this person is to have, if there is one."""
        seats = (seat for seat, who in self._live_promises().items() if who == person)
        return next((self._controller.players[seat].name for seat in seats), "")

    def _live_promises(self) -> dict[Seat, str]:
        waiting = {each.person for each in self._roster.waiting}
        self._promised = {seat: who for seat, who in self._promised.items() if who in waiting}
        return self._promised

    def ask(self, person: str, name: str, seat: Seat) -> None:
        """Take a bot's seat now, or be promised it."""
        if seat not in self.seats_for(person):
            raise Problem("That seat is not free.")
        self._roster.enqueue(person, name)
        self._promised[seat] = person
        if not self.keep_promises():
            bot = self._controller.players[seat].name
            self._announce(f"{name} will take {bot}'s seat by the next deal.")

    def keep_promises(self) -> bool:
        """Give away each promised seat that would bring no secrets. True if there was one."""
        kept = False
        for seat, person in list(self._live_promises().items() if self._promised else ()):
            if not self._controller.over and not self._secrets.knows_others_cards(seat):
                del self._promised[seat]
                self._seat(next(e for e in self._roster.waiting if e.person == person), seat)
                kept = True
        return kept

    def _seat(self, chair: Chair, seat: Seat) -> None:
        names = [player.name for player in self._controller.players]
        bot = names.pop(seat)
        chair.name = unlike(chair.name, names)
        self._roster.seat_latecomer(seat, chair)
        self._live.reseat(seat, Player(name=chair.name))
        self._announce(f"{chair.name} takes {bot}'s seat.")
