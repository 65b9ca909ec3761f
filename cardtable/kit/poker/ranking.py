"""Poker hands: how strong the best five of up to seven cards are, and what they are called."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import Final

from cardtable.rules import PACK, RANK_NAMES, SUITS, Card, plural

__all__ = [
    "ACE_HIGH",
    "CATEGORIES",
    "HIGH_CARD",
    "PAIR",
    "HandStrength",
    "Tally",
    "best_five",
    "card_count",
    "category",
    "hand_name",
    "is_drawing",
    "rate",
    "strength",
    "tally",
    "weakest",
]

CATEGORIES: Final = (
    *("high card", "pair", "two pair", "three of a kind", "straight"),
    *("flush", "full house", "four of a kind", "straight flush"),
)
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
ACE_HIGH: Final = 14

HandStrength = int
"""Higher wins. In hexadecimal, it is the category and then the five heights that break ties."""
Tally = int
"""Cards as one number, so that adding two tallies joins two hands.

From the low end: four bits to count each suit, three to count each height, and one for each card.
"""

_HEIGHTS_AT, _CARDS_AT = 16, 55
_HEIGHT_BITS = (1 << _CARDS_AT) - (1 << _HEIGHTS_AT)
CARD_BITS: Final = -1 << _CARDS_AT
"""Two tallies share a card when they share one of these bits."""


def height(card: Card) -> int:
    """A card's rank, with aces high."""
    return ACE_HIGH if card.rank == 1 else card.rank


_HIGHEST_FIRST = {
    card: place for place, card in enumerate(sorted(PACK, key=lambda card: (-height(card), card)))
}


def highest_first(cards: Iterable[Card]) -> list[Card]:
    """The cards from the ace down."""
    return sorted(cards, key=lambda card: _HIGHEST_FIRST.get(card, len(PACK)))


def _tally_of(card: Card) -> Tally:
    suit, place = SUITS.index(card.suit), height(card) - 2
    return 1 << 4 * suit | 1 << _HEIGHTS_AT + 3 * place | 1 << _CARDS_AT + 13 * suit + place


# A hidden card's number is -1, so it finds the zero at the end.
_TALLIES = (*map(_tally_of, PACK), 0)
_SUIT_AT = {8 << 4 * suit: _CARDS_AT + 13 * suit for suit in range(4)}


def tally(cards: Iterable[Card]) -> Tally:
    """Different cards as one number. Hidden ones count for nothing."""
    total = 0
    for card in cards:
        total += _TALLIES[card.number]
    return total


def card_count(cards: Tally) -> int:
    """How many cards a tally holds."""
    return (cards & CARD_BITS).bit_count()


def rate(cards: Tally) -> HandStrength:
    """The strength of a tally of up to seven cards."""
    flush = (cards + 0x3333) & 0x8888  # five of a suit carry into the top bit of its count
    if flush:
        return _suited(cards >> _SUIT_AT[flush] & 0x1FFF)
    return _unsuited(cards & _HEIGHT_BITS)


def strength(cards: Iterable[Card]) -> HandStrength:
    """The strength of the best five cards, or of all of them if there are fewer."""
    return rate(tally(cards))


def weakest(kind: int, *heights: int) -> HandStrength:
    """The weakest strength of a category that starts with these heights."""
    value, shift = kind << 20, 16
    for each in heights[:5]:
        value |= each << shift
        shift -= 4
    return value


def category(value: HandStrength) -> int:
    """An index into `CATEGORIES`."""
    return value >> 20


def straight_top(bits: int) -> int:
    """The top of the best straight, or 0. Each height has a bit, from the two upwards."""
    run = bits << 1 | bits >> 12  # an ace also counts below the two
    lows = run & run >> 1 & run >> 2 & run >> 3 & run >> 4
    return lows and lows.bit_length() + 4


@cache
def _suited(bits: int) -> HandStrength:
    if top := straight_top(bits):
        return weakest(STRAIGHT_FLUSH, top)
    return weakest(FLUSH, *[each for each in range(ACE_HIGH, 1, -1) if bits >> each - 2 & 1])


@cache
def _unsuited(bits: int) -> HandStrength:
    heights, sets, held = [], [], 0
    while bits:
        place = (bits.bit_length() - 1 - _HEIGHTS_AT) // 3
        count, bits = divmod(bits, 1 << _HEIGHTS_AT + 3 * place)
        heights.append(place + 2)
        held |= 1 << place
        if count > 1:
            sets.append((count, place + 2))
    (most, first), (next_most, second), *_ = *sorted(sets, reverse=True), (0, 0), (0, 0)
    kickers = [each for each in heights if each != first]
    if most == 4:
        return weakest(QUADS, first, *kickers[:1])
    if most == 3 and next_most:
        return weakest(FULL_HOUSE, first, second)
    if top := straight_top(held):
        return weakest(STRAIGHT, top)
    if most == 3:
        return weakest(TRIPS, first, *kickers[:2])
    if next_most:
        return weakest(TWO_PAIR, first, second, *[each for each in kickers if each != second][:1])
    return weakest(PAIR, first, *kickers[:3]) if most else weakest(HIGH_CARD, *heights)


def is_drawing(cards: Tally) -> bool:
    """Whether the cards hold four of a suit, or four in a row that are open at both ends."""
    bits = cards >> _CARDS_AT
    held = (bits | bits >> 13 | bits >> 26 | bits >> 39) & 0xFFF  # a run to the ace has one end
    return bool((cards + 0x4444) & 0x8888 or held & held >> 1 & held >> 2 & held >> 3)


def best_five(cards: Sequence[Card]) -> list[Card]:
    """The five that count, in the order to read them. Among equals, earlier cards are used."""
    five = max(combinations(cards, min(5, len(cards))), key=strength)
    heights = [height(card) for card in five]
    ordered = sorted(five, key=lambda c: (heights.count(height(c)), height(c)), reverse=True)
    wheel = sorted(heights) == [2, 3, 4, 5, ACE_HIGH]
    return [*ordered[1:], ordered[0]] if wheel else ordered


def _ranks(value: HandStrength) -> list[int]:
    heights = [value >> shift & 15 for shift in range(16, -1, -4)]
    return [1 if each == ACE_HIGH else each for each in heights]


@cache
def hand_name(value: HandStrength) -> str:
    """A hand as it is announced: "two pair, kings and nines"."""
    first, second, *_ = _ranks(value)
    top, many, more = RANK_NAMES[first], plural(first), plural(second)
    return (
        f"{top} high",
        f"a pair of {many}",
        f"two pair, {many} and {more}",
        f"three {many}",
        f"a straight to the {top}",
        f"a flush, {top} high",
        f"a full house, {many} over {more}",
        f"four {many}",
        "a royal flush" if first == 1 else f"a straight flush to the {top}",
    )[category(value)]


def kicker(winner: HandStrength, loser: HandStrength) -> str:
    """The rank that parts two hands of the same name, or "" if their names do."""
    if hand_name(winner) != hand_name(loser):
        return ""
    pairs = zip(_ranks(winner), _ranks(loser), strict=True)
    return next((RANK_NAMES[own] for own, other in pairs if own != other), "")
