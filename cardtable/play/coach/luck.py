"""Asks a game's bot what chance gave a seat, so that a review can set it apart from skill."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cardtable.catalog import Entry
from cardtable.play.bots import Bot
from cardtable.rules import Game, Seat

Luck = dict[str, float]
"""Gains by their source, such as "the cut", in the unit of the game's prices."""


def tells_luck(entry: Entry) -> bool:
    """Whether this game's bot has a `luck` of its own."""
    kind: type[Bot[Any]] = entry.defined("bot", Bot) or Bot
    return any("luck" in vars(base) for base in kind.__mro__ if base is not Bot)


def luck_of(entry: Entry, seat: Seat, views: Sequence[Game[Any]], lost: float) -> Luck:
    """One hand's luck. It is worked out from the seat's own views, so it gives nothing away."""
    kind: type[Bot[Any]] = entry.defined("bot", Bot) or Bot
    return kind.luck(seat, views, lost)
