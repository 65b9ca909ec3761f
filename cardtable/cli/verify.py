"""`cardtable verify`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.home import Home
from cardtable.play.storage.saves import Saves
from cardtable.play.storage.verify import Unfair, check_checkpoint, check_shuffles, check_steps

EXAMPLES = """\
cardtable verify path/to/save.jsonl
cardtable verify path/to/save.jsonl --fingerprint 3fa9c2d177b0e4a1
"""
SHORTEST = 8


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", help="a save's path or name")
    about = "the fingerprint that you saw at the deal, or the start of it"
    parser.add_argument("--fingerprint", metavar="HEX", help=about)


def run(args: Namespace) -> int:
    home = Home.default()
    saves = Saves(home.saves, Catalog(home))
    path, seen = saves.find(args.save), "".join((args.fingerprint or "").lower().split())
    if args.fingerprint is not None and len(seen) < SHORTEST:
        raise Problem(f"give at least the first {SHORTEST} digits of the fingerprint")
    try:
        record = saves.read(path, whole=True)
        setup = record.setup
        if not setup.fingerprint.startswith(seen):
            raise Unfair(f"its seed has the fingerprint {setup.fingerprint}, not {seen}")
        shuffles = check_shuffles(record)
        check_steps(record)
        check_checkpoint(record, saves.read(path))
    except (Problem, Unfair) as error:
        print(f"cardtable: not verified: {error}", file=sys.stderr)
        return 1
    checked = f"{shuffles} shuffle{'s' * (shuffles != 1)} and {record.game.step} steps"
    print(f"Verified: {checked} follow from the seed.")
    print(f"Fingerprint {setup.fingerprint}")
    if record.game.over:
        print(f"Seed {setup.seed}\nSalt {setup.salt}")
    if setup.deck:
        print("The top of the first shuffle was chosen with --deck.")
    if not seen:
        print("Compare the fingerprint with the one that was shown at the deal.")
    return 0
