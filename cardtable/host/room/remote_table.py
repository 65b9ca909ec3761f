"""A live table whose people are at the far end of a network."""

from __future__ import annotations

import contextvars
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path

from cardtable.errors import Problem
from cardtable.host.limits import LAG_CREDIT
from cardtable.play.bots import Choice
from cardtable.play.consulting import Thinker
from cardtable.play.controller import Controller
from cardtable.play.live import RACE_WINDOW, LiveTable, Reply
from cardtable.play.threads import Compute
from cardtable.play.verdicts import Verdict
from cardtable.rules import Move, Seat

HINTS_OFF = "Whoever set out this table turned hints off."
TRAINER_OFF = "Whoever set out this table turned hints and the trainer off."


class RemoteTable(LiveTable):
    """`lag` gives the round trip to a seat's person; `alone`, whether only one window is here.

    `hints` says whether they are allowed, and `announce` tells everyone of each one that is given.
    """

    def __init__(
        self,
        controller: Controller,
        pace: float,
        think: Thinker,
        lag: Callable[[Seat], float],
        alone: Callable[[], bool] = lambda: True,
        *,
        hints: Callable[[], bool] = lambda: True,
        announce: Callable[[str], None] = lambda text: None,
    ) -> None:
        super().__init__(controller, pace, think=think)
        self._lag = lag
        self._alone = alone
        self._hints = hints
        self._announce = announce
        self._sent: deque[tuple[int, float]] = deque(maxlen=32)
        self.watchers.append(self._note_step)

    def _note_step(self) -> None:
        step = self.controller.step
        if not self._sent or self._sent[-1][0] != step:
            self._sent.append((step, self.now))

    def holds(self, path: Path) -> bool:
        """Whether this table has that save open."""
        journal = self.controller.journal
        return not self.closed and journal is not None and journal.path == path

    def credit(self, seat: Seat) -> float:
        """The part of a seat's round trip that does not count against it."""
        return 0.0 if self.levels[seat] else min(self._lag(seat), LAG_CREDIT)

    def submit(
        self, seat: Seat, move: Move, seen: int, reply: Reply | None = None, reaction: float = 0.0
    ) -> None:
        """Judge a person's reflex by what was on their screen when they pressed the key."""
        if self.paused_at is not None and reply is not None:
            reply(Verdict("refused", "Wait a moment."))
            return
        if move.verb in self.controller.public.reflexes:
            slowest = max(map(self.credit, range(len(self.levels))))
            self.race_window = RACE_WINDOW + slowest - self.credit(seat)
            reaction -= self.credit(seat)
            if reaction < 0:  # step `seen` was still on its way to them
                pressed = self.now - self.credit(seat)
                shown = [sent for sent in self._sent if sent[1] <= pressed and sent[0] < seen]
                seen, since = shown[-1] if shown else (seen, pressed)
                reaction = pressed - since
        super().submit(seat, move, seen, reply and _in_this_context(reply), reaction)

    def hurry(self) -> None:
        """One person may not skip the pauses that another is reading."""
        if self._alone():
            super().hurry()

    @property
    def allows_hints(self) -> bool:
        return self._hints()

    async def hint(self, seat: Seat, *, compare: bool = False) -> Choice | None:
        """The others are told that it was given, and not what it was."""
        if not self.allows_hints:
            raise Problem(HINTS_OFF)
        choice = await super().hint(seat, compare=compare)
        if choice is not None and not self.closed:
            self._announce(f"{self.controller.names()[seat]} uses a hint.")
        return choice

    def train(self, seats: Sequence[Seat], compute: Compute | None) -> None:
        """The trainer is help like a hint, so everyone is told who has it."""
        if compute is not None and not self.allows_hints:
            raise Problem(TRAINER_OFF)
        before = set(self.trainer.pupils)
        super().train(seats, compute)
        for seat in before ^ set(self.trainer.pupils):
            state = "off" if compute is None else "on"
            self._announce(f"{self.controller.names()[seat]} has the trainer {state}.")

    def explain(self, error: Exception) -> str:
        """An exception may name the host's files or a hidden card, so only the log gets it."""
        super().explain(error)
        return "The game's own code went wrong. The host's log has the details."


def _in_this_context(reply: Reply) -> Reply:
    """A race is settled in another window's time, and Textual finds its app by context."""
    context = contextvars.copy_context()
    return lambda verdict: context.run(reply, verdict)
