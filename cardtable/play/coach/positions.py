"""A graded decision with the game that it came from, to be looked at or tried again."""

from __future__ import annotations

from typing import NamedTuple

from cardtable.play.coach.choices import Decision, decision_now
from cardtable.play.coach.grading import Graded
from cardtable.play.controller import Controller
from cardtable.play.private_hands import hidden_from
from cardtable.rules import Move


class Position(NamedTuple):
    """A second try is graded and never played, so it turns up no card."""

    record: Controller
    graded: Graded

    def table(self) -> Controller:
        """An unsaved copy of the game just before the move. Show only the seat's view of it."""
        return self.record.fork(self.graded.step - 1)

    def second_try(self, move: Move) -> Decision:
        """This legal move in the place of the one that was made, ready for `grade`."""
        decision = decision_now(self.table(), self.graded.seat, move)
        assert decision is not None
        return decision

    @property
    def may_play_on(self) -> bool:
        """Playing on shows the real cards, which an unfinished game or a fold may keep secret."""
        return self.record.over and not hidden_from(self.record, self.graded.seat)
