"""The records as rows of text, for the screen and for `cardtable stats`."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.catalog import Catalog
from cardtable.play.storage.results import Standing

RECORD_HEADS = ("Game", "Against", "Player", "Played", "Won", "Streak", "Best", "Top score")


def record_row(standing: Standing, catalog: Catalog) -> Sequence[str]:
    """One line of the records, under `RECORD_HEADS`. A star marks games with hints or undo."""
    entry = catalog.entries.get(standing.game)
    played = f"{'*' * bool(standing.aided)}{standing.played}"
    figures = (standing.won, standing.streak, standing.best_streak, standing.best_score)
    who = (entry.name if entry else standing.game, standing.against, standing.player)
    return (*who, played, *("" if figure is None else str(figure) for figure in figures))
