"""Flags that several commands share."""

from __future__ import annotations

import argparse
from argparse import SUPPRESS, ArgumentParser, Namespace
from typing import TYPE_CHECKING

from cardtable.errors import Problem

if TYPE_CHECKING:
    from cardtable.catalog import Entry


def add_display(parser: ArgumentParser) -> None:
    """How the table looks. A flag that is not given is absent, so the settings file decides."""
    group = parser.add_argument_group("display")
    group.add_argument("--theme", metavar="NAME", default=SUPPRESS, help="a theme, such as light")
    paces = ("slow", "normal", "fast", "instant")
    group.add_argument("--pace", choices=paces, default=SUPPRESS, help="how fast the table moves")
    group.add_argument("--ascii", action="store_true", default=SUPPRESS, help="draw in ASCII only")


def add_game(parser: ArgumentParser) -> None:
    """The name of a game."""
    parser.add_argument("game", metavar="GAME", help="its name, or the start of it")


def add_rules(parser: ArgumentParser) -> None:
    """House rules and the seed."""
    parser.add_argument("--preset", metavar="NAME", help="a named set of house rules")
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
    from cardtable.catalog import Catalog
    from cardtable.home import Home

    return Catalog(Home.default()).find(args.game)


def changes(args: Namespace) -> dict[str, str]:
    """Each `--set`."""
    if bare := [pair for pair in args.set if "=" not in pair]:
        raise Problem(f"--set {bare[0]!r} has no value; write it as KEY=VALUE")
    return {key.strip(): value.strip() for key, _, value in (p.partition("=") for p in args.set)}
