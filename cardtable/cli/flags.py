"""Flags that several commands share."""

from __future__ import annotations

import argparse
import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from cardtable.catalog import Catalog, Entry
from cardtable.errors import Problem
from cardtable.home import Home
from cardtable.ui.display_flags import add_display as add_display


def add_game(parser: ArgumentParser, about: str = "its name, or the start of it") -> None:
    """The name of a game."""
    game = parser.add_argument("game", metavar="GAME", help=about)
    vars(game)["completer"] = _game_ids


def _game_ids(**_: object) -> list[str]:
    return list(Catalog(Home.default()).entries)


def add_rules(parser: ArgumentParser) -> None:
    """House rules and the seed."""
    parser.add_argument(
        "--preset", metavar="NAME", help="a preset, your named house rules, or a house-rules file"
    )
    parser.add_argument(
        "--set", metavar="KEY=VALUE", action="append", default=[], help="change one house rule"
    )
    parser.add_argument("--seed", metavar="N", type=whole_number, help="repeat the same deals")


def whole_number(text: str) -> int:
    """A number from 0 up."""
    if not (text.isascii() and text.isdecimal() and len(text) <= 60):
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a whole number")
    return int(text)


def chosen_game(args: Namespace) -> Entry:
    """The game that was named."""
    return Catalog(Home.default()).find(args.game)


def chosen_rules(args: Namespace, entry: Entry, catalog: Catalog) -> tuple[str, dict[str, Any]]:
    """The preset and the changes to it. If there is none, unreadable house rules are named."""
    from cardtable.play.request import requested_rules
    from cardtable.play.storage.house_rules import RuleBook

    rule_book = RuleBook(Home.default(), catalog, [])
    try:
        return requested_rules(entry, args.preset, args.set, rule_book, local=True)
    except Problem:
        for problem in rule_book.problems:
            print(f"cardtable: skipped {problem}", file=sys.stderr)
        raise
