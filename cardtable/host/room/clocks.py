"""Keeps a shared game moving when a person is away, slow, or still reading."""

from __future__ import annotations

import asyncio
import contextvars
import math
from collections.abc import Callable, Collection

from cardtable.host.limits import Limits
from cardtable.play.live import LiveTable
from cardtable.rules import Seat

UNREAD_SECONDS = 4.0
"""How long a held table stays up when bots play every seat."""


class Clocks:
    """Tell it who is `present`. With nobody looking, the game stands still and no time counts."""

    def __init__(
        self, live: LiveTable, limits: Limits, turn_seconds: float, announce: Callable[[str], None]
    ) -> None:
        self.live = live
        self.limits = limits
        self.turn_seconds = turn_seconds
        self.announce = announce
        self.away: dict[Seat, float] = {}
        """When a bot takes over each absent person's seat."""
        self.turn_ends: dict[Seat, float] = {}
        self.adjourned = False
        self.handed_over: Collection[Seat] = ()
        """The seats whose people have asked a bot to play. Set these two before `present`."""
        self.reading_ends = math.inf
        self._step = live.controller.step
        self._next_review: asyncio.Handle | None = None
        self._played_for: set[Seat] = set()
        self._presence: tuple[Collection[Seat], Collection[Seat]] = ((), ())
        self._starter: asyncio.Handle | None = None
        """A race waits a while for anyone who is still reading how to play."""
        view = live.controller.public
        if not self._step and (live.controller.realtime or view.reflexes or view.next_timer()):
            self._starter = _at(live.now + limits.reading_seconds, self._start)
        live.watchers.append(self._changed)

    @property
    def _people(self) -> Collection[Seat]:
        """Those who play for themselves."""
        return [seat for seat in self.live.controller.people if seat not in self.handed_over]

    def _start(self) -> None:
        self._starter = None
        self.present(*self._presence)

    def present(self, seats: Collection[Seat], distracted: Collection[Seat]) -> None:
        """These are the people who are here now, and those of them who cannot see the table."""
        live = self.live
        self._presence = (seats, distracted)
        waiting = len(distracted) == len(seats) or bool(distracted and self._starter)
        waiting |= self.adjourned
        if waiting != (live.paused_at is not None):
            self.away, self.turn_ends, self.reading_ends = {}, {}, math.inf
            live.set_paused(waiting)
        due = live.now + self.limits.grace_seconds
        self.away = {seat: self.away.get(seat, due) for seat in self._people if seat not in seats}
        self._review()

    def turn_end(self, seat: Seat) -> float | None:
        """When a seat's time runs out. Its clock starts the first time that this is asked."""
        live, controller = self.live, self.live.controller
        timed = self.turn_seconds and live.paused_at is None and not controller.realtime
        if not timed or seat not in self._people or seat not in controller.to_act():
            return None
        return self.turn_ends.setdefault(seat, live.now + self.turn_seconds)

    def wake(self, seat: Seat) -> None:
        """A person whose time ran out is back, and takes over once the bot has made a move."""
        if seat in self._played_for:
            self.turn_ends.pop(seat, None)
            self._played_for.remove(seat)
            self._review()

    def close(self) -> None:
        """Stop every clock."""
        self.live.watchers.remove(self._changed)
        self._review_at(math.inf)
        self._stop_waiting_for_readers()

    def _stop_waiting_for_readers(self) -> None:
        if self._starter is not None:
            self._starter.cancel()
            self._starter = None

    def _changed(self) -> None:
        controller = self.live.controller
        if controller.step != self._step:
            self._step, self.reading_ends = controller.step, math.inf
            self._stop_waiting_for_readers()
            mover, acting = controller.steps[-1].seat, controller.to_act()
            self.turn_ends = {
                seat: due
                for seat, due in self.turn_ends.items()
                if seat in acting and (seat != mover or self.live.levels[seat])
            }
            self._played_for = {*self._played_for, mover} & self.turn_ends.keys()
        self._review_at(0.0)  # not at once: the table is in the middle of telling its watchers

    def _review(self) -> None:
        live, now = self.live, self.live.now
        if live.paused_at is not None or live.fault or live.controller.over:
            self._review_at(math.inf)
            return
        for seat in live.controller.people:
            if seat not in self.handed_over:
                self._choose_player(seat, now)
            elif live.levels[seat] is None:
                live.set_level(seat, live.controller.stand_in_level)
        dues = (*self.away.values(), *self.turn_ends.values(), self._reading_due(now))
        self._review_at(min((due for due in dues if due > now), default=math.inf))
        if self.reading_ends <= now:
            live.go_on()

    def _choose_player(self, seat: Seat, now: float) -> None:
        gone = self.away.get(seat, math.inf) <= now
        late = (self.turn_end(seat) or math.inf) <= now
        level = self.live.controller.stand_in_level if late or gone else None
        if level == self.live.levels[seat]:
            return
        self.live.set_level(seat, level)
        name = self.live.controller.names()[seat]
        if gone:
            self.announce(f"A bot plays for {name} until they are back.")
        elif level and not self.live.controller.public.together():
            self.announce(f"{name} ran out of time, so a bot plays this turn.")

    def _reading_due(self, now: float) -> float:
        """Once one person has read a held table, the rest have a while; the absent have none."""
        timer, reading = self.live.agenda.timer, self.live.still_reading()
        here = [seat for seat in self._people if seat not in self.away]
        if timer and timer.kind in ("hold", "sheet"):
            waited = [seat for seat in here if seat in reading]
            if len(waited) < len(here):
                wait = self.limits.reading_seconds if waited else 0.0
                self.reading_ends = min(self.reading_ends, now + wait)
            elif not here:
                self.reading_ends = min(self.reading_ends, now + UNREAD_SECONDS)
        return self.reading_ends

    def _review_at(self, due: float) -> None:
        if self._next_review is not None:
            self._next_review.cancel()
        self._next_review = _at(due, self._review) if due < math.inf else None


def _at(due: float, action: Callable[[], None]) -> asyncio.Handle:
    """In no window's context, which would keep that window in memory."""
    return asyncio.get_running_loop().call_at(due, action, context=contextvars.Context())
