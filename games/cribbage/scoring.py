"""What cards are worth in the play and in the show, item by item, and how each is called."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from cardtable.rules import JACK, Card

LIMIT = 31
BEST_HAND = 29
_SETS = {2: "a pair", 3: "a pair royal", 4: "a double pair royal"}
_NUMBERS = (
    *("", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen", "twenty"),
)


class Item(NamedTuple):
    """One scoring combination."""

    name: str
    cards: tuple[Card, ...]
    points: int


def pips(cards: Iterable[Card]) -> int:
    """What cards add to a count: aces 1 and court cards 10."""
    return sum([min(card.rank, 10) for card in cards])


def total(items: Iterable[Item]) -> int:
    """The points in all."""
    return sum(item.points for item in items)


def pegged(count: Sequence[Card]) -> list[Item]:
    """What the last card of a count scores, the point for a go aside."""
    items = []
    if pips(count) in (15, LIMIT):
        items.append(Item("fifteen" if pips(count) == 15 else "thirty-one", tuple(count), 2))
    ranks = [card.rank for card in count]
    if (alike := matched(ranks)) > 1:
        items.append(_set(count[-alike:]))
    if length := run_length(ranks):
        items.append(_run(count[-length:]))
    return items


def matched(ranks: Sequence[int]) -> int:
    """How many of the last ranks are the same."""
    alike = 1
    while alike < len(ranks) and ranks[-alike - 1] == ranks[-1]:
        alike += 1
    return alike


def run_length(ranks: Sequence[int]) -> int:
    """The most of the last ranks that make a run in any order, or 0."""
    for length in range(len(ranks), 2, -1):
        last = ranks[-length:]
        if max(last) - min(last) == length - 1 and len(set(last)) == length:
            return length
    return 0


def shown(hand: Sequence[Card], starter: Card, *, crib: bool = False) -> list[Item]:
    """Every combination of a hand and the starter, in the order that players count them."""
    five = sorted([*hand, starter])
    groups = (some for size in range(2, 6) for some in combinations(five, size))
    items = [Item("fifteen", some, 2) for some in groups if pips(some) == 15]
    by_rank = {card.rank: [each for each in five if each.rank == card.rank] for card in five}
    items += [_set(alike) for alike in by_rank.values() if len(alike) > 1]
    for low in (rank for rank in by_rank if rank - 1 not in by_rank):
        end = next(rank for rank in range(low, low + 6) if rank not in by_rank)
        if end - low >= 3:
            items += map(_run, product(*(by_rank[rank] for rank in range(low, end))))
    if len({card.suit for card in hand}) == 1:
        if starter.suit == hand[0].suit:
            items.append(Item("a flush", tuple(five), 5))
        elif not crib:
            items.append(Item("a flush", tuple(sorted(hand)), 4))
    nobs = [card for card in hand if card.rank == JACK and card.suit == starter.suit]
    return items + [Item("one for his nob", (card,), 1) for card in nobs]


def calls(items: Iterable[Item]) -> Iterator[str]:
    """A show as it is said aloud: "fifteen two", "fifteen four", "and a pair is six"."""
    so_far = 0
    for item in items:
        joint, so_far = "and " if so_far else "", so_far + item.points
        number = _NUMBERS[so_far] if so_far <= 20 else f"twenty-{_NUMBERS[so_far - 20]}"
        if item.name == "fifteen":
            yield f"fifteen {number}"
        else:
            yield item.name if so_far == 1 else f"{joint}{item.name} is {number}"


def _set(cards: Sequence[Card]) -> Item:
    return Item(_SETS[len(cards)], tuple(cards), len(cards) * (len(cards) - 1))


def _run(cards: Sequence[Card]) -> Item:
    return Item(f"a run of {_NUMBERS[len(cards)]}", tuple(cards), len(cards))
