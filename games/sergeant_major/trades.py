"""The exchange: those who were up trade cards of their choice for the best of those down."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cardtable.kit.tricks import Ranking
from cardtable.rules import PACK, Card, Seat

Trade = tuple[Seat, Seat, int]
"""The giver, the receiver and the number of cards."""


def plan_trades(
    results: Sequence[int], givers: Sequence[Seat], receivers: Sequence[Seat], cap: int
) -> tuple[Trade, ...]:
    """Who gives how many to whom, each served in the order given until their share runs out."""
    left, trades = [min(abs(result), cap or 99) for result in results], []
    for giver in givers:
        for receiver in receivers:
            if count := min(left[giver], left[receiver]):
                trades.append((giver, receiver, count))
                left[giver] -= count
                left[receiver] -= count
    return tuple(trades)


def best_returns(hand: Iterable[Card], gift: Iterable[Card], strength: Ranking) -> list[Card]:
    """For each card of a gift, the highest left of its suit in a hand that includes the gift."""
    held = sorted(hand, key=strength, reverse=True)
    return [held.pop([card.suit for card in held].index(each.suit)) for each in gift]


def above(cards: Sequence[Card], strength: Ranking) -> list[Card]:
    """Every card that beats one of these in its own suit."""
    return [c for c in PACK if any(c.suit == o.suit and strength(c) > strength(o) for o in cards)]
