"""`cardtable check`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from cardtable import files
from cardtable.catalog import Catalog, read_entry
from cardtable.errors import Problem
from cardtable.home import Home
from cardtable.play.house_rules import read_house_rules
from cardtable.settings import Settings
from cardtable.ui.theme import Theme, weak_contrasts

EXAMPLES = """\
cardtable check my-theme.toml
cardtable check friday-rules.toml
cardtable check games/my_game --thorough
"""


def arguments(parser: ArgumentParser) -> None:
    about = "a theme, house-rules or settings file, or a game's folder"
    parser.add_argument("path", metavar="PATH", type=Path, help=about)
    parser.add_argument("--thorough", action="store_true", help="look harder at a game")


def run(args: Namespace) -> int:
    from cardtable.testing import Failure

    path: Path = args.path.parent if args.path.name == "game.toml" else args.path
    if not path.exists():
        raise Problem(f"there is no file or folder at {path}")
    try:
        print(_check_game(path, args.thorough) if path.is_dir() else _check_file(path))
    except (Problem, Failure) as error:
        print(f"cardtable: {error}", file=sys.stderr)
        return 1
    return 0


def _check_game(folder: Path, thorough: bool) -> str:
    from cardtable.testing import QUICK, THOROUGH, check_game, tables

    known = (entry for entry in Catalog(Home.default()) if entry.folder == folder.resolve())
    entry = next(known, None) or read_entry(folder)
    for seed in range(3):
        check_game(entry, THOROUGH if thorough else QUICK, seed)
    return f"{entry.name} passes at all {len(list(tables(entry)))} of its tables."


def _check_file(path: Path) -> str:
    keys = {files.fold(key) for key in files.read_toml(path)}
    if keys & {"game", "options", "preset"}:
        rules = read_house_rules(path, Catalog(Home.default()))
        changes = "".join(f", {key}={value}" for key, value in sorted(rules.options.items()))
        return f"Good house rules for {rules.game}: preset {rules.preset}{changes}."
    if path.name == "settings.toml" or keys & (Settings.model_fields.keys() - {"version"}):
        return f"Good settings: {files.load(Settings, path)}."
    theme = files.load(Theme, path)
    weak = [
        f"Hard to read: colours.{fore} on colours.{back} is {ratio:.1f}:1; aim for 4.5:1."
        for fore, back, ratio in weak_contrasts(dict(theme.colours))
    ]
    return "\n".join(
        [f"A good theme, setting {len(theme.colours.model_fields_set)} colours.", *weak]
    )
