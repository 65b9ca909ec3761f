"""`cardtable stats`."""

from __future__ import annotations

import asyncio
import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from typing import Any

from cardtable.catalog import Catalog
from cardtable.faults import log_faults_to
from cardtable.home import Home
from cardtable.play.backlog import Backlog
from cardtable.play.storage.league import OVERALL, Entrant, League
from cardtable.play.storage.measures import PlayerProgress, progress_by, progress_table
from cardtable.play.storage.records import WHO, Records
from cardtable.play.storage.results import Standing
from cardtable.play.storage.reviews import Reviews
from cardtable.play.storage.saves import Saves
from cardtable.play.threads import in_thread
from cardtable.ui.text import progress_words
from cardtable.ui.text import standing_words as words
from cardtable.ui.text.record_rows import RECORD_HEADS, record_row, record_sentence
from cardtable.ui.widgets.frame import columns

EXAMPLES = """\
cardtable stats
cardtable stats GAME --json
cardtable stats --standings --json
cardtable stats --grade
cardtable stats --rebuild
"""


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help="only this game")
    parser.add_argument("--standings", action="store_true", help="only ratings and head to head")
    parser.add_argument("--rebuild", action="store_true", help="read every save again first")
    parser.add_argument("--grade", action="store_true", help="work out any missing accuracy first")
    parser.add_argument("--plain", action="store_true", help="print sentences instead of columns")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> None:
    home = Home.default()
    log_faults_to(home.faults)
    catalog = Catalog(home)
    game = catalog.find(args.game).id if args.game else OVERALL
    records = Records(home.records, Saves(home.saves, catalog), Reviews(home.reviews))
    for problem in records.rebuild() if args.rebuild else ():
        print(f"cardtable: skipped {problem}", file=sys.stderr)
    if args.grade:
        _grade(records, game)
    results = [] if args.standings else [r for r in records.results() if game in (OVERALL, r.game)]
    past = records.past_games(results) if results else []
    measures = records.measures(past)
    rows = [] if args.standings else [r for r in records.standings() if game in (OVERALL, r.game)]
    if args.json and args.standings:
        print(json.dumps([_as_json(each) for each in records.league().table(game)]))
    elif args.json:
        progress = progress_by(WHO, results, measures)
        print(json.dumps([each._asdict() | _figures(progress.get(WHO(each))) for each in rows]))
    else:
        listing = _in_sentences if args.plain else _in_columns
        print(*listing(records.league(), game, rows, catalog), sep="\n")
        for line in _progress_lines(progress_table(results, measures), catalog, plain=args.plain):
            print(line)
        found = (measures.get(each.key) for each in past)
        if due := sum(each is not None and each.decisions is None for each in found):
            print(f"Not graded yet: {due}. `cardtable stats --grade` works out their accuracy.")


def _grade(records: Records, game: str) -> None:
    """Progress goes to standard error, a line for each game."""
    backlog, told = Backlog(records, only=game), set[int]()

    def tell_progress() -> None:
        number = backlog.graded + backlog.failed
        if number < backlog.due and number not in told:
            told.add(number)
            print(progress_words.grading_note(backlog), file=sys.stderr)

    asyncio.run(backlog.run(in_thread, tell_progress))
    if backlog.failed:
        print(f"cardtable: {progress_words.grading_note(backlog)}", file=sys.stderr)


def _figures(progress: PlayerProgress | None) -> dict[str, Any]:
    history, figures = (progress.history, progress.figures) if progress else ((), ())
    return {
        "accuracy": round(progress.accuracy or 0.0, 3) if progress and history else None,
        "graded": [each._asdict() for each in history],
        "figures": [{"name": f.name, "mean": round(f.mean, 3), "hands": f.hands} for f in figures],
    }


def _progress_lines(
    table: Sequence[PlayerProgress], catalog: Catalog, *, plain: bool
) -> Iterator[str]:
    if plain:
        yield from (progress_words.progress_sentence(each, catalog) for each in table)
    elif table:
        rows = [progress_words.progress_row(each, catalog) for each in table]
        yield "\nAccuracy"
        yield columns(progress_words.PROGRESS_HEADS, rows).text()
        for each in (each for each in table if each.figures):
            name = words.game_name(each.game, catalog)
            yield f"{each.player}, {name}: {progress_words.figures_sentence(each)}"


def _as_json(entrant: Entrant) -> dict[str, Any]:
    facts = ("rating", "provisional", "rated", "played", "won", "drawn", "form")
    return {
        "player": entrant.name,
        **{fact: getattr(entrant, fact) for fact in facts},
        "head_to_head": [met._asdict() for met in entrant.head_to_head],
    }


def _in_sentences(
    league: League, game: str, records: Sequence[Standing], catalog: Catalog
) -> Iterator[str]:
    yield from words.standing_sentences(league, game, catalog)
    for entrant in league.table(game):
        yield from words.meeting_sentences(entrant)
    yield from (record_sentence(each, catalog) for each in records)


def _in_columns(
    league: League, game: str, records: Sequence[Standing], catalog: Catalog
) -> Iterator[str]:
    table = league.table(game)
    if not table:
        yield words.NO_GAMES
        return
    yield f"Standings: {words.game_name(game, catalog)}"
    yield columns(words.STANDING_HEADS, [words.standing_row(e, table) for e in table]).text()
    yield words.SCALE
    if any(each.rated and each.provisional for each in table):
        yield words.PROVISIONAL
    if met := [(e.name, *words.meeting_row(each)) for e in table for each in e.head_to_head]:
        yield "\nHead to head"
        yield columns(("Player", *words.MEETING_HEADS), met).text()
    if records:
        rows = [(*record_row(each, catalog), each.form[-words.FORM :]) for each in records]
        yield "\nRecords"
        yield columns((*RECORD_HEADS, "Form"), rows).text()
    if any(each.aided for each in records):
        yield "* Some were played with hints or undo; they are the small letters under Form."
    if any(each.trained for each in records):
        yield "T Some were played with the trainer."
