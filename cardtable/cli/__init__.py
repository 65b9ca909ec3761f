"""The command line. Each command is a module here, and imports what it needs only when run."""

from __future__ import annotations

import argparse
import gc
import importlib
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from cardtable import __version__
from cardtable.errors import Problem, game_fault

COMMANDS = {
    "play": "go straight to a table",
    "resume": "go on with a saved game",
    "saves": "list your saved games",
    "replay": "step through a saved game",
    "review": "grade your decisions in a saved game",
    "verify": "check that a save was dealt fairly",
    "export": "print a save's hands for other programs to read",
    "list": "list the games",
    "rules": "show a game's rules, options and presets",
    "simulate": "let bots play each other",
    "score": "count a hand from a real table",
    "stats": "show your records",
    "check": "check a theme, house-rules file or game folder",
    "completion": "print a script that completes these commands in your shell",
    "serve": "host a card room over SSH",
    "admin": "act on the card room that is running",
}
"""Each has a module of its name with `EXAMPLES`, `arguments(parser)` and `run(args)`."""

EXAMPLES = """\
cardtable                             the menu
cardtable play GAME --seats Ann,Bob   two people on one keyboard
cardtable resume                      the latest unfinished game
cardtable COMMAND --help              more about one command
"""


class Parser(argparse.ArgumentParser):
    """Reports a usage error in two lines."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\nTry `{self.prog} --help`.\n")


def build_parser(wanted: Sequence[str]) -> Parser:
    """The parser, with the flags of only the wanted commands filled in."""
    raw = argparse.RawDescriptionHelpFormatter
    parser = Parser(
        prog="cardtable",
        description="Card games in your terminal.",
        epilog=_examples(EXAMPLES),
        formatter_class=raw,
    )
    parser.add_argument("--version", action="version", version=f"cardtable {__version__}")
    menu = importlib.import_module("cardtable.cli.menu")
    menu.arguments(parser)
    parser.set_defaults(run=menu.run)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    # Once a command is named, the others will be neither listed nor run.
    for name in wanted[:1] if set(wanted[:1]) & COMMANDS.keys() else COMMANDS:
        about = COMMANDS[name]
        command = commands.add_parser(name, help=about, description=about, formatter_class=raw)
        if name in wanted:
            module = importlib.import_module(f"cardtable.cli.{name}")
            module.arguments(command)
            command.epilog = _examples(module.EXAMPLES)
            command.set_defaults(run=module.run)
    return parser


def _examples(text: str) -> str:
    return "examples:\n" + "".join(f"  {line}\n" for line in text.splitlines())


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    argv = sys.argv[1:] if argv is None else argv
    gc.set_threshold(700_000)  # imports make no garbage, and looking for it is a tenth of start-up
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "true")  # finding them reads every package
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        if "_ARGCOMPLETE" in os.environ:
            import argcomplete

            argcomplete.autocomplete(build_parser(os.environ.get("COMP_LINE", "").split()))
        args = build_parser(argv).parse_args(argv)
        status = int(args.run(args) or 0)
        print(end="", flush=True)
    except Problem as problem:
        print(f"cardtable: {problem}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _drop_output()
        return 141
    except Exception as error:
        fault = game_fault(error)
        if not fault and not isinstance(error, OSError):
            raise
        print(f"cardtable: {fault or error}", file=sys.stderr)
        try:
            print(end="", flush=True)
        except OSError:
            _drop_output()
        return 1
    return status


def _drop_output() -> None:
    """Python would complain, as it exits, of what it could not write."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
