"""A review's findings in words, for the screens and for plain mode alike."""

from __future__ import annotations

from typing import Any

from cardtable.play.coach import GRADES, Graded
from cardtable.play.coach.grading import figure, in_unit
from cardtable.play.narration import Narrator, listed
from cardtable.play.review import Review
from cardtable.rules import BACK, TABLE, Game, Seat, words
from cardtable.ui.text.move_names import move_name, place_name, reason_for

PRACTICE = "Practice: nothing here changes your game or your records."
NOT_JUDGED = "That move could not be judged. Try another, or go on to the next."
_PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}
_CALLED = {
    "best": "the best move",
    "good": "a good move",
    "inaccuracy": "an inaccuracy",
    "mistake": "a mistake",
    "blunder": "a blunder",
}
NEXT_TO_NOTHING = 0.03
"""The part of a blunder below which a price would be told as nought."""
LONGEST_PILE = 5
"""A shared pile with more cards is told by its top one."""


def why_empty(review: Review) -> str:
    """What to say of a review that has ended with no decision in it."""
    if review.failed:
        return "The review failed, so it has nothing to say. The game is safe."
    if not review.record.over:
        return "You have made no choice in a finished hand, so there is nothing to review yet."
    return "Luck and reflexes decided this game: there was no choice to review."


def basis(review: Review) -> str:
    """How far the review is to be trusted."""
    if review.failed:
        return "Some moves could not be judged"
    if any(graded.estimate for graded in review.grades):
        return "Prices are estimates"
    return "Judged on what you could see then"


def extent(review: Review) -> str:
    """Such as "38 decisions in 9 hands"."""
    hands = " in {1 hand}" if review.hands > 1 or not review.record.over else ""
    return review.say(words("{0 decision}" + hands, len(review.grades), review.hands))


def tally_of_grades(review: Review) -> dict[str, str]:
    """Each grade that was given, with words such as "2 mistakes"."""
    counts = review.counts
    return {
        mark: f"{counts[mark]} {mark if counts[mark] == 1 else _PLURALS.get(mark, mark)}"
        for mark in GRADES
        if counts[mark]
    }


def skill_and_luck(review: Review) -> tuple[str, str]:
    """What the clear errors cost, and if the game can say, what chance gave."""
    unit, flagged = review.grades[0].unit, [each for each in review.grades if each.flagged]
    cost = in_unit(sum(graded.price for graded in flagged), unit)
    skill = f"your errors cost {cost}." if flagged else "no move was clearly worse than another."
    if not (sources := review.luck_by_source):
        return skill, ""
    parts = [f"{source} {figure(gain, unit, '+')}" for source, gain in sources.items()]
    whence = f" ({', '.join(parts)})" if parts[1:] else f" from {listed([*sources])}"
    return skill, f"{in_unit(sum(sources.values()), unit, '+')}{whence}."


def verdict_on(graded: Graded) -> str:
    """Such as "a mistake that cost about 2.5 points"."""
    if graded.grade == "best":
        return _CALLED["best"]
    about = "about " if graded.estimate else ""
    if graded.grade == "good" and graded.price < NEXT_TO_NOTHING * graded.scale:
        return "a good move, all but the best"
    if graded.grade == "good":
        return f"a good move, {about}{graded.cost} short of the best"
    return f"{_CALLED[graded.grade]} that cost {about}{graded.cost}"


class Told:
    """One decision's moves, figures and reason, as the seat's view of the time names them."""

    def __init__(self, graded: Graded, view: Game[Any], say: Narrator) -> None:
        self.played = move_name(view, say, graded.played)
        self.best = move_name(view, say, graded.best)
        self.reason = reason_for(self.best, say(graded.reason))
        played, best = graded.worths
        self.rows = [("You played:", self.played, played)]
        """A heading, a move and its figure."""
        if graded.grade != "best":
            self.rows.append(("Better:", self.best, best))
        self.figures = " ".join(f"{head} {move} ({worth})." for head, move, worth in self.rows)


def cards_in_sight(view: Game[Any], say: Narrator, seat: Seat) -> list[str]:
    """The seat's own cards, and then the shared ones, a pile at a time."""
    own, shared = list[str](), list[str]()
    for zone in view.zones.values():
        faces = [card for card in zone if card is not BACK]
        if not faces or zone.owner not in (seat, TABLE):
            continue
        name = place_name(view, say, zone.name)
        if not zone.place.ordered:
            faces.sort()
        elif len(faces) > LONGEST_PILE and zone.owner == TABLE:
            faces = faces[-1:]
        line = say(words("{0}: {1}", name[:1].upper() + name[1:], faces))
        (own if zone.owner == seat else shared).append(line)
    return [*own, *shared]


def reply_to_try(tried: Graded, view: Game[Any], say: Narrator) -> str:
    """Whether a second try found it."""
    name = move_name(view, say, tried.played)
    if tried.grade == "best":
        return f"You found it! {name}."
    if not tried.flagged:
        return (
            f"That will do: it is close to the best, which is: {move_name(view, say, tried.best)}."
        )
    return f"Not yet. {name}: {verdict_on(tried).replace('that cost', 'that costs')}."


def practice_score(first_time: int, tried: int) -> str:
    """How a round of second tries went."""
    return f"You found {first_time} of {tried} at the first try."
