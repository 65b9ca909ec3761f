"""The records as rows for the screen and `cardtable stats`, and as sentences for plain mode."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.catalog import Catalog
from cardtable.play.setup import LEVELS
from cardtable.play.storage.results import Standing
from cardtable.ui.text.standing_words import game_name

RECORD_HEADS = ("Game", "Against", "Player", "Played", "Won", "Streak", "Best", "Top score")


def record_row(standing: Standing, catalog: Catalog) -> Sequence[str]:
    """One line of the records, under `RECORD_HEADS`. A star marks aided games, T the trainer."""
    marks = "T" * bool(standing.trained) + "*" * bool(standing.aided)
    played = f"{marks}{standing.played}".rjust(len("Played"))
    figures = map(str, (standing.won, standing.streak, standing.best_streak))
    who = (game_name(standing.game, catalog), standing.against, standing.player)
    return (*who, played, *figures, _top_score(standing))


def _top_score(standing: Standing) -> str:
    if standing.best_score is None:
        return ""
    return f"{'low ' * standing.low_wins}{standing.best_score}".rjust(len("Top score"))


def record_sentence(standing: Standing, catalog: Catalog) -> str:
    """All that `record_row` says."""
    bots = " bots" if standing.against in LEVELS else ""
    against = "alone" if standing.against == "alone" else f"against {standing.against}{bots}"
    parts = [f"played {standing.played}", f"won {standing.won}"]
    parts += [f"{standing.trained} with the trainer"] if standing.trained else []
    others = standing.aided - standing.trained
    parts += [f"{others} with hints or undo"] if others else []
    parts += [f"streak {standing.streak}", f"best streak {standing.best_streak}"]
    if standing.best_score is not None:
        parts.append(f"{'lowest' if standing.low_wins else 'top'} score {standing.best_score}")
    game = game_name(standing.game, catalog)
    return f"{standing.player} at {game}, {against}: {', '.join(parts)}."
