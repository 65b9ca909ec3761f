"""The usual way to draw to five cards, and a stock of sample hands for reading rivals."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from cardtable.kit import poker
from cardtable.kit.poker import Tally
from cardtable.rules import PACK, QUEEN, Card

SAMPLES = 6000
_KEPT = {poker.PAIR: 2, poker.TWO_PAIR: 4, poker.TRIPS: 3, poker.QUADS: 4}


class Plan(NamedTuple):
    """Five cards, the dearest first; how many to draw; and how good they look before that."""

    cards: list[Card]
    draws: int
    appeal: poker.Strength


def plan(hand: Sequence[Card]) -> Plan:
    """Keep what is made; else four to a flush or an open straight; else the high cards."""
    cards, whole = poker.best_five(hand), poker.tally(hand)
    strength = poker.rate(whole)
    kind = poker.category(strength)
    if kind != poker.HIGH_CARD:
        return Plan(cards, 5 - _KEPT.get(kind, 5), strength)
    if poker.is_drawing(whole):
        fours = [[card for card in cards if card is not odd] for odd in reversed(cards)]
        drawing = [four for four in fours if poker.is_drawing(poker.tally(four))]
        four = min(drawing, key=lambda four: len({card.suit for card in four}) > 1)
        return Plan([*four, *(c for c in cards if c not in four)], 1, poker.make(poker.PAIR, 7))
    return Plan(cards, 3 if poker.height(cards[1]) >= QUEEN else 4, strength)


class Sample(NamedTuple):
    """A plan for a rival's hand. `kept` is what remains after drawing none, one, and so on."""

    draws: int
    appeal: poker.Strength
    kept: list[Tally]


def sample_of(hand: Sequence[Card]) -> Sample:
    """The plan for a hand, in tallies."""
    cards, draws, appeal = plan(hand)
    kept = accumulate((poker.tally([card]) for card in cards), initial=0)
    return Sample(draws, appeal, list(kept)[::-1])


@cache
def samples() -> dict[Tally, Sample]:
    """Random hands, the same ones every time."""
    rng = Random(0)
    found = [sample_of(rng.sample(PACK, 5)) for _ in range(SAMPLES)]
    return {each.kept[0]: each for each in found}


@cache
def samples_by_draw() -> list[list[Tally]]:
    """The samples grouped by how many they draw, so that rare draws are never left out."""
    return [[hand for hand, each in samples().items() if each.draws == n] for n in range(5)]
