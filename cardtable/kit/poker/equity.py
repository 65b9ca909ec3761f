"""Each hand's share of the pot, when hold'em hands are face up and the board is still to come."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from cardtable.kit.poker.ranking import Tally, rate, tally
from cardtable.rules import PACK, Card

RATINGS = 5000
"""Hands rated for an estimate: few enough to fit between two frames."""


class Equity(NamedTuple):
    """A share of the pot from 0 to 1. A tie counts as its part."""

    share: float
    exact: bool

    def __str__(self) -> str:
        """A percentage, which is 0 or 100 only when that is certain."""
        percent = round(100 * self.share)
        if not self.exact:
            return f"about {min(max(percent, 1), 99)}%"
        if percent in (0, 100) and self.share not in (0, 1):
            return "over 99%" if percent else "under 1%"
        return f"{percent}%"


@lru_cache(maxsize=256)
def equities(hands: tuple[tuple[Card, ...], ...], board: tuple[Card, ...]) -> tuple[Equity, ...]:
    """From these cards alone: over every turn and river, or before the flop, a fixed sample."""
    known = {*board, *(card for hand in hands for card in hand)}
    rest = [tally([card]) for card in PACK if card not in known]
    if board:
        endings = list(map(sum, combinations(rest, 5 - len(board))))
    else:
        endings = list(islice(_even_boards(rest), RATINGS // len(hands)))
    held = [tally([*hand, *board]) for hand in hands]
    columns = [[rate(cards + ending) for ending in endings] for cards in held]
    won = [0.0] * len(hands)
    for strengths in zip(*columns, strict=True):
        best = max(strengths)
        part = 1 / strengths.count(best)
        for at, strength in enumerate(strengths):
            if strength == best:
                won[at] += part
    return tuple([Equity(pots / len(endings), bool(board)) for pots in won])


def _even_boards(cards: Sequence[Tally]) -> Iterator[Tally]:
    """Each shuffle is dealt right out, so that no card comes up much more often than another."""
    rng, pack = Random(0), list(cards)
    while True:
        rng.shuffle(pack)
        for top in range(5, len(pack) + 1, 5):
            yield sum(pack[top - 5 : top])
