"""The usual way to draw to five cards, and a stock of sample hands for reading rivals."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from cardtable.kit.poker import ranking
from cardtable.kit.poker.ranking import Tally
from cardtable.rules import PACK, QUEEN, Card

SAMPLES = 6000
_KEPT = {ranking.PAIR: 2, ranking.TWO_PAIR: 4, ranking.TRIPS: 3, ranking.QUADS: 4}


class DrawPlan(NamedTuple):
    """Five cards, the dearest first; how many to draw; and how good they look before that."""

    cards: list[Card]
    draws: int
    appeal: ranking.HandStrength


def plan_draw(hand: Sequence[Card]) -> DrawPlan:
    """Keep what is made; else four to a flush or an open straight; else the high cards."""
    cards, whole = ranking.best_five(hand), ranking.tally(hand)
    strength = ranking.rate(whole)
    kind = ranking.category(strength)
    if kind != ranking.HIGH_CARD:
        return DrawPlan(cards, 5 - _KEPT.get(kind, 5), strength)
    if ranking.is_drawing(whole):
        fours = [[card for card in cards if card is not odd] for odd in reversed(cards)]
        drawing = [four for four in fours if ranking.is_drawing(ranking.tally(four))]
        four = min(drawing, key=lambda four: len({card.suit for card in four}) > 1)
        return DrawPlan(
            [*four, *(c for c in cards if c not in four)], 1, ranking.weakest(ranking.PAIR, 7)
        )
    return DrawPlan(cards, 3 if ranking.height(cards[1]) >= QUEEN else 4, strength)


class Sample(NamedTuple):
    """A plan for a rival's hand. `kept` is what remains after drawing none, one, and so on."""

    draws: int
    appeal: ranking.HandStrength
    kept: list[Tally]


def sample_of(hand: Sequence[Card]) -> Sample:
    """The plan for a hand, in tallies."""
    cards, draws, appeal = plan_draw(hand)
    kept = accumulate((ranking.tally([card]) for card in cards), initial=0)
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
