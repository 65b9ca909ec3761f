"""A game's rules with its house rules, for the screen and for plain mode."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cardtable.catalog import Entry
from cardtable.ui.text.option_values import spell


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
