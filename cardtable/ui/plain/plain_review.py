"""A review in lines of text: its figures, its decisions, and second tries."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator, Sequence

from cardtable.faults import log_fault
from cardtable.play.coach import Graded, grade
from cardtable.play.coach.offer import why_no_review
from cardtable.play.coach.positions import Position
from cardtable.play.controller import Controller
from cardtable.play.narration import listed
from cardtable.play.review import Review
from cardtable.play.storage.reviews import Reviews
from cardtable.play.threads import Compute
from cardtable.play.verdicts import refusal
from cardtable.rules import Move, Seat
from cardtable.rules.moves import find
from cardtable.ui.display.past_table import PastTable
from cardtable.ui.plain.asking import Asking
from cardtable.ui.plain.choices import Choices
from cardtable.ui.plain.describe import describe_table
from cardtable.ui.plain.lines import LEAVING, Lines
from cardtable.ui.plain.questions import ask_the_rest
from cardtable.ui.plain.spoken_moves import SpokenMoves
from cardtable.ui.text import review_words
from cardtable.ui.text.move_names import with_reason
from cardtable.ui.text.review_words import Told

COSTLIEST = 5
PARTS = 4
"""Progress is told in this many parts."""
WHAT_TO_HEAR = (
    "Type a decision's number to hear its table, all for every decision, "
    "try to try your errors again, or an empty line to go on."
)
WHAT_TO_TRY = "Type a better move, or show, skip or back."
_SHOWING = ("show", "hint")
_GOING_BACK = ("back", *LEAVING)


def summary_lines(review: Review, *, named: bool) -> list[str]:
    """The accuracy, the count of each grade, and skill and luck."""
    who = f"{review.say.names[review.seat]}: " if named else ""
    if not review.grades:
        return [who + review_words.why_empty(review)]
    skill, luck = review_words.skill_and_luck(review)
    return [
        f"{who}Accuracy {review.accuracy:.0f} of 100, over {review_words.extent(review)}: "
        f"{listed([*review_words.tally_of_grades(review).values()])}.",
        f"Skill: {skill}",
        *([f"Luck: {luck}"] if luck else []),
        f"{review_words.basis(review)}.",
    ]


def decision_lines(review: Review, graded: Graded) -> list[str]:
    """One decision by its number, and if it was an error, the cards and the reason."""
    view, number = review.views[graded.step], review.grades.index(graded) + 1
    told = Told(graded, view, review.say)
    lines = [f"{number}. Hand {graded.hand}: {review_words.verdict_on(graded)}. {told.figures}"]
    cards = review_words.cards_in_sight(view, review.say, graded.seat)
    more = filter(None, [" ".join(f"{pile}." for pile in cards), told.reason])
    return [*lines, *more] if graded.flagged else lines


def costliest_lines(review: Review, most: int | None = COSTLIEST) -> Iterator[str]:
    """The errors, from the costliest down."""
    errors = [graded for graded in review.costliest() if graded.flagged][:most]
    if errors:
        yield "The costliest, each with its number among your decisions:"
    for graded in errors:
        yield from decision_lines(review, graded)


async def read_review(
    record: Controller,
    seats: Sequence[Seat],
    lines: Lines,
    compute: Compute,
    kept: Reviews,
    *,
    hints: bool = True,
) -> None:
    """Read out each seat's review. Only someone at a terminal is asked anything."""
    if why := why_no_review(record, seats, hints=hints):
        lines.say(why)
        return
    for seat in seats:
        review = Review(record, seat, kept)
        if not await _work_out(review, lines, compute):
            lines.say("The review is stopped. It will go on from here the next time.")
            return
        lines.say(*summary_lines(review, named=bool(seats[1:])), *costliest_lines(review))
        if review.grades and lines.at_terminal:
            await _answer_questions(review, lines, compute)


async def _work_out(review: Review, lines: Lines, compute: Compute) -> bool:
    """False if the person stopped it."""
    told, ended = 0, asyncio.Event()

    def tell_progress() -> None:
        nonlocal told
        part, begun = int(PARTS * review.progress), told
        told = max(1, part + 1)
        if part < PARTS and not begun:
            stop = " An empty line stops it." if lines.at_terminal else ""
            lines.say(f"Going over your decisions, on what you could see then.{stop}")
        elif begun <= part < PARTS:
            lines.say(f"{100 * part // PARTS}% done.")

    running = asyncio.ensure_future(review.run(compute, tell_progress))
    running.add_done_callback(lambda _: ended.set())
    try:
        await (lines.hear(ended) if lines.at_terminal else ended.wait())
    finally:
        running.cancel()
        await asyncio.wait([running])
    return review.done


async def _answer_questions(review: Review, lines: Lines, compute: Compute) -> None:
    numbered = {str(number): graded for number, graded in enumerate(review.grades, 1)}
    while (line := (await lines.ask(WHAT_TO_HEAR)).lower()) not in ("", *_GOING_BACK):
        if line in numbered:
            table = PastTable(Position(review.record, numbered[line]))
            lines.say(*describe_table(table.display.scene))
            lines.say(decision_lines(review, numbered[line])[0], table.told.reason)
        elif line == "all":
            lines.say(*(decision_lines(review, graded)[0] for graded in review.grades))
        elif line in ("try", "try again"):
            errors = [Position(review.record, g) for g in review.costliest() if g.flagged]
            await try_in_lines(errors, lines, compute)
        elif line.isdecimal():
            lines.say(f"The decisions go from 1 to {len(numbered)}.")


async def try_in_lines(
    positions: Sequence[Position],
    lines: Lines,
    compute: Compute,
    on_answer: Callable[[Position, bool], None] = lambda position, found: None,
) -> list[bool]:
    """Put any positions to the player; for each that was answered, was the first try good?"""
    found: list[bool] = []
    lines.say(review_words.PRACTICE if positions else "There is no error to try again.")
    for number, position in enumerate(positions, 1):
        name, hand = position.record.entry.name, position.graded.hand
        lines.say("", f"Practice {number} of {len(positions)}: {name}, hand {hand}.")
        if (first := await _try_one(PastTable(position), lines, compute)) is None:
            break
        found.append(first)
        on_answer(position, first)
    if found:
        lines.say(review_words.practice_score(sum(found), len(found)))
    return found


async def _try_one(table: PastTable, lines: Lines, compute: Compute) -> bool | None:
    """Whether the first try was good, or None to go back."""
    view, say, seat = table.display.view, table.display.say, table.position.graded.seat
    choices, first = Choices(SpokenMoves(view, say, seat), view.legal(seat)), True
    lines.say(*describe_table(table.display.scene), *Asking.in_full(choices))
    lines.say(f"You played: {table.told.played}.")
    while (word := (line := await lines.ask(WHAT_TO_TRY)).lower()) not in _GOING_BACK:
        if word in _SHOWING:
            lines.say(f"The best move: {with_reason(table.told.best, table.told.reason)}")
        if word in (*_SHOWING, "skip"):
            return False
        if word in ("help", "?", "moves", "look"):
            lines.say(*describe_table(table.display.scene), *Asking.in_full(choices))
            continue
        if not (line and (move := await _move_in(line, choices, lines))):
            continue
        try:
            tried = await compute(grade, table.display.entry, table.position.second_try(move))
        except Exception as error:
            log_fault("bot_fault", error, game=table.display.entry.id, wanted="review")
            tried = None
        lines.say(review_words.reply_to_try(tried, view, say) if tried else review_words.NOT_JUDGED)
        if tried and not tried.flagged:
            lines.say(table.told.reason)
            return first
        first = first and not tried
    return None


async def _move_in(line: str, choices: Choices, lines: Lines) -> Move | None:
    """The legal move that a line means. If there is none, the player is told why."""
    if not (moves := choices.listed(line) or choices.described(line)):
        lines.say(choices.objection(line) or f"{line!r} is not a choice.")
    elif move := await ask_the_rest(choices, moves, lines):
        if found := find(move, choices.view.legal(choices.spoken.seat)):
            return found
        lines.say(choices.say(refusal(choices.view, choices.spoken.seat, move)))
    return None
