"""House rules as a TOML file: named ones to keep and share, and each game's last used."""

from __future__ import annotations

import contextlib
import re
import zlib
from collections.abc import Mapping, Sequence
from json import dumps
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator

from cardtable import files
from cardtable.catalog import Catalog, Entry
from cardtable.errors import Problem
from cardtable.home import Home, replace_file
from cardtable.play.setup import Setup, is_file_option
from cardtable.rules.phrases import clean

NAME_LIMIT = 24


class HouseRules(files.Checked):
    """`options` are changes to the preset; `seats` are as `--seats` takes them.

    `children` are the seats of small children, counted from 0.
    """

    version: int = 1
    game: str
    name: Annotated[str, AfterValidator(lambda name: clean(name, NAME_LIMIT))] = ""
    preset: str = ""
    seats: tuple[str, ...] = ()
    children: tuple[int, ...] = ()
    options: dict[str, Any] = {}


def departures(entry: Entry, preset: str, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that differ from the preset's. Those that name files are left out."""
    usual = dict(entry.configure(preset))
    return {k: v for k, v in options.items() if v != usual[k] and not is_file_option(entry, k)}


def read_house_rules(path: Path, catalog: Catalog) -> HouseRules:
    """A file, checked against its game and with every name and value in its proper form."""
    rules = files.load(HouseRules, path)
    try:
        entry = catalog.find(rules.game)
        preset = entry.preset(rules.preset)
        if named := [key for key in rules.options if is_file_option(entry, key)]:
            raise Problem(f"{named[0]} names a file, which house rules may not; remove it")
        options = departures(entry, preset, dict(entry.configure(preset, rules.options)))
    except Problem as problem:
        raise Problem(f"{path}: {problem}") from None
    name = rules.name or clean(path.stem, NAME_LIMIT)
    proper = {"game": entry.id, "name": name, "preset": preset, "options": options}
    return rules.model_copy(update=proper)


class RuleBook:
    """One player's house rules. `problems` gathers the files that could not be read."""

    def __init__(self, home: Home, catalog: Catalog, problems: list[str]) -> None:
        self.home = home
        self.catalog = catalog
        self.problems = problems

    def files(self) -> dict[Path, HouseRules]:
        """The named house rules of every game."""
        found = {}
        for path in sorted(self.home.house_rules.glob("*.toml")):
            try:
                found[path] = read_house_rules(path, self.catalog)
            except Problem as problem:
                self.problems.append(str(problem))
        return found

    def named(self, entry: Entry) -> dict[str, HouseRules]:
        """The named house rules for a game."""
        return {rules.name: rules for rules in self.files().values() if rules.game == entry.id}

    def delete(self, entry: Entry, name: str) -> None:
        """Remove the file of the rules that `named` gives this name to, and no other."""
        paths = {(rules.game, rules.name): path for path, rules in self.files().items()}
        try:
            if path := paths.get((entry.id, name)):
                path.unlink(missing_ok=True)
        except OSError as error:
            raise Problem(f"{name} cannot be deleted: {error.strerror}.") from None

    def save(self, entry: Entry, name: str, preset: str, options: Mapping[str, Any]) -> Path:
        """Keep house rules under a name. A file that is already there is never replaced."""
        name = clean(name, NAME_LIMIT)
        if not name:
            raise Problem("Type a name for these rules first.")
        if files.fold(name) in map(files.fold, (*entry.manifest.presets, *self.named(entry))):
            raise Problem(f"There are already rules called {name}. Choose another name.")
        slug = re.sub("[^a-z0-9]+", "-", name.lower()).strip("-")
        path = self.home.house_rules / f"{entry.id}-{slug}.toml"
        if not slug or path.exists():
            path = path.with_stem(f"{path.stem}-{zlib.crc32(name.encode()):08x}")
        changes = departures(entry, preset, dict(entry.configure(preset, options)))
        try:
            _write(path, HouseRules(game=entry.id, name=name, preset=preset, options=changes))
        except OSError as error:
            raise Problem(f"{path}: {error.strerror}") from None
        return path

    def last_used(self, entry: Entry) -> HouseRules | None:
        """The seats and options of the last game, if they still make sense."""
        try:
            return read_house_rules(self._last(entry), self.catalog)
        except Problem:
            return None

    def remember(self, entry: Entry, setup: Setup, seats: Sequence[str]) -> None:
        """Note a game's seats and options as the last used."""
        with contextlib.suppress(OSError, Problem):
            changes = departures(entry, setup.preset, setup.options)
            last = HouseRules(
                game=entry.id,
                preset=setup.preset,
                seats=(*seats,),
                children=setup.children,
                options=changes,
            )
            _write(self._last(entry), last)

    def _last(self, entry: Entry) -> Path:
        return self.home.last_used / f"{entry.id}.toml"


def _write(path: Path, rules: HouseRules) -> None:
    """Option values are only words, numbers and booleans, which TOML spells as JSON does."""

    def lines(values: Mapping[str, Any]) -> str:
        return "".join(f"{k} = {dumps(v, ensure_ascii=False)}\n" for k, v in values.items())

    head = {key: value for key, value in rules.model_dump(exclude={"options"}).items() if value}
    replace_file(path, f"{lines(head)}\n[options]\n{lines(rules.options)}")
