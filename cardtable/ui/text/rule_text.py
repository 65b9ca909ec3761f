"""A game's rules with its house rules, for the screen and for plain mode."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from string import punctuation
from typing import Any

from cardtable.catalog import Entry
from cardtable.ui.text.option_values import applying, options_in_words


def rules_in_force(entry: Entry, options: Mapping[str, Any], names: Sequence[str] = ()) -> str:
    """The rules without their title, then each house rule that applies, as Markdown.

    `names` are the players'. Without them, the usual number are taken to be playing.
    """
    names = [re.sub(f"[{re.escape(punctuation)}]", r"\\\g<0>", name) for name in names]
    in_force = [
        f"- **{words}.** {entry.options.model_fields[key].description or ''}"
        for key in applying(entry, options, len(names) or entry.usual_seats())
        for words in options_in_words(entry, {key: options[key]}, names)
    ]
    rules = entry.rule_text()
    rules = rules.partition("\n")[2] if rules.startswith("# ") else rules
    return "\n".join([rules, "", "## Rules in force", *in_force] if in_force else [rules])
