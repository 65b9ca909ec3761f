"""`cardtable check`."""

from __future__ import annotations

import contextlib
import difflib
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from pydantic import BaseModel

from cardtable import files
from cardtable.catalog import Catalog, Entry
from cardtable.errors import Problem
from cardtable.home import Home
from cardtable.play.setup import is_file_option
from cardtable.play.storage.house_rules import read_house_rules
from cardtable.settings import Settings
from cardtable.ui.draw.theme import Theme, load_theme, weak_contrasts

EXAMPLES = """\
cardtable check my-theme.toml
cardtable check friday-rules.toml
cardtable check games/my_game --thorough
"""


def arguments(parser: ArgumentParser) -> None:
    about = "a theme, settings, house rules, a file that a game takes, or a game's folder"
    parser.add_argument("path", metavar="PATH", type=Path, help=about)
    parser.add_argument("--thorough", action="store_true", help="look harder at a game")


def run(args: Namespace) -> int:
    from cardtable.testing import Failure

    path: Path = args.path
    if path.name in ("game.toml", "layout.toml", "art.toml", "rules.py", "rules.md", "bot.py"):
        path = path.parent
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
    from cardtable.testing.finding import entry_for
    from cardtable.testing.spelling import misspelt_hooks

    entry = entry_for(folder)
    for warning in misspelt_hooks(entry):
        print(f"cardtable: warning: {warning}", file=sys.stderr)
    for seed in range(3):
        check_game(entry, THOROUGH if thorough else QUICK, seed)
    return f"{entry.name} passes at all {len(list(tables(entry)))} of its tables."


def _check_file(path: Path) -> str:
    contents = files.read_toml(path)
    keys = {files.fold(key) for key in contents} - {"version"}
    if keys & {"game", "options", "preset"}:
        rules = read_house_rules(path, Catalog(Home.default()))
        changes = "".join(f", {key}={value}" for key, value in sorted(rules.options.items()))
        return f"Good house rules for {rules.game}: preset {rules.preset}{changes}."
    if path.name == "settings.toml" or _resembles(keys, Settings):
        return _check_settings(path)
    if not contents:
        raise Problem(f"{path}: the file is empty")
    if keys and not _resembles(keys, Theme):
        for entry, option, model in _file_options():
            if _resembles(keys, model):
                entry.configure(None, {option: path})
                return f"A good file for {entry.name}; use it with --set {option}=FILE."
    return _check_theme(path)


def _resembles(keys: set[str], model: type[BaseModel]) -> bool:
    """Whether any key is one of the model's, or a slip away from one."""
    return any(difflib.get_close_matches(key, model.model_fields, 1, 0.8) for key in keys)


def _file_options() -> Iterator[tuple[Entry, str, type[BaseModel]]]:
    """Each option of any game that names a file, with the model of that file."""
    for entry in Catalog(Home.default()):
        with contextlib.suppress(Problem):  # another game's fault is not this file's
            entry.configure()
            for option, info in entry.options.model_fields.items():
                for kind in get_args(info.annotation) if is_file_option(entry, option) else ():
                    if isinstance(kind, type) and issubclass(kind, BaseModel):
                        yield entry, option, kind


def _check_settings(path: Path) -> str:
    settings, beside = files.load(Settings, path), Home.at(path.parent)
    try:
        load_theme(settings.theme, beside if beside.themes.is_dir() else Home.default())
    except Problem as problem:
        raise Problem(f"{path}: theme: {problem}") from None
    return f"Good settings: {settings}."


def _check_theme(path: Path) -> str:
    theme = files.load(Theme, path)
    weak = [
        f"Hard to read: colours.{fore} on colours.{back} is {ratio:.1f}:1; aim for 4.5:1."
        for fore, back, ratio in weak_contrasts(dict(theme.colours))
    ]
    return "\n".join(
        [f"A good theme, setting {len(theme.colours.model_fields_set)} colours.", *weak]
    )
