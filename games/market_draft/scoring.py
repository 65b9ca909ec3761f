"""What baskets are worth, item by item."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.rules import Card

from .goods import BOOT, FLOWERS, FRUIT, HONEY, SPICE, TEACUP

SPICE_POINTS = (0, 1, 3, 6, 10, 15)
Basket = Sequence[Card]


class Points(NamedTuple):
    boots: int
    teacups: int
    spices: int
    fruit: int
    flowers: int


def servings(basket: Basket) -> tuple[list[tuple[Card, bool]], int]:
    """Each fruit with whether it landed on Honey, and the Honey that is still unused."""
    served, honey = [], 0
    for card in basket:
        if card is HONEY:
            honey += 1
        elif card in FRUIT:
            served.append((card, honey > 0))
            honey = max(0, honey - 1)
    return served, honey


def blooms(basket: Basket) -> int:
    return sum([card.rank for card in basket if card in FLOWERS])


def _split(prize: int, counts: Sequence[int], earns: int) -> list[int]:
    return [prize // counts.count(earns) if count == earns else 0 for count in counts]


def flower_points(counts: Sequence[int]) -> list[int]:
    """6 for the most blooms and 3 for the next. A tie for first leaves no second place."""
    most, second = sorted(counts, reverse=True)[:2]
    points = _split(6 if most else 0, counts, most)
    if 0 < second < most:
        points = [a + b for a, b in zip(points, _split(3, counts, second), strict=True)]
    return points


def candle_points(counts: Sequence[int]) -> list[int]:
    """6 to the most and, unless only two play, 6 from the fewest."""
    if max(counts) == min(counts):
        return [0] * len(counts)
    losses = _split(6 if len(counts) > 2 else 0, counts, min(counts))
    return [a - b for a, b in zip(_split(6, counts, max(counts)), losses, strict=True)]


def count(baskets: Sequence[Basket]) -> list[Points]:
    """Every basket's points for the round."""
    return [
        Points(
            basket.count(BOOT) // 2 * 5,
            basket.count(TEACUP) // 3 * 10,
            SPICE_POINTS[min(5, basket.count(SPICE))],
            sum([card.rank * (3 if sweet else 1) for card, sweet in servings(basket)[0]]),
            flowers,
        )
        for basket, flowers in zip(baskets, flower_points([*map(blooms, baskets)]), strict=True)
    ]


def explained(baskets: Sequence[Basket], seat: int) -> list[tuple[str, int]]:
    """A line for each kind of goods in one basket: what is there, and what it scores."""
    basket, counts = baskets[seat], [*map(blooms, baskets)]
    boots, cups, spices = (basket.count(card) for card in (BOOT, TEACUP, SPICE))
    served, honey = servings(basket)
    fruit = [f"{card} {card.rank}{'×3' if sweet else ''}" for card, sweet in served]
    place = ("the most", "second", "unplaced")[min(2, sum(n > counts[seat] for n in counts))]
    tied = ", tied" if counts.count(counts[seat]) > 1 and place != "unplaced" else ""
    lines = (
        boots and f"{so_many(boots, 'Boot')}: {so_many(boots // 2, 'pair')}",
        cups and f"{so_many(cups, 'Teacup')}: {so_many(cups // 3, 'set')} of three",
        spices and so_many(spices, "Spice"),
        ", ".join([*fruit, f"{honey} Honey unused"] if honey else fruit),
        counts[seat] and f"{so_many(counts[seat], 'bloom')}: {place}{tied}",
    )
    return [(str(line), n) for line, n in zip(lines, count(baskets)[seat], strict=True) if line]


def so_many(number: int, noun: str) -> str:
    return f"{number} {noun}s" if number > 1 else f"{number or 'no'} {noun}"
