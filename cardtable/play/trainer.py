"""Grades people's moves as they make them, and keeps a bad one from having any consequence yet."""

from __future__ import annotations

import asyncio
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any

from cardtable.faults import log_fault
from cardtable.play.consulting import MOST_LOGGED, MOST_TIMEOUTS
from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.threads import Compute
from cardtable.rules import BACK, Card, Game, Move, Seat
from cardtable.rules.events import Moved, Said
from cardtable.rules.moves import find

if TYPE_CHECKING:
    from cardtable.play.coach import Decision, Graded

OTHER_DEALS = 8
"""How many are imagined, to see whether a move's outcome depends on unseen cards."""


@dataclass
class Attempt:
    """A person's move, from when they choose it until it stands or is taken back."""

    seat: Seat
    move: Move
    after_step: int
    decision: Decision | None
    """None for a move that is not graded, and only waits for an earlier one."""
    make: Callable[[], None] | None
    """Makes the move, if that has yet to be done."""
    graded: Graded | None = None
    failed: bool = False
    taken_back: bool = False

    @property
    def held_back(self) -> bool:
        """Whether the game does not have the move yet."""
        return self.make is not None

    @property
    def queried(self) -> bool:
        """Whether it was graded as bad, so that its person may keep it or take it back."""
        return self.graded is not None and self.graded.flagged


class Trainer:
    """A live table's. The table stands still while it is `busy`, and is told of each change.

    A move that shows nobody anything new is made at once, and its person may go on moving. Any
    other is held back until it stands. Taking back therefore never follows the sight of a card.
    """

    def __init__(self, controller: Controller, changed: Callable[[], None]) -> None:
        self.pupils: dict[Seat, Compute] = {}
        """The seats that have it on, and where each one's moves are graded."""
        self.latest: dict[Seat, Attempt] = {}
        """Each seat's last move, once it stands, if it went through the trainer."""
        self._controller = controller
        self._changed = changed
        self._open: dict[Seat, deque[Attempt]] = {}
        self._tasks: dict[Seat, asyncio.Task[None]] = {}
        self._faults = self._timeouts = 0

    @property
    def busy(self) -> bool:
        """Whether any move has yet to stand."""
        return any(self._open.values())

    def open_attempts(self, seat: Seat) -> list[Attempt]:
        """A seat's moves that do not stand yet, oldest first. Only the first can be `queried`."""
        return list(self._open.get(seat, ()))

    def query(self, seat: Seat) -> Attempt | None:
        """The bad move that this seat is being asked about."""
        return next((each for each in self._open.get(seat, ()) if each.queried), None)

    def offer(self, seat: Seat, move: Move, make: Callable[[], None], *, allowed: bool) -> None:
        """Call `make` now or once the move stands. While one is held back, more are dropped."""
        controller, earlier = self._controller, self._open.setdefault(seat, deque())
        if earlier and earlier[-1].held_back:
            return
        if (legal := find(move, controller.legal(seat))) is None:
            make()  # the rules say why not
            return
        from cardtable.play.coach import decision_now

        graded = allowed and seat in self.pupils and has_time_to_grade(controller)
        decision = decision_now(controller, seat, legal) if graded else None
        if decision is None and not earlier:
            self.latest.pop(seat, None)
            make()
            return
        controller.note_trainer(seat)
        at_once = not self.query(seat) and shows_nothing_new(controller, seat, legal)
        earlier.append(Attempt(seat, legal, controller.step, decision, None if at_once else make))
        if len(earlier) == 1:
            self._grade_next(seat)
        if at_once:
            make()
        self._changed()

    def keep(self, seat: Seat) -> None:
        """The move that was queried stands."""
        if self.query(seat):
            self._let_stand(seat)

    def take_back(self, seat: Seat) -> None:
        """Withdraw the move that was queried, and any that its person has made since."""
        if attempt := self.query(seat):
            self._drop(seat)
            attempt.taken_back = True
            if not attempt.held_back:
                self._controller.take_back_to(attempt.after_step)
            self._changed()

    def let_all_stand(self, seat: Seat) -> None:
        """Ask this seat nothing more about the moves that it has chosen."""
        if attempts := self._drop(seat):
            if make := attempts[-1].make:
                make()
            self._changed()

    def forget(self) -> None:
        """The game has gone back or stopped, so no open move matters any more."""
        for seat in list(self._open):
            self._drop(seat)

    def _drop(self, seat: Seat) -> deque[Attempt]:
        if task := self._tasks.pop(seat, None):
            task.cancel()
        self.latest.pop(seat, None)
        return self._open.pop(seat, deque())

    def _let_stand(self, seat: Seat) -> None:
        attempt = self._open[seat].popleft()
        if attempt.decision is not None:
            self.latest[seat] = attempt
        if self._open[seat]:
            self._grade_next(seat)
        if attempt.make is not None:
            attempt.make()
        self._changed()

    def _grade_next(self, seat: Seat) -> None:
        self._tasks[seat] = asyncio.create_task(self._grade(self._open[seat][0]))

    async def _grade(self, attempt: Attempt) -> None:
        from cardtable.play.coach import grade

        controller, seat = self._controller, attempt.seat
        attempt.failed = self._timeouts >= MOST_TIMEOUTS
        try:
            if attempt.decision is not None and not attempt.failed:
                graded = await self.pupils[seat](grade, controller.entry, attempt.decision)
                Narrator(controller.names(), seat)(graded.reason if graded else "")
                attempt.graded = graded
        except Exception as error:
            attempt.failed = True
            self._timeouts += isinstance(error, TimeoutError)
            self._faults += 1
            if self._faults <= MOST_LOGGED:
                log_fault("bot_fault", error, game=controller.entry.id, wanted="trainer")
        del self._tasks[seat]
        self._changed() if attempt.queried else self._let_stand(seat)


def has_time_to_grade(controller: Controller) -> bool:
    """Not against a clock, nor where a wait would tell other people who could interrupt."""
    timer, together = controller.public.next_timer(), controller.public.together()
    if not controller.entry.manifest.bots or (timer and timer.kind == "clock"):
        return False
    return not (together and together.silence and controller.people[1:])


def shows_nothing_new(controller: Controller, seat: Seat, move: Move) -> bool:
    """Whether a lone person's legal move only shifts cards that they see, and play goes on.

    It must also look the same with the unseen cards dealt otherwise, since whose turn comes next
    may tell what they hold.
    """
    game = controller.game.copy()
    if controller.people != (seat,) or game.together():
        return False
    known, game.events = _cards_in(game.view(seat)), []
    game.apply(seat, move)
    timer, after = game.next_timer(), game.view(seat)
    if game.over or game.realtime() or (timer and timer.kind != "pause"):
        return False
    if _cards_in(after) - known or not all(type(e) in (Said, Moved) for e in game.events):
        return False
    sight, rng = controller.sight(seat), Random(controller.step)
    try:
        for world in (sight.imagine(rng) for _ in range(OTHER_DEALS)):
            world.apply(seat, move)
            if world.view(seat).position() != after.position():
                return False
    except Exception:  # a game that cannot be imagined can still be played
        return False
    return True


def _cards_in(view: Game[Any]) -> Counter[Card]:
    return Counter(card for zone in view.zones.values() for card in zone if card is not BACK)
