"""Goes over a seat's finished hands, off the event loop, and holds what has been found so far."""

from __future__ import annotations

import asyncio
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from cardtable import __version__
from cardtable.faults import log_fault
from cardtable.play.coach import Decision, Grade, Graded, accuracy, decisions, grade
from cardtable.play.coach.choices import is_choice, own_steps
from cardtable.play.coach.hands import HandSpans
from cardtable.play.coach.luck import Luck, luck_of, tells_luck
from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.private_hands import may_look_from
from cardtable.play.storage.reviews import Findings, Reviews
from cardtable.play.threads import Compute
from cardtable.rules import Game, Seat
from cardtable.rules.moves import find


class Review:
    """One seat's. `run` fills it in, and it can be read at any moment meanwhile.

    It starts from what `kept` holds of this game, and leaves there what it finds, even if it is
    cancelled half way.
    """

    def __init__(self, record: Controller, seat: Seat, kept: Reviews | None = None) -> None:
        self.record = record
        """Once `run` has begun, a copy, which stays as it is while the game goes on."""
        self.seat = seat
        self.say = Narrator(record.names(), seat)
        self.grades: list[Graded] = []
        self.luck: dict[int, Luck] = {}
        """By the hand's number, in a game that can say."""
        self.views: dict[int, Game[Any]] = {}
        """What the seat saw before each of its choices, by the step of the move."""
        self.closing: list[Game[Any]] = []
        """What it saw at the deal, and then at the end of each finished hand."""
        self.failed = False
        """Whether a fault in the game's bot left something out."""
        self.done = False
        self.through = 0
        """The step up to which every decision has been graded."""
        self._kept = kept

    @property
    def hands(self) -> int:
        """How many are covered."""
        return max(0, len(self.closing) - 1)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        judged = sum(step <= self.through for step in self.views)
        return 1.0 if self.done else judged / max(1, len(self.views))

    @property
    def accuracy(self) -> float:
        """From 0 to 100."""
        return accuracy(self.grades)

    @property
    def counts(self) -> Counter[Grade]:
        """How many decisions have each grade."""
        return Counter(graded.grade for graded in self.grades)

    @property
    def luck_by_source(self) -> Luck:
        """The luck of all the hands together."""
        totals: Luck = {}
        for source, gain in (part for hand in self.luck.values() for part in hand.items()):
            totals[source] = totals.get(source, 0.0) + gain
        return totals

    def costliest(self) -> list[Graded]:
        """Every decision: those that were clearly worse than another first, each kind by price."""
        return sorted(self.grades, key=lambda graded: (not graded.flagged, -graded.price))

    async def run(self, compute: Compute, changed: Callable[[], None] = lambda: None) -> None:
        """Review the finished hands, and call `changed` at each step forward."""
        before = None
        try:
            self.record = await asyncio.to_thread(self.record.fork, self.record.step)
            spans, self.views, self.closing = await asyncio.to_thread(self._look_through)
            self._take_up(await asyncio.to_thread(self._read_kept))
            before = self.through, len(self.luck)
            changed()
            steps = range(self.through + 1, spans.last_finished_step + 1)
            rest = decisions(self.record, self.seat, steps)
            while decision := await asyncio.to_thread(next, rest, None):
                await self._grade(decision, spans.at(decision.step - 1), compute)
                changed()
            self.through = max(self.through, spans.last_finished_step)
            await self._find_luck(spans, compute, changed)
            self.done = True
        except Exception as error:
            self._fail(error)
            self.done = True
        finally:
            if before not in (None, (self.through, len(self.luck))):
                self._keep()
        changed()

    def _look_through(self) -> tuple[HandSpans, dict[int, Game[Any]], list[Game[Any]]]:
        record, seat = self.record, self.seat
        spans, own, replay = HandSpans(record), set(own_steps(record, seat)), record.fork(0)
        if not may_look_from(record, seat):
            return spans, {}, []
        ends = {spans.span(hand)[-1] for hand in range(1, spans.finished + 1)}
        views, closing = {}, [replay.view(seat)] * (1 + (0 in ends))
        for number, step in enumerate(record.steps[1 : spans.last_finished_step + 1], 1):
            if number in own and is_choice(replay, seat):
                views[number] = replay.view(seat)
            replay.follow(step)
            if number in ends:
                closing.append(replay.view(seat))
        return spans, views, closing

    async def _grade(self, decision: Decision, hand: int, compute: Compute) -> None:
        try:
            if graded := await compute(grade, self.record.entry, decision):
                self.say(graded.reason)
                self.grades.append(graded._replace(hand=hand))
        except TimeoutError:
            raise  # every later decision would take as long
        except Exception as error:
            self._fail(error)
        self.through = decision.step

    async def _find_luck(
        self, spans: HandSpans, compute: Compute, changed: Callable[[], None]
    ) -> None:
        hands = self._hands_as_seen(spans) if tells_luck(self.record.entry) else iter(())
        while found := await asyncio.to_thread(next, hands, None):
            hand, views = found
            lost = sum(graded.price for graded in self.grades if graded.hand == hand)
            self.luck[hand] = await compute(luck_of, self.record.entry, self.seat, views, lost)
            changed()

    def _hands_as_seen(self, spans: HandSpans) -> Iterator[tuple[int, list[Game[Any]]]]:
        """Each finished hand whose luck is not known, with the view after each of its steps."""
        replay = None
        for hand in (hand for hand in range(1, self.hands + 1) if hand not in self.luck):
            replay, views = replay or self.record.fork(0), []
            for number in spans.span(hand):
                for step in self.record.steps[len(replay.steps) : number + 1]:
                    replay.follow(step)
                views.append(replay.view(self.seat))
            yield hand, views

    def _fail(self, error: Exception) -> None:
        if not self.failed:
            log_fault("bot_fault", error, game=self.record.entry.id, wanted="review")
        self.failed = True

    # Keeping

    def _checksum(self, through: int) -> int:
        moves = (f"{step.seat} {step.move}" for step in self.record.steps[: through + 1])
        return zlib.crc32("\n".join([self.record.setup.fingerprint, *moves]).encode())

    def _read_kept(self) -> Findings | None:
        """The kept findings, if they are this cardtable's and are about these very moves."""
        found = self._kept and self._kept.read(self.record.entry, self.record.setup, self.seat)
        if not found or (found.coach, found.moves) != (__version__, self._checksum(found.through)):
            return None
        return found if all(map(self._fits, found.grades)) else None

    def _fits(self, graded: Graded) -> bool:
        view = self.views.get(graded.step)
        if view is None or not 1 <= graded.hand <= self.hands:
            return False
        played = self.record.steps[graded.step].move
        return graded.played == played and bool(find(graded.best, view.legal(self.seat)))

    def _take_up(self, found: Findings | None) -> None:
        if found:
            self.through, self.grades = found.through, list(found.grades)
            self.luck = {hand: luck for hand, luck in found.luck.items() if hand <= self.hands}

    def _keep(self) -> None:
        """The last hand of a game that goes on may have more to show, so its luck is not kept."""
        if self._kept and not self.failed:
            over, through = self.record.over, self.through
            luck = {hand: luck for hand, luck in self.luck.items() if over or hand < self.hands}
            whole, moves = over and self.done, self._checksum(through)
            findings = Findings(through, moves, whole, self.grades, luck)
            self._kept.keep(self.record.setup, self.seat, findings, self.say)
