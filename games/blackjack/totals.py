"""What a blackjack hand counts, and what the house rules make of that."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardtable.rules import Card

from .options import HouseRules

_DOUBLES = {"9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}


class Total(NamedTuple):
    """A soft total counts one ace as 11."""

    points: int
    soft: bool = False

    def plus(self, pips: int) -> Total:
        """The total with one more card, an ace being 1."""
        hard = self.points - 10 * self.soft + pips
        soft = (self.soft or pips == 1) and hard <= 11
        return Total(hard + 10 * soft, soft)

    def __str__(self) -> str:
        return f"soft {self.points}" if self.soft else str(self.points)


def pips(cards: Iterable[Card]) -> list[int]:
    """Each card's value, with aces as 1."""
    return [card.rank if card.rank < 10 else 10 for card in cards]


def add_up(values: Sequence[int]) -> Total:
    """The total of cards with these values."""
    hard = sum(values)
    return Total(hard + 10, True) if hard <= 11 and 1 in values else Total(hard)


def total(cards: Iterable[Card]) -> Total:
    """The total of a hand."""
    return add_up(pips(cards))


def is_natural(cards: Sequence[Card]) -> bool:
    """Whether an unsplit hand is 21 in two cards."""
    return len(cards) == 2 and total(cards).points == 21


def dealer_hits(count: Total, hit_soft_17: bool) -> bool:
    """Whether the house must take another card."""
    return count.points < 17 or (hit_soft_17 and count == (17, True))


def may_double(count: Total, rules: HouseRules, *, split: bool) -> bool:
    """Whether the rules let two cards with this total double."""
    if split and not rules.double_after_split:
        return False
    return rules.double_on == "any" or (
        not count.soft and count.points in _DOUBLES[rules.double_on]
    )


def natural_prize(bet: int, rules: HouseRules) -> int:
    """What a natural wins, rounded down."""
    won, staked = map(int, rules.natural_pays.split(":"))
    return bet * won // staked
