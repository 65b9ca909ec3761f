"""`cardtable score cribbage` and `cardtable score pegging`."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations

from cardtable.kit.counting import Count, Counter
from cardtable.rules import PACK, Card

from .crib import crib_mean
from .odds import hand_odds, mean
from .scoring import LIMIT, Item, calls, pegged, pips, shown, total


def count_hand(cards: list[Card], crib: bool) -> Count:
    if len(cards) == 6:
        return weigh_discards(cards, crib)
    if len(cards) != 5:
        wanted = "5 cards, four and then the starter, or 6 to discard from"
        raise ValueError(f"expected {wanted}, not {len(cards)}")
    items = shown(cards[:4], cards[4], crib=crib)
    return _itemised(items, calls(items), "")


def weigh_discards(cards: list[Card], ours: bool) -> Count:
    """All 15 discards, best first, by the average hand and the average crib."""
    starters, found = [card for card in PACK if card not in cards], []
    for given in combinations(cards, 2):
        keep = [card for card in cards if card not in given]
        hand, crib = mean(hand_odds(keep, starters)), crib_mean(given, keep, ours)
        found.append((hand + crib if ours else hand - crib, hand, crib, given, keep))
    found.sort(key=lambda each: -each[0])
    discards = []
    lines = [
        f"{'Discard':9}{'Keep':17}{'Hand':>5}{'Your crib' if ours else 'Their crib':>12}  Total"
    ]
    for worth, hand, crib, given, keep in found:
        figures = {"hand": round(hand, 4), "crib": round(crib, 4), "total": round(worth, 4)}
        discards.append({"cards": [card.code for card in given], **figures})
        thrown, kept = (" ".join(map(str, some)) for some in (given, keep))
        lines.append(f"{thrown:9}{kept:17}{hand:5.2f}{crib:12.2f}{worth:z7.2f}")
    return Count({"discards": discards}, lines)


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
