"""Who may give up a game at one keyboard, and the words in which they are asked."""

from __future__ import annotations

from cardtable.play.controller import Controller
from cardtable.rules import Seat

FINAL = "It counts as a loss, and cannot be undone."


def who_may_resign(controller: Controller) -> dict[str, Seat]:
    """Each person by what they answer: a number, or `y` if there is only one of them."""
    people = () if controller.over else controller.people
    return {str(number) if people[1:] else "y": seat for number, seat in enumerate(people, 1)}


def resignation_question(controller: Controller) -> str:
    """What to ask first."""
    return f"{'Who resigns?' if controller.people[1:] else 'Resign?'} {FINAL}"
