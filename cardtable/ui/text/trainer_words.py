"""What the trainer says, on a screen and in plain mode alike."""

from __future__ import annotations

from typing import NamedTuple

from cardtable.play.narration import Narrator
from cardtable.play.trainer import Attempt

NOT_GRADED = "The trainer could not grade that move. Play goes on."
NOTHING_TO_GRADE = "The trainer is on, but this game has no moves for it to grade."


class Objection(NamedTuple):
    """What is said of a bad move."""

    verdict: str
    better: str
    """The name of the better move."""
    reason: str


def objection_to(attempt: Attempt, say: Narrator) -> Objection:
    """In the names that the moves had when the choice was made."""
    from cardtable.ui.text.review_words import Told, verdict_on

    assert attempt.graded is not None and attempt.decision is not None
    told = Told(attempt.graded, attempt.decision.sight.view, say)
    verdict = verdict_on(attempt.graded).replace("that cost", "that costs")
    return Objection(f"{told.played}: {verdict}.", told.best, told.reason)


def praise_for(attempt: Attempt | None) -> str:
    """A word for a good move. It names no card, so anyone may read it."""
    graded = attempt.graded if attempt else None
    return f"{graded.grade.capitalize()} move" if graded and not graded.flagged else ""
