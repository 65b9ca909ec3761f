"""`cardtable stats`."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace

from cardtable.catalog import Catalog
from cardtable.home import Home
from cardtable.play.storage.records import Records
from cardtable.play.storage.saves import Saves
from cardtable.ui.text.record_rows import RECORD_HEADS, record_row
from cardtable.ui.widgets.frame import columns

EXAMPLES = """\
cardtable stats
cardtable stats GAME --json
cardtable stats --rebuild
"""
FORM = 10


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help="only this game")
    parser.add_argument("--rebuild", action="store_true", help="read every save again first")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> None:
    home = Home.default()
    catalog = Catalog(home)
    only = catalog.find(args.game).id if args.game else None
    records = Records(home.records, Saves(home.saves, catalog))
    for problem in records.rebuild() if args.rebuild else ():
        print(f"cardtable: skipped {problem}", file=sys.stderr)
    standings = [each for each in records.standings() if only in (None, each.game)]
    if args.json:
        print(json.dumps([standing._asdict() for standing in standings]))
    elif not standings:
        print("No finished games yet.")
    else:
        rows = [(*record_row(each, catalog), each.form[-FORM:]) for each in standings]
        print(columns((*RECORD_HEADS, "Form"), rows).text())
        if any(each.aided for each in standings):
            print("* Some were played with hints or undo; they are the small letters under Form.")
