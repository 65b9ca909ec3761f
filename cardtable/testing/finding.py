"""Finds the game that a test means."""

from __future__ import annotations

import inspect
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from cardtable.catalog import Catalog, Entry, read_entry
from cardtable.errors import Problem
from cardtable.home import Home
from cardtable.rules import Game

GameName = str | PathLike[str] | Entry
"""A built-in game's name, or the path of any game's folder."""

_built_in = cache(Catalog)


def entry_for(game: GameName) -> Entry:
    """The game with this name, or in this folder."""
    if isinstance(game, Entry):
        return game
    folder = Path(game)
    if isinstance(game, str):
        if entry := _built_in().get(game):
            return entry
        if folder.name == game and not (folder / "game.toml").is_file():
            return _built_in().find(game)
    return _in_folder(folder.resolve())


def _in_folder(folder: Path) -> Entry:
    """A built-in or installed game keeps its own package, so that its classes are the same ones."""
    known = Catalog(Home.default())
    return next((each for each in known if each.folder == folder), None) or read_entry(folder)


def entry_of(game: Game[Any]) -> Entry:
    """The entry that a game was made from."""
    folder = Path(inspect.getfile(type(game))).resolve().parent
    if not (folder / "game.toml").is_file():
        raise Problem(f"{type(game).__name__} is not in a game's folder, so it has no bots")
    return Entry(read_entry(folder).manifest, folder, type(game).__module__.rpartition(".")[0])
