"""Whose view a shared screen shows, and when a curtain must fall first."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from cardtable.play.controller import Controller
from cardtable.rules import Seat
from cardtable.rules.zones import SPECTATOR, Eyes, eyes_of

DEAD_TIME = 0.75
"""Longer than any keyboard waits before a held key starts to repeat."""
QUIET_GAP = 0.4


class HotSeat:
    """`seats` are the people at this keyboard: none for a spectator, one, or several."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self.seats = tuple(seats)
        self.mode: Literal["open", "curtain", "ask"] = "open"
        self.seat = self.seats[0] if self.seats else 0
        """Whose side of the table is nearest, and during a curtain, who is awaited."""
        self.players: tuple[Seat, ...] = self.seats if len(self.seats) == 1 else ()
        """The seats whose cards are showing."""
        self.last_looked = dict.fromkeys(self.seats, 0)
        self.deliberate = True
        """Whether the last key was neither held down nor pressed as the screen changed hands."""
        self._volunteer: Seat | None = None
        self._steps = 0
        self._fell = self._last_key = 0.0

    @property
    def eyes(self) -> Eyes:
        """Who the screen's view is for."""
        return eyes_of(self.players) or SPECTATOR

    def update(self, controller: Controller, now: float) -> None:
        """Decide what to show for the game as it stands."""
        game = controller.game
        if len(self.seats) < 2:
            return
        if game.realtime():
            self.mode, self.players = "open", self.seats
            return
        needed = self.needed(controller)
        together, timer = game.together(), game.next_timer()
        moved = [step.seat for step in controller.steps[self._steps :]]
        self._steps = len(controller.steps)
        if self._volunteer not in needed or self._volunteer in moved:
            self._volunteer = None
        others_asked = any(seat not in self.players for seat in needed)
        if together and together.silence and others_asked and self._volunteer is None:
            if moved and not any(game.answers):
                self._fell = now
            self.mode, self.players = "ask", ()
        elif not needed:
            # Whoever moved last keeps the keyboard, until there is something for all to read.
            public = game.over or (timer is not None and timer.kind in ("hold", "sheet"))
            self.mode, self.players = "open", () if public else self.players
        elif self._volunteer is not None:
            self._pass_to(self._volunteer, controller, now)
        else:
            self._pass_to(self.seat if self.seat in needed else needed[0], controller, now)
        for seat in self.players:
            self.last_looked[seat] = game.step

    def needed(self, controller: Controller) -> list[Seat]:
        """The people here who have yet to move."""
        return [seat for seat in controller.game.to_act() if seat in self.seats]

    def volunteer(self, seat: Seat) -> None:
        """When the table is asked, this person wants to answer."""
        self._volunteer = seat

    def _pass_to(self, seat: Seat, controller: Controller, now: float) -> None:
        if self.players == (seat,) or (self.mode == "curtain" and self.seat == seat):
            return
        self.seat = seat
        if controller.view(seat).position() == controller.view(None).position():
            self.mode, self.players = "open", (seat,)
        else:
            self.mode, self.players, self._fell = "curtain", (), now

    def key(self, now: float) -> bool:
        """Note a key or click. True if it lifts the curtain: one held or typed ahead does not."""
        quiet, self._last_key = now - self._last_key >= QUIET_GAP, now
        self.deliberate = quiet and now - self._fell >= DEAD_TIME
        if self.mode == "curtain" and self.deliberate:
            self.mode, self.players = "open", (self.seat,)
            return True
        return False
