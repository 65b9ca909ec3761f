"""What will happen by itself, and when: bots' moves and the table's timers.

It never reads a clock, so live tables and simulations keep time by the same code.
"""

from __future__ import annotations

import math
from typing import Any, NamedTuple

from cardtable.play.bots import Choice
from cardtable.rules import TABLE, Game, Move, Seat, Timer
from cardtable.rules.moves import find

BOT_PAUSE = 0.9
STEPS_TIMED = 32
CLOCKS_KEPT = 8


class Plan(NamedTuple):
    """A move that is due, made on seeing step `seen`, `delay` seconds after it."""

    due: float
    seat: Seat
    move: Move
    seen: int
    delay: float = 0.0
    skippable: bool = False


class Agenda:
    """`pace` scales pauses; `slow` stretches clocks and reaction times."""

    def __init__(self, pace: float = 1.0, slow: float = 1.0) -> None:
        self.pace = pace
        self.slow = slow
        self.plans: dict[Seat, Plan] = {}
        self.timer: Timer | None = None
        self._since = 0.0
        self._stopped: dict[Timer, float] = {}
        self._made: dict[int, float] = {}
        """When each of the latest steps was made."""

    def refresh(self, game: Game[Any], now: float) -> None:
        """The game changed: set its timer, and drop plans that it has overtaken."""
        sealed = any(game.answers)  # an answer that nobody sees gives bots no new cause to wait
        self._since = self._since if sealed else now
        self._made[game.step] = now
        self._made.pop(game.step - STEPS_TIMED, None)
        timer, running = game.next_timer(), self.plans.get(TABLE)
        if not game.realtime() and not sealed:
            self.plans = {}
        self.plans.pop(TABLE, None)
        if running and self.timer and self.timer.kind == "clock":
            self._stopped = dict([*self._stopped.items()][-CLOCKS_KEPT:])
            self._stopped[self.timer] = running.due - now
        self.timer = timer
        if timer is not None:
            if timer.kind == "clock":
                wait = self._stopped.pop(timer, timer.seconds * self.slow)
            else:
                wait = timer.seconds * self.pace if timer.kind == "pause" else math.inf
            skippable = timer.kind == "pause"
            self.plans[TABLE] = Plan(now + wait, TABLE, timer.move, game.step, 0.0, skippable)
        for seat, plan in list(self.plans.items()):
            if seat != TABLE and (
                game.too_late(seat, plan.move, plan.seen) or not find(plan.move, game.legal(seat))
            ):
                del self.plans[seat]

    def plan(self, game: Game[Any], seat: Seat, choice: Choice) -> None:
        """Enter a bot's decision on the current step."""
        move, earlier = choice.move, self.plans.get(seat)
        if move is None:
            return
        if not game.realtime():
            due = self._since + BOT_PAUSE * game.tempo * self.pace
            self.plans[seat] = Plan(due, seat, move, game.step, 0.0, True)
        elif earlier is None or (
            move.verb in game.reflexes and earlier.move.verb not in game.reflexes
        ):
            # A hand already on its way is not called back just because the table moved.
            delay = choice.delay * self.slow
            seen, reaction = self.from_cue(game, seat, move, game.step, delay)
            self.plans[seat] = Plan(self._since + delay, seat, move, seen, reaction)

    def from_cue(
        self, game: Game[Any], seat: Seat, move: Move, seen: int, reaction: float
    ) -> tuple[int, float]:
        """The step that a reflex answers, and the seconds since it.

        Steps such as a rival's penalty may lie between the card and the last step seen, and they
        must not make a slow hand look quick.
        """
        if move.verb not in game.reflexes or seen not in self._made:
            return seen, reaction
        cue = seen
        while not game.too_late(seat, move, cue - 1):
            cue -= 1
            if cue not in self._made:
                return seen, reaction
        return cue, reaction + self._made[seen] - self._made[cue]

    def next(self) -> Plan | None:
        """The plan that is due first. A bot goes before a timer that is due with it."""
        return min(self.plans.values(), key=_order, default=None)

    def postpone(self, seconds: float) -> None:
        """Push everything back, as after a pause."""
        self._since += seconds
        self._made = {step: time + seconds for step, time in self._made.items()}
        self.plans = {s: plan._replace(due=plan.due + seconds) for s, plan in self.plans.items()}


def _order(plan: Plan) -> tuple[float, bool]:
    return plan.due, plan.seat == TABLE
