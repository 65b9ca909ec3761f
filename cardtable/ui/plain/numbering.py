"""Which number each choice gets, where counting from 1 would mislead."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import count
from typing import Any

from cardtable.rules import Game, Move
from cardtable.ui.table.layout import Layout

NUMBER_RANKS = range(2, 11)


def clear_of_ranks(choices: int, taken: Collection[int]) -> list[int]:
    """Numbers for so many choices. One whose own is `taken` by a rank gets one past the end."""
    spare = count(max(choices, *NUMBER_RANKS) + 1)
    return [next(spare) if place in taken else place for place in range(1, choices + 1)]


class RaceNumbers:
    """In a race the choices change as a line is typed, so a move keeps its number for the game.

    Where seats race to react, the moves of the layout's other keys come first and then the
    reactions. Any other move takes the next number when it is first offered.
    """

    def __init__(self, view: Game[Any], layout: Layout) -> None:
        keys = [key.verbs for key in layout.keys if key.verbs and not key.source]
        turns = [verbs for verbs in keys if view.reflexes and view.reflexes.isdisjoint(verbs)]
        fixed = [*turns, *((verb,) for verb in sorted(view.reflexes))]
        self._verbs = {verb: n for n, verbs in enumerate(fixed, 1) for verb in verbs}
        self._next = count(len(fixed) + 1)
        self._given: dict[Move, int] = {}
        self._reflexes = view.reflexes

    def numbers(self, view: Game[Any], moves: Sequence[Move]) -> list[int] | None:
        """The moves' numbers, or None if they are no part of a race."""
        verbs = [move.verb for move in moves]
        alone = self._reflexes and len(view.asked()) == 1 and self._verbs.keys().isdisjoint(verbs)
        if alone or not view.realtime():
            return None
        found: list[int] = []
        for move in moves:
            number = self._verbs.get(move.verb) if move == Move(move.verb) else None
            if number is None or number in found:
                number = self._given.get(move) or self._given.setdefault(move, next(self._next))
            found.append(number)
        return found

    def number_of(self, line: str) -> int:
        """The number that a line is, or that its verb always has. Otherwise 0."""
        typed = line.isascii() and line.isdecimal()
        return int(line) if typed else self._verbs.get(line.lower(), 0)

    def meaning(self, number: int) -> Move | None:
        """The move that a number stands for, whether or not it can be made now."""
        fixed = (Move(verb) for verb, n in self._verbs.items() if n == number)
        return next(fixed, None) or next((m for m, n in self._given.items() if n == number), None)
