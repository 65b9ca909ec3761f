"""Parts a game's steps into hands."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from typing import Any

from cardtable.play.controller import Controller
from cardtable.rules import TABLE, Game
from cardtable.rules.events import Event, Shuffled

MOST_TABLE_MOVES = 200
"""How far ahead to look for the next deal, when nobody has a move to make before it."""


class HandSpans:
    """The hands of a game as it stands, numbered from 1. A hand begins with the step that deals it.

    A game says which deal it is on with `deal_number`. If it does not, a hand begins after each
    score sheet, and whenever the whole pack is shuffled.
    """

    def __init__(self, record: Controller) -> None:
        self.starts = [0]
        self.steps = len(record.steps)
        game = record.fork(0).game
        for number, step in enumerate(record.steps[1:], 1):
            before = _mark(game)
            step.repeat(game)
            if _has_dealt(before, game, step.events):
                self.starts.append(number)
        self.finished = len(self.starts) - (not is_between_hands(record))
        """How many hands have no decision left in them."""

    def __len__(self) -> int:
        return len(self.starts)

    def at(self, step: int) -> int:
        """The hand that is being played after this step."""
        return bisect_right(self.starts, step)

    def span(self, hand: int) -> range:
        """The steps after which this hand is on the table."""
        return range(self.starts[hand - 1], [*self.starts, self.steps][hand])

    @property
    def last_finished_step(self) -> int:
        """The step of the last move that was made in a finished hand."""
        return self.starts[self.finished] if self.finished < len(self) else self.steps - 1


def _mark(game: Game[Any]) -> tuple[int | None, bool]:
    return game.deal_number(), game.interlude is not None and game.interlude.kind == "sheet"


def _has_dealt(before: tuple[int | None, bool], game: Game[Any], events: Iterable[Event]) -> bool:
    number, at_sheet = before
    if game.over:
        return False
    if number is not None:
        return bool(number) and game.deal_number() not in (number, 0)
    shuffled = [len(event.cards) for event in events if type(event) is Shuffled]
    return at_sheet or (bool(shuffled) and sum(map(len, game.zones.values())) in shuffled)


def is_between_hands(record: Controller) -> bool:
    """Whether the next deal, or the end, comes before anyone has another move."""
    game = record.game.copy()
    for _ in range(MOST_TABLE_MOVES):
        if game.over or game.interlude is None:
            break
        before, game.events = _mark(game), []
        try:
            game.apply(TABLE, game.interlude.move)
        except Exception:  # the table reports a fault in the rules when it makes this move
            return False
        if _has_dealt(before, game, game.events):
            return True
    return game.over
