"""The score, and what each of the latest rounds added to it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from cardtable.play.controller import Controller
from cardtable.play.steps import Step
from cardtable.rules import Game, Seat
from cardtable.rules.events import Shuffled
from cardtable.rules.zones import Eyes

MOST_ROUNDS = 5
REACH = 600
"""The most steps that are looked back through, or played again, so that a long game opens fast."""
SeatScores = Mapping[Seat, int]


class Scores(NamedTuple):
    """The totals, the changes in finished `rounds` from the earliest, and the change since."""

    totals: SeatScores
    rounds: Sequence[SeatScores] = ()
    now: SeatScores = {}


class RoundScores:
    """Looks back through a game for the scores that these eyes saw as each round ended."""

    def __init__(self, controller: Controller, eyes: Eyes) -> None:
        self._controller = controller
        self._eyes = eyes
        self._tallies: dict[int, tuple[Step, SeatScores]] = {}
        self._latest: tuple[Game[Any], Scores | None] | None = None

    def of(self, view: Game[Any]) -> Scores | None:
        """The scores in a view. None if there are none to keep until the game's end."""
        if self._latest is None or self._latest[0] is not view:
            self._latest = (view, self._work_out(view))
        return self._latest[1]

    def _work_out(self, view: Game[Any]) -> Scores | None:
        steps, totals = self._controller.steps[: view.step + 1], self._tally(view)
        if not any(score or view.standing(seat) for seat, score in totals.items()):
            return None
        if view.step < len(steps):  # an undo may have gone ahead of the screen
            self._tallies[view.step] = (steps[view.step], totals)
            self._tallies.pop(view.step - REACH - 1, None)
        marks: list[SeatScores] = []
        for tally in self._tallies_at_deals(steps, "round" in view.field_plans):
            marks += [tally] if [tally] != marks[-1:] else []
            if len(marks) > MOST_ROUNDS:
                break
        if not marks:
            return Scores(totals)
        *rounds, now = (_change(*pair) for pair in pairwise([*marks[::-1], totals]))
        return Scores(totals, rounds, now)

    def _tallies_at_deals(self, steps: Sequence[Step], numbered: bool) -> Iterator[SeatScores]:
        """The scores as each round began, from the latest back to when they were all nought.

        Chips are not taken from the first deal, since its blinds are in already.
        """
        for number in range(len(steps))[: -REACH - 1 : -1]:
            step = steps[number]
            shuffles = any(type(e) is Shuffled and e.zone == "stock" for e in step.events)
            if number and not ("round" in step.fields if numbered else shuffles):
                continue
            opening = self._after(number)
            if opening is not None and not any(opening.values()):
                yield opening
                return
            if not number or (closing := self._after(number - 1)) is None:
                return
            yield closing

    def _after(self, number: int) -> SeatScores | None:
        """The scores after a step, unless they were never shown and are too dear to work out."""
        step = self._controller.steps[number]
        if number not in self._tallies or self._tallies[number][0] is not step:
            if number > REACH:
                return None
            view = self._controller.fork(number).seen_by(self._eyes)
            self._tallies[number] = (step, self._tally(view))
        return self._tallies[number][1]

    def _tally(self, view: Game[Any]) -> SeatScores:
        seats = range(len(self._controller.setup.seats))
        return {seat: score for seat in seats if (score := view.running_score(seat)) is not None}


def _change(was: SeatScores, now: SeatScores) -> SeatScores:
    return {seat: score - was[seat] for seat, score in now.items() if seat in was}
