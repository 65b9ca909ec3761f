"""The coach: grades decisions on what their seats could see, and sets luck apart from them."""

from cardtable.play.coach.choices import Decision, decision_at, decision_now, decisions
from cardtable.play.coach.grading import GRADES, Grade, Graded, accuracy, grade

__all__ = [
    "GRADES",
    "Decision",
    "Grade",
    "Graded",
    "accuracy",
    "decision_at",
    "decision_now",
    "decisions",
    "grade",
]
