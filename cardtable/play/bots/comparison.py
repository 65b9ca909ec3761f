"""The moves behind a hint, side by side with their figures."""

from __future__ import annotations

from typing import Any, NamedTuple

from cardtable.play.bots.bot import Bot
from cardtable.rules import Move, Words
from cardtable.rules.moves import is_open

NOISE = 2.0
"""Standard errors within which one figure may be above another by chance."""
ESTIMATES = "These are estimates, so a small gap may be no gap at all."
ALL_LEVEL = "This figure is the same for every move."
TOO_CLOSE = "The hint stays first, as no other figure is clearly above its own."
MORE_THAN_FIGURES = "The hint is first because it goes by more than this figure."


class WeighedMove(NamedTuple):
    """A move, and a cell for each of the comparison's heads."""

    move: Move
    cells: tuple[Words, ...]


class Comparison(NamedTuple):
    """The hint's move and then the others, best first. `note` says how far to trust the figures."""

    heads: tuple[str, ...]
    rows: tuple[WeighedMove, ...]
    note: str


def has_alternatives(bot: Bot[Any]) -> bool:
    """Whether there is anything to compare. In a race, a list would be stale before it was read."""
    several = len(bot.moves) > 1 or any(map(is_open, bot.moves))
    return several and not bot.view.realtime() and bot.is_graded()


def comparison_of(bot: Bot[Any], hinted: Move) -> Comparison | None:
    """What a bot makes of its other moves, now that `hard` has chosen this one.

    None if it puts no price on any of them.
    """
    weights = sorted(bot.alternatives(hinted), key=lambda each: (each.move != hinted, -each.value))
    if not bot.weights and not any(weight.value or weight.error for weight in weights):
        return None
    first, best = weights[0], max(weights, key=lambda each: each.value)
    columns = [bot.columns(weight) for weight in weights]
    note = ESTIMATES if any(weight.error for weight in weights) else ""
    if all(weight.value == first.value for weight in weights):
        note = ALL_LEVEL
    if (gap := best.value - first.value) > 1e-9:
        note = TOO_CLOSE if gap <= NOISE * max(first.error, best.error) else MORE_THAN_FIGURES
    rows = (
        WeighedMove(w.move, tuple(cells.values()))
        for w, cells in zip(weights, columns, strict=True)
    )
    return Comparison(tuple(columns[0]), tuple(rows), note)
