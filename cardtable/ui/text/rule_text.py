"""Longer texts that both the screen and plain mode show."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cardtable.catalog import Catalog, Entry
from cardtable.ui.widgets.form import spell

if TYPE_CHECKING:
    from cardtable.play.storage.results import Standing

RECORD_HEADS = ("Game", "Against", "Player", "Played", "Won", "Streak", "Best", "Top score")


def rules_in_force(entry: Entry, options: Mapping[str, Any]) -> str:
    """The rules without their title, then each house rule's value, as Markdown."""
    in_force = [
        f"- **{spell(key).capitalize()}: {spell(options[key])}.** {info.description or ''}"
        for key, info in entry.options.model_fields.items()
        if isinstance(options[key], str | int) and not info.json_schema_extra
    ]
    rules = entry.rule_text()
    rules = rules.partition("\n")[2] if rules.startswith("# ") else rules
    return "\n".join([rules, "", "## Rules in force", *in_force] if in_force else [rules])


def record_row(standing: Standing, catalog: Catalog) -> Sequence[str]:
    """One line of the records, under `RECORD_HEADS`. A star marks games with hints or undo."""
    entry = catalog.entries.get(standing.game)
    played = f"{'*' * bool(standing.aided)}{standing.played}"
    figures = (standing.won, standing.streak, standing.best_streak, standing.best_score)
    who = (entry.name if entry else standing.game, standing.against, standing.player)
    return (*who, played, *("" if figure is None else str(figure) for figure in figures))
