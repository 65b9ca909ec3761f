"""Flags that several commands share."""

from __future__ import annotations

import argparse
import sys
from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from cardtable.catalog import Catalog, Entry
from cardtable.errors import Problem
from cardtable.files import fold
from cardtable.home import Home


def add_display(parser: ArgumentParser, *, plain: bool = True) -> None:
    """How the table looks. A flag that is not given is absent, so the settings file decides."""
    group = parser.add_argument_group("display")
    group.add_argument("--theme", metavar="NAME", default=SUPPRESS, help="a theme, such as light")
    paces = ("slow", "normal", "fast", "instant")
    group.add_argument("--pace", choices=paces, default=SUPPRESS, help="how fast the table moves")
    group.add_argument("--ascii", action="store_true", default=SUPPRESS, help="draw in ASCII only")
    if plain:
        lines = "play in lines of text, for screen readers and pipes"
        group.add_argument("--plain", action="store_true", default=SUPPRESS, help=lines)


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


def chosen_rules(args: Namespace, entry: Entry) -> tuple[str, dict[str, Any]]:
    """The preset, and the changes to it from house rules and then from each `--set`."""
    if bare := [pair for pair in args.set if "=" not in pair]:
        raise Problem(f"--set {bare[0]!r} has no value; write it as KEY=VALUE")
    changes = {fold(key): value.strip() for key, _, value in (p.partition("=") for p in args.set)}
    wanted = args.preset or ""
    if not wanted or fold(wanted) in map(fold, entry.manifest.presets):
        return entry.preset(wanted), changes
    from cardtable.play.storage.house_rules import RuleBook, read_house_rules

    home, problems = Home.default(), list[str]()
    if wanted.lower().endswith(".toml"):
        rules = read_house_rules(Path(wanted), Catalog(home))
        if rules.game != entry.id:
            raise Problem(f"{wanted} holds rules for {rules.game}, not {entry.id}")
        return rules.preset, rules.options | changes
    for name, rules in RuleBook(home, Catalog(home), problems).named(entry).items():
        if fold(name) == fold(wanted):
            return rules.preset, rules.options | changes
    for problem in problems:
        print(f"cardtable: skipped {problem}", file=sys.stderr)
    return entry.preset(wanted), changes
