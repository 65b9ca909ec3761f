"""Score sheets with a row for each seat."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from cardtable.rules import Card, Phrase, Seat, Sheet, Words, words

__all__ = ["first_cards", "seat_sheet"]


def seat_sheet(
    title: Words,
    columns: Mapping[str, Sequence[Words | int]],
    notes: Sequence[Words] = (),
    *,
    order: Iterable[Seat] | None = None,
) -> Sheet:
    """A sheet of the players' names and these columns, each a heading and a value for every seat.

    The rows are in seat order, unless `order` names the seats to list.
    """
    by_seat = list(zip(*columns.values(), strict=True))
    seats = range(len(by_seat)) if order is None else order
    rows = [(words("@0", seat), *by_seat[seat]) for seat in seats]
    return Sheet(title, ("", *columns), rows, notes)


def first_cards(cards: Sequence[Card], most: int = 8) -> Phrase:
    """As many cards as fit in a cell, with an ellipsis if there are more."""
    return words("{0}{1}", cards[:most], " …" if len(cards) > most else "")
