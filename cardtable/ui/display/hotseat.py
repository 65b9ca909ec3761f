"""Whose view a shared screen shows, and when a curtain must fall first."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.play.controller import Controller
from cardtable.rules import Seat, Slot
from cardtable.rules.zones import SPECTATOR, Eyes, eyes_of

DEAD_TIME = 0.75
"""Longer than any keyboard waits before a held key starts to repeat."""
QUIET_GAP = 0.4


class HotSeat:
    """`seats` are the people at this keyboard: none for a spectator, one, or several."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self.seats = tuple(seats)
        self.seat = self.seats[0] if self.seats else 0
        """Whose side of the table is nearest."""
        self.awaited: Seat | None = None
        """Who the keyboard is being passed to, while no hand is showing."""
        self.players: tuple[Seat, ...] = self.seats if len(self.seats) == 1 else ()
        """The seats whose cards are showing. With open hands, so are the others'."""
        self.last_looked = dict.fromkeys(self.seats, 0)
        self.deliberate = True
        """Whether the last key was neither held down nor pressed as the screen changed hands."""
        self._all_showing = False
        self._volunteer: Seat | None = None
        self._steps = 0
        self._hidden_at = self._last_key = 0.0

    @property
    def eyes(self) -> Eyes:
        """Who the screen's view is for."""
        return eyes_of(self.seats if self._all_showing else self.players) or SPECTATOR

    def update(self, controller: Controller, now: float) -> None:
        """Decide whose cards to show for the game as it stands."""
        if len(self.seats) < 2:
            return
        if controller.realtime:
            self.players, self.awaited = self.seats, None
            return
        needed = self.needed(controller)
        together, timer = controller.public.together(), controller.public.next_timer()
        moved = [step.seat for step in controller.steps[self._steps or -1 :]]
        self._steps = len(controller.steps)
        if self._volunteer not in needed or self._volunteer in moved:
            self._volunteer = None
        others_asked = any(seat not in self.players for seat in needed)
        if together and together.silence and others_asked and self._volunteer is None:
            if moved and not controller.sealed:
                self._hidden_at = now
            self.players, self.awaited = (), None
        elif not needed:
            # Whoever moved last keeps the keyboard, until there is something for all to read.
            for_all = controller.over or (timer is not None and timer.kind in ("hold", "sheet"))
            self.players, self.awaited = () if for_all else self.players, None
        elif self._volunteer is not None:
            self._pass_to(self._volunteer, controller, now)
        else:
            self._pass_to(self.seat if self.seat in needed else needed[0], controller, now)
        if controller.setup.open_hands and needed:
            # Cards that are picked unseen, by their place, have to stay face down.
            moves = controller.legal(self.seat)
            self._all_showing = not any(type(move.value) is Slot for move in moves)
        for seat in self.players:
            self.last_looked[seat] = controller.step

    def needed(self, controller: Controller) -> list[Seat]:
        """The people here who have yet to move."""
        return [seat for seat in controller.to_act() if seat in self.seats]

    def volunteer(self, seat: Seat) -> None:
        """When the table is asked, this person wants to answer."""
        self._volunteer = seat

    def _pass_to(self, seat: Seat, controller: Controller, now: float) -> None:
        if self.players == (seat,) or self.awaited == seat:
            return
        self.seat = seat
        no_secrets = controller.view(seat).position() == controller.public.position()
        if no_secrets or controller.setup.open_hands:
            self.players, self.awaited = (seat,), None
        else:
            self.players, self.awaited, self._hidden_at = (), seat, now

    def key(self, now: float) -> bool:
        """Note a key or click, and say whether it is `deliberate`."""
        quiet, self._last_key = now - self._last_key >= QUIET_GAP, now
        self.deliberate = quiet and now - self._hidden_at >= DEAD_TIME
        return self.deliberate

    def hand_over(self) -> None:
        """The awaited person has the keyboard."""
        self.players, self.awaited = (self.seat,), None
