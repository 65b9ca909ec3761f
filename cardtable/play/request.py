"""Reads a request for a game, as `--preset`, `--set` and `--seats` put it, here or over SSH."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.files import fold
from cardtable.play.storage.house_rules import HouseRules, RuleBook, read_house_rules
from cardtable.rules.phrases import clean


def requested_seats(typed: str) -> list[str]:
    """The word for each seat: a level, or a person's name."""
    return [word.strip() for word in typed.split(",")]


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
