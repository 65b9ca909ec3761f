"""The flags that change how a table looks, on the command line or over SSH."""

from __future__ import annotations

from argparse import SUPPRESS, ArgumentParser, Namespace
from typing import Any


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


def add_trainer(parser: ArgumentParser) -> None:
    """The flag that turns the trainer on."""
    about = "grade each move as it is made, and offer to take a bad one back"
    parser.add_argument("--trainer", action="store_true", default=SUPPRESS, help=about)


def display_settings(args: Namespace) -> dict[str, Any]:
    """The settings that the flags override."""
    keys = ("theme", "pace", "ascii", "trainer")
    return {key: getattr(args, key) for key in keys if hasattr(args, key)}
