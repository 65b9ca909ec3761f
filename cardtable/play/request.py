"""Reads a request for a game, as `--preset`, `--set` and `--seats` put it, here or over SSH."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.files import fold
from cardtable.play.setup import NAME_LIMIT, Player
from cardtable.play.storage.house_rules import HouseRules, RuleBook, read_house_rules
from cardtable.rules import Seat
from cardtable.rules.phrases import clean


def requested_seats(typed: str) -> list[str]:
    """The word for each seat: a level, or a person's name."""
    return [word.strip() for word in typed.split(",")]


def requested_children(entry: Entry, players: Sequence[Player], typed: str) -> list[Seat]:
    """The seats of the small children named. With no names, it is all the people."""
    if not entry.manifest.children:
        raise Problem(f"{entry.name} does nothing different for small children; omit --children")
    people = {p.name.casefold(): seat for seat, p in enumerate(players) if p.level is None}
    names = [clean(word, NAME_LIMIT) for word in requested_seats(typed) if word]
    if not people:
        raise Problem("--children needs a seat for a person, as in --seats Sam,easy")
    for name in names:
        if name.casefold() not in people:
            known = ", ".join(players[seat].name for seat in people.values())
            raise Problem(f"--children: nobody here is called {name!r}; choose from {known}")
    if not names and entry.manifest.children.head_start and len(people) > 1:
        last = players[max(people.values())].name
        raise Problem(f"say who gets the head start, as in --children {shlex.quote(last)}")
    return sorted({people[name.casefold()] for name in names} or people.values())


def requested_rules(
    entry: Entry, name: str | None, pairs: Sequence[str], rule_book: RuleBook, *, local: bool
) -> tuple[str, dict[str, Any]]:
    """The preset, and the changes to it from house rules and then from each KEY=VALUE pair.

    `name` is that of a preset, of the player's house rules or, for a `local` player, of a file.
    """
    if bare := [pair for pair in pairs if "=" not in pair]:
        raise Problem(f"--set {clean(bare[0], 40)!r} has no value; write it as KEY=VALUE")
    changes = {fold(key): value.strip() for key, _, value in (p.partition("=") for p in pairs)}
    if rules := _house_rules(entry, name or "", rule_book, local):
        return rules.preset, rules.options | changes
    return entry.preset(name), changes


def _house_rules(entry: Entry, name: str, rule_book: RuleBook, local: bool) -> HouseRules | None:
    if not name or fold(name) in map(fold, entry.manifest.presets):
        return None
    is_file = name.lower().endswith(".toml")
    if is_file and local:
        rules = read_house_rules(Path(name), rule_book.catalog)
        if rules.game != entry.id:
            raise Problem(f"{name} holds rules for {rules.game}, not {entry.id}")
        return rules
    for known, rules in rule_book.named(entry).items():
        if fold(known) == fold(name):
            return rules
    if is_file:
        raise Problem("--preset names a file, which is for local play only")
    return None
