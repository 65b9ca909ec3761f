"""How good every two cards look on a board, in tiers from the worst up."""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final

from cardtable.kit.bots.poker.holdem.starting_hands import COMBOS
from cardtable.kit.poker import ranking
from cardtable.kit.poker.ranking import Tally
from cardtable.rules import PACK, SUITS, Card

CARDS: Final = tuple(sorted(PACK, key=lambda card: (ranking.height(card), SUITS.index(card.suit))))
"""The cards by number, as `starting_hands` counts them."""
TALLIES: Final = tuple(ranking.tally([card]) for card in CARDS)
COMBO_TALLIES: Final = tuple(TALLIES[first] + TALLIES[second] for first, second in COMBOS)

_EDGES = (0, 0.15, 0.3, 0.44, 0.56, 0.66, 0.74, 0.81, 0.87, 0.915, 0.95, 0.975, 0.99, 1)
_RUNS = (0b1000000001111, *(0b11111 << low for low in range(9)))
_DRAWS = (0.45, 0.72, 0.88)
"""A gutshot, a full draw and a double draw are played like made hands that beat this many."""
TIERS: Final = sorted(
    [((low + high) / 2, False) for low, high in pairwise(_EDGES)]
    + [(each, True) for each in _DRAWS]
)
"""For each tier, the share of all hands that look worse, and whether it is a draw."""
_MADE_TIERS = [tier for tier, (_, draw) in enumerate(TIERS) if not draw]
_DRAW_TIERS = [tier for tier, (_, draw) in enumerate(TIERS) if draw]


def suit_order(hand: Sequence[Card], board: Sequence[Card]) -> list[str]:
    """The suits, ordered by what they hold. Deals that differ only by suits then number alike."""

    def holds(suit: str) -> list[list[int]]:
        groups = (board[:3], board[3:4], board[4:], hand)
        return [sorted(ranking.height(c) for c in group if c.suit == suit) for group in groups]

    return sorted(SUITS, key=holds)


def number_of(card: Card, suits: Sequence[str]) -> int:
    """A card's number, with the suits in this order."""
    return 4 * (ranking.height(card) - 2) + suits.index(card.suit)


@lru_cache(maxsize=128)
def _straight_outs(shared: int) -> list[list[int]]:
    """For every two heights, the cards that give a better straight than the board's."""
    fills = [0] * 13
    pairs = [[0] * 13 for _ in range(13)]
    for run in _RUNS:
        missing = [at for at in range(13) if (run & ~shared) >> at & 1]
        for out in missing:
            needed = [at for at in missing if at != out]
            if len(needed) == 1:
                fills[needed[0]] |= 1 << out
            elif len(needed) == 2:
                pairs[needed[0]][needed[1]] |= 1 << out
    return [
        [4 * (both | fills[low] | fills[high]).bit_count() for high, both in enumerate(row)]
        for low, row in enumerate(pairs)
    ]


def _outs(board: Sequence[int]) -> list[int]:
    """For every two cards, roughly how many fill a straight or a flush."""
    straights = _straight_outs(sum({1 << card // 4 for card in board}))
    wants = [4 - sum(card % 4 == suit for card in board) for suit in range(4)]
    flushes = [
        [9 * (wants[a] == 2 if a == b else 1 in (wants[a], wants[b])) for b in range(4)]
        for a in range(4)
    ]
    return [straights[a // 4][b // 4] + flushes[a % 4][b % 4] for a, b in COMBOS]


@lru_cache(maxsize=32)
def tiers_on(board: tuple[int, ...]) -> list[list[int]]:
    """The hands in each tier, as places in `COMBOS`."""
    shared, rate = sum(TALLIES[card] for card in board), ranking.rate
    bits: Tally = shared & ranking.CARD_BITS
    rated = {at: rate(shared + two) for at, two in enumerate(COMBO_TALLIES) if not two & bits}
    tier_of, below = {}, 0
    for strength, count in sorted(Counter(rated.values()).items()):
        tier_of[strength] = _MADE_TIERS[bisect(_EDGES, (below + count / 2) / len(rated)) - 1]
        below += count
    tiers: list[list[int]] = [[] for _ in TIERS]
    outs = _outs(board) if len(board) < 5 else [0] * len(COMBOS)
    # With one card to come, a draw is worth a tier less.
    ladder = [0, *_DRAW_TIERS] if len(board) == 3 else [0, 0, *_DRAW_TIERS[:2]]
    for at, strength in rated.items():
        tier = tier_of[strength]
        tiers[max(tier, ladder[min(3, outs[at] // 4)]) if outs[at] else tier].append(at)
    return tiers
