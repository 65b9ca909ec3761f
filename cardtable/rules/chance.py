"""Randomness that depends on the seed alone, on every version of Python."""

from __future__ import annotations

import hashlib
import struct
from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from cardtable.rules.deck import PACK, Card

_CODE = attrgetter("code")
_STANDARD, _STANDARD_BY_CODE = frozenset(PACK), tuple(sorted(PACK, key=_CODE))


def derive(seed: int, *purpose: object) -> int:
    """A 128-bit number for one purpose, which tells nothing of the seed."""
    text = ":".join(map(str, (seed, *purpose)))
    return int.from_bytes(hashlib.shake_256(text.encode()).digest(16), "big")


def shuffled(cards: Sequence[Card], seed: int, number: int) -> list[Card]:
    """Shuffle number `number`. The order that the cards arrive in makes no difference."""
    standard = len(cards) == len(PACK) and not _STANDARD.difference(cards)
    pack = _STANDARD_BY_CODE if standard else sorted(cards, key=_CODE)
    stream = hashlib.shake_256(f"{seed}:shuffle:{number}".encode()).digest(8 * len(pack))
    keys = struct.unpack(f">{len(pack)}Q", stream)
    return sorted(pack, key=partial(next, iter(keys)))  # each card in turn takes the next key


def stacked(order: list[Card], on_top: Sequence[Card]) -> list[Card]:
    """The order with these cards brought to the top, the first of them uppermost."""
    rest = list(order)
    for card in on_top:
        if card not in rest:
            raise StackError(card)
        rest.remove(card)
    return [*rest, *reversed(on_top)]


class StackError(ValueError):
    """A card asked for on top of the deck is not among those shuffled."""

    def __init__(self, card: Card) -> None:
        super().__init__(f"the first shuffle of this game does not hold that many {card.code}")


def fingerprint(seed: int, salt: str) -> str:
    """Commits to a seed without giving it away."""
    return hashlib.sha256(f"{salt}:{seed}".encode()).hexdigest()
