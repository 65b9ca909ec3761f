"""Cards that belong together: pairs and books, by rank or by rank and colour."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from cardtable.rules import Card

__all__ = ["Kind", "Pairing", "grid_width", "kind_of", "sets_in"]

Pairing = Literal["rank", "colour"]
Kind = tuple[int, bool]


def kind_of(card: Card, pairing: Pairing = "rank") -> Kind:
    """What matching cards have in common."""
    return card.rank, card.red and pairing == "colour"


def sets_in(cards: Iterable[Card], size: int, pairing: Pairing = "rank") -> list[list[Card]]:
    """Every full set of matching cards. The ones left over are the last in suit order."""
    kinds: dict[Kind, list[Card]] = {}
    for card in sorted(cards):
        kinds.setdefault(kind_of(card, pairing), []).append(card)
    return [
        same[start : start + size]
        for same in kinds.values()
        for start in range(0, len(same) - size + 1, size)
    ]


def grid_width(count: int) -> int:
    """Columns for laying cards out in the squarest full grid of at most four rows."""
    return next(count // rows for rows in (4, 3, 2, 1) if count % rows == 0 and rows**2 <= count)
