"""A hand as one integer, so that most questions about deadwood never reach the solver.

Each card has four bits for its number of copies, each suit 64 bits, and the hand's total value sits
on top. Cards are added and removed with + and -.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from cardtable.kit.melding import FACE_VALUES
from cardtable.kit.melds import solve
from cardtable.rules import PACK, Card

Packed = int

_VALUE_AT: Final = 256
BIT: Final = {card: 1 << 64 * (card.number // 13) + 4 * card.rank for card in PACK}
PACKED: Final = {card: bit | FACE_VALUES[card.rank] << _VALUE_AT for card, bit in BIT.items()}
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
    cards = hand & _CARDS * 3
    halves = cards + (cards >> 128)
    # Adding five to a rank's count carries into its top bit from three up.
    sets = (halves + (halves >> 64) + 5 * _RANKS) >> 3 & _RANKS
    return cards & (runs | runs << 4 | runs << 8 | sets * _EVERY_SUIT) * 3


def deadwood(hand: Packed) -> int:
    """The least deadwood."""
    return (hand >> _VALUE_AT) - melded(meldable(hand))[0]


@lru_cache(maxsize=1 << 15)
def melded(cards: int) -> tuple[int, Packed]:
    """The value of the best melds among `meldable` cards, and the cards in those melds."""
    held = [card for card, bit in BIT.items() if cards & bit * 3 for _ in range(cards // bit & 3)]
    used = pack(card for meld in solve(held).melds for card in meld)
    return used >> _VALUE_AT, used
