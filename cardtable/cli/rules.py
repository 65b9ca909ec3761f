"""`cardtable rules`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from typing import Any

from cardtable.catalog import Entry
from cardtable.cli import flags
from cardtable.ui.text.option_values import choices_of, limits_of

EXAMPLES = "cardtable rules GAME\n"


def arguments(parser: ArgumentParser) -> None:
    flags.add_game(parser)


def run(args: Namespace) -> None:
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console()
    console.print(Markdown(manual(flags.chosen_game(args))), width=min(console.width, 100))


def manual(entry: Entry) -> str:
    """The rules, options and presets as Markdown."""
    lines = [entry.rule_text(), "", "## Options", "", "Change one with `--set KEY=VALUE`.", ""]
    for key, info in entry.options.model_fields.items():
        low, high, _ = limits_of(info)
        values = (
            f"{low}-{high}" if info.annotation is int else ", ".join(map(_typed, choices_of(info)))
        )
        usual = "" if info.default is None else f"; default {_typed(info.default)}"
        lines.append(f"- `{key}` ({values or 'text'}{usual}): {info.description or ''}")
    lines += [
        "",
        "## Presets",
        "",
        "Choose one with `--preset NAME`. The first is the default.",
        "",
    ]
    for name, changes in entry.manifest.presets.items():
        listed = ", ".join(f"`{key}={_typed(value)}`" for key, value in changes.items())
        lines.append(f"- `{name}`: {listed or 'the defaults'}")
    return "\n".join(lines)


def _typed(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
