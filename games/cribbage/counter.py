"""`cardtable score cribbage` and `cardtable score pegging`."""

from __future__ import annotations

from collections.abc import Iterable

from cardtable.kit.counting import Count, Counter
from cardtable.rules import Card

from .scoring import LIMIT, Item, calls, pegged, pips, shown, total


def count_hand(cards: list[Card], crib: bool) -> Count:
    if len(cards) != 5:
        raise ValueError(f"expected 5 cards, four and then the starter, not {len(cards)}")
    items = shown(cards[:4], cards[4], crib=crib)
    return _itemised(items, calls(items), "")


def count_play(cards: list[Card], crib: bool) -> Count:
    if not cards:
        raise ValueError("expected the cards of one count, in the order played")
    for played, card in enumerate(cards, 1):
        if (count := pips(cards[:played])) > LIMIT:
            raise ValueError(f"{card.code} takes the count to {count}, and it may not pass {LIMIT}")
    items = pegged(cards)
    names = (f"{item.name} for {item.points}" for item in items)
    return _itemised(items, names, f" for {cards[-1]}, with the count at {count}")


def _itemised(items: list[Item], names: Iterable[str], about: str) -> Count:
    score = total(items)
    lines = [
        f"  {name:<40}{' '.join(map(str, item.cards))}"
        for name, item in zip(names, items, strict=True)
    ]
    points = "1 point" if score == 1 else f"{score} points"
    return Count({"score": score}, [points + about, *lines])


COUNTERS: dict[str, Counter] = {"cribbage": count_hand, "pegging": count_play}
