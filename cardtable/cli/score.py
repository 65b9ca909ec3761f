"""`cardtable score`."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from cardtable import files
from cardtable.catalog import Catalog
from cardtable.cli.standard_input import LONGEST_LINE, InputLines, TooLong
from cardtable.errors import Problem
from cardtable.home import Home
from cardtable.kit.counting import Count, Counter
from cardtable.rules import PACK, Card, cards
from cardtable.rules.phrases import clean

EXAMPLES = """\
cardtable score KIND 5H 5D 5C JS 5S       one hand, with the breakdown
cardtable score KIND --json < hands.txt   a hand a line, an answer a line
"""

_PACK = {card.code: card for card in PACK}


def arguments(parser: ArgumentParser) -> None:
    kinds = ", ".join(kind for entry in Catalog() for kind in entry.manifest.scores)
    parser.usage = "cardtable score KIND [CARDS ...] [--crib] [--json]"
    parser.add_argument("kind", metavar="KIND", help=f"what to count: {kinds}")
    about = "such as 10H, Th, 10♥ or ten of hearts, any starter last; else read standard input"
    # With nargs="*", argparse would refuse cards that come after a flag.
    parser.add_argument("cards", metavar="CARDS", nargs="+", help=about).required = False
    about = "count the hand as a crib; with six cards to discard from, the crib is yours"
    parser.add_argument("--crib", action="store_true", help=about)
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> int:
    counter = find_counter(args.kind)
    if not args.cards:
        return _answer_each_line(counter, args)
    count = _count(counter, " ".join(args.cards), args.crib)
    print(json.dumps(count.fields) if args.json else "\n".join(count.lines))
    return 0


def find_counter(typed: str) -> Counter:
    """The counter of the first game whose manifest lists this kind."""
    known = []
    for entry in Catalog(Home.default()):
        for kind in entry.manifest.scores:
            known.append(kind)
            if files.fold(kind) != files.fold(typed):
                continue
            counters: dict[str, Counter] = getattr(entry.module("counter"), "COUNTERS", {})
            if kind not in counters:
                raise Problem(f"{entry.folder / 'counter.py'}: expected {kind!r} in COUNTERS")
            return counters[kind]
    raise Problem(f"there is no way to score {clean(typed, 40)!r}; {files.suggest(typed, known)}")


def _answer_each_line(counter: Counter, args: Namespace) -> int:
    if sys.stdin is None:
        raise Problem("there are no cards to count, and no standard input to read them from")
    if sys.stdin.isatty():
        print("Type one hand a line. Ctrl+C ends.", file=sys.stderr)
    status = 0
    for number, line in _numbered_lines():
        if not (text := line.strip()).strip(',;\t" '):  # a spreadsheet's empty row
            continue
        try:
            count = _count(counter, text, args.crib)
        except Problem as problem:
            print(f"cardtable: line {number}: {problem}", file=sys.stderr)
            status = 2
            continue
        breakdown = "; ".join(" ".join(each.split()) for each in count.lines)
        print(json.dumps(count.fields) if args.json else breakdown, flush=True)
    return status


def _numbered_lines() -> Iterator[tuple[int, str]]:
    source, number = InputLines(), 1
    try:
        while (line := source.line()) is not None:
            yield number, line
            number += 1
    except TooLong:
        limit = f"{LONGEST_LINE:,} characters"
        raise Problem(f"line {number} is longer than {limit}; write one hand a line") from None


def _count(counter: Counter, text: str, crib: bool) -> Count:
    try:
        return counter(_distinct(cards(text, _PACK)), crib)
    except ValueError as error:
        raise Problem(clean(str(error))) from None


def _distinct(hand: list[Card]) -> list[Card]:
    for at, card in enumerate(hand):
        if card in hand[:at]:
            raise ValueError(f"{card.code} is there twice, and a pack has only one {card.name}")
    return hand
