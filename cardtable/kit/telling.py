"""Telling some seats more than the rest."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cardtable.rules import Game, Phrase, Seat

__all__ = ["confide"]


def confide(game: Game[Any], seats: Seat | Sequence[Seat], private: Phrase, public: Phrase) -> None:
    """Add the private line to these seats' logs, and the public line to everyone else's."""
    game.tell(seats, private.template, *private.values)
    game.say(public.template, *public.values, but=seats)
