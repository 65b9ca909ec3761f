"""A hand as one integer, so that most questions about deadwood never reach the solver.

Each card has four bits for its number of copies, each suit 64 bits, and the hand's total value sits
on top. Cards are added and removed with + and -.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from cardtable.kit.rummy.melds import FACE_VALUES
from cardtable.kit.rummy.solver import solve
from cardtable.rules import PACK, Card

Packed = int

_VALUE_AT: Final = 256
BIT: Final = {card: 1 << 64 * (card.number // 13) + 4 * card.rank for card in PACK}
PACKED: Final = {card: bit | FACE_VALUES[card.rank] << _VALUE_AT for card, bit in BIT.items()}
_AT: Final = {bit.bit_length() // 4: card for card, bit in BIT.items()}
_CARDS: Final = sum(BIT.values())
_RANKS: Final = _CARDS & (1 << 64) - 1
_EVERY_SUIT: Final = sum(1 << 64 * suit for suit in range(4))


def pack(cards: Iterable[Card]) -> Packed:
    """The cards as one integer."""
    return sum(map(PACKED.__getitem__, cards))


def meldable(hand: Packed) -> int:
    """The hand's bits for those of its cards that belong to some set or run."""
    held = (hand | hand >> 1) & _CARDS
    runs = held & held >> 4 & held >> 8
    return hand & (runs | runs << 4 | runs << 8 | _ranks_with(3, hand)) * 3


def deadwood(hand: Packed) -> int:
    """The least deadwood."""
    return (hand >> _VALUE_AT) - _melded(meldable(hand))[0]


@lru_cache(maxsize=1 << 15)
def _melded(cards: int) -> tuple[int, Packed]:
    """The value of the best melds among `meldable` cards, and the cards in those melds."""
    if cards & _CARDS * 2:
        used = pack(card for meld in solve(unpack(cards)).melds for card in meld)
    else:
        used = _best_of_one_pack(cards, _ranks_with(3, cards) & _RANKS)
    return used >> _VALUE_AT, used


def _best_of_one_pack(cards: int, ranks: int) -> Packed:
    """Try each way to make a set of each of these ranks. Of the rest, every run is melded."""
    if not ranks:
        runs = cards & cards >> 4 & cards >> 8
        return pack(unpack(runs | runs << 4 | runs << 8))
    rank = ranks & -ranks
    same = cards & rank * _EVERY_SUIT
    sets = [same, 0, *(same - BIT[card] for card in unpack(same) if same.bit_count() == 4)]
    return max(pack(unpack(one)) + _best_of_one_pack(cards - one, ranks - rank) for one in sets)


def in_melds(hand: Packed) -> Packed:
    """The cards of the best melds."""
    return _melded(meldable(hand))[1]


def size(cards: Packed) -> int:
    """How many cards there are."""
    return (cards & _CARDS).bit_count() + 2 * (cards & _CARDS * 2).bit_count()


def unpack(cards: Packed) -> list[Card]:
    """The cards again."""
    found, bits = [], cards & _CARDS * 3
    while bits:
        card = _AT[(bits.bit_length() - 1) // 4]
        found.append(card)
        bits -= BIT[card]
    return found


def wanted(hand: Packed) -> list[Card]:
    """The cards that would make a set or run with some two of these."""
    held = (hand | hand >> 1) & _CARDS
    runs = held << 4 & (held << 8 | held >> 4) | held >> 4 & held >> 8
    return unpack((runs | _ranks_with(2, hand)) & _CARDS)


def _ranks_with(least: int, hand: Packed) -> int:
    """Every card of each rank that the hand has so many of: its count then carries into 8."""
    cards = hand & _CARDS * 3
    halves = cards + (cards >> 128)
    return ((halves + (halves >> 64) + (8 - least) * _RANKS) >> 3 & _RANKS) * _EVERY_SUIT
