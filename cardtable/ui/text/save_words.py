"""When a save was played and by whom, in few words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import TYPE_CHECKING

from cardtable.play.storage.saved_games import SavedGame
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import clip

NO_SAVES = "You have no saved games yet. Every game is saved as you play it."
NO_REVIEW = "This game has no choices to review, or must end first as people share the screen."
ALREADY_OVER = "This game is over, so it can only be replayed or reviewed."

if TYPE_CHECKING:
    from cardtable.play.storage.records import Records


def played_when(updated: float, now: datetime | None = None) -> str:
    """Such as "5 min ago", "yesterday 20:15" or "3 May 2025"."""
    now = now or datetime.now()
    try:
        then = datetime.fromtimestamp(updated)
    except (OverflowError, OSError, ValueError):
        return "undated"
    minutes = int((now.timestamp() - updated) / 60)
    if 0 <= minutes < 60:
        return f"{minutes} min ago" if minutes else "just now"
    if day := {0: "today", 1: "yesterday"}.get((now.date() - then.date()).days):
        return f"{day} {then:%H:%M}"
    return f"{then.day} {then:%b} {f'{then:%H:%M}' if then.year == now.year else then.year}"


def told_apart(games: Sequence[SavedGame], width: int) -> list[str]:
    """Who played each save and when. Those that would read the same are numbered."""
    seen, lines = Counter[tuple[str, str]](), []
    for game in games:
        when = played_when(game.updated)
        line = _within(game.players, when, width)
        seen[game.name, line] += 1
        count = seen[game.name, line]
        lines.append(_within(game.players, f"{when} ({count})", width) if count > 1 else line)
    return lines


def _within(players: str, when: str, width: int) -> str:
    return f"{clip(players, width - cell_len(when) - 3)} · {when}"


def what_deleting_does(game: SavedGame, records: Records) -> str:
    """What to know before saying yes."""
    if game.progress and game.progress.damaged:
        return "The file will be gone for good."
    if game.over:
        ungraded = " Its accuracy is not worked out yet: look at Accuracy first to keep it."
        kept = "Its result stays in the records, but it can no longer be replayed."
        return kept + ungraded if records.awaits_grading(game.path) else kept
    return "It is not finished, and cannot be brought back."
