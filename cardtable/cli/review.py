"""`cardtable review`."""

from __future__ import annotations

import asyncio
import json
import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.faults import log_faults_to
from cardtable.home import Home
from cardtable.play.coach import Graded, accuracy
from cardtable.play.coach.offer import why_no_review
from cardtable.play.review import Review
from cardtable.play.storage.reviews import Reviews
from cardtable.play.storage.saved_games import own_seats
from cardtable.play.storage.saves import Saves
from cardtable.play.threads import in_thread
from cardtable.ui.plain.lines import in_words
from cardtable.ui.plain.plain_review import costliest_lines, summary_lines

EXAMPLES = """\
cardtable review path/to/save.jsonl
cardtable review path/to/save.jsonl --json
"""


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", help="a save's path or name")
    parser.add_argument("--json", action="store_true", help="print JSON, with every decision")


def run(args: Namespace) -> int:
    home = Home.default()
    log_faults_to(home.faults)
    saves = Saves(home.saves, Catalog(home))
    record = saves.read(saves.find(args.save))
    seats = own_seats(record)
    nothing_to_weigh, why = why_no_review(record, seats[:1]), why_no_review(record, seats)
    if why and not nothing_to_weigh:
        raise Problem(why[0].lower() + why[1:-1])
    reviews = [] if why else [Review(record, seat, Reviews(home.reviews)) for seat in seats]
    for review in reviews:
        _work_out(review)
    if args.json:
        grades = sorted((g for review in reviews for g in review.grades), key=lambda g: g.step)
        by_seat = {review.seat: review for review in reviews}
        found = [_facts(graded, by_seat[graded.seat]) for graded in grades]
        print(json.dumps({"accuracy": round(accuracy(grades), 1), "decisions": found}))
    elif why:
        print(why)
    for review in () if args.json else reviews:
        lines = [*summary_lines(review, named=bool(seats[1:])), *costliest_lines(review, None)]
        print(*map(in_words, lines), sep="\n")
    if any(review.failed for review in reviews):
        print(f"cardtable: some moves could not be judged; see {home.faults}", file=sys.stderr)
        return 1
    return 0


def _work_out(review: Review) -> None:
    def show_progress() -> None:
        if sys.stderr.isatty():
            text = "" if review.done else f"Thinking... {review.progress:.0%}"
            print(f"\r{text:<20}\r", end="", file=sys.stderr, flush=True)

    asyncio.run(review.run(in_thread, show_progress))


def _facts(graded: Graded, review: Review) -> dict[str, Any]:
    return {
        "step": graded.step,
        "seat": graded.seat,
        "hand": graded.hand,
        "played": str(graded.played),
        "best": str(graded.best),
        "price": round(graded.price, 4),
        "unit": graded.unit,
        "grade": graded.grade,
        "estimate": graded.estimate,
        "reason": review.say(graded.reason),
    }
