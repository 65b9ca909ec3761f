"""What cards make in Thirteen, and what beats what."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, product
from typing import NamedTuple

from cardtable.rules import BACK, PACK, Card

HEIGHT = {card: (card.rank - 3) % 13 * 4 + "SCDH".index(card.suit) for card in PACK} | {BACK: -1}
"""From 0 for the three of spades to 51 for the two of hearts. A quarter of it is the level."""
TWOS = 12
INSTANT_WINS = (
    "four twos",
    "every rank from 3 to ace",
    "a run of 5 pairs",
    "six pairs",
    "four triples",
)
_SETS = ("", "single", "pair", "triple", "quad")
_LADDER = {(2, 3): 1, (4, 1): 2, (2, 4): 3, (2, 5): 4}
_CHOPS = {1: ((2, 3), (4, 1)), 2: ((2, 4),), 3: ((2, 5),)}


class Combination(NamedTuple):
    """So many cards of each of so many ranks in a row, and the height of the top card."""

    width: int
    length: int
    top: int

    @property
    def name(self) -> str:
        if self.length == 1:
            return _SETS[self.width]
        return f"run of {self.length} pairs" if self.width == 2 else f"run of {self.length}"

    @property
    def is_twos(self) -> bool:
        return self.length == 1 and self.width < 4 and self.top // 4 == TWOS

    @property
    def is_bomb(self) -> bool:
        return self[:2] in _LADDER


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=HEIGHT.__getitem__))


def combination(cards: Sequence[Card], twos_in_runs: bool = True) -> Combination | None:
    """What these cards make together, if anything."""
    heights = [HEIGHT[card] for card in cards]
    levels = Counter([height // 4 for height in heights])
    if len(set(levels.values())) != 1 or max(levels) - min(levels) != len(levels) - 1:
        return None
    made = Combination(len(cards) // len(levels), len(levels), max(heights))
    fits = made.length >= 3 and made.width <= 2 and max(levels) <= _end(made.width, twos_in_runs)
    return made if made.length == 1 or fits else None


def beats(new: Combination, old: Combination, bombs: str) -> bool:
    if new.width == old.width and new.length == old.length:
        return new.top > old.top
    if bombs == "off" or not new.is_bomb:
        return False
    if bombs == "standard":
        return old.is_twos and new[:2] in _CHOPS[old.width]
    needed = (1, 2, 4)[old.width - 1] if old.is_twos else _LADDER.get(old[:2], 9) + 1
    return _LADDER[new[:2]] >= needed


def plays(
    hand: Iterable[Card], twos_in_runs: bool, last: Combination | None, bombs: str
) -> Iterator[tuple[Card, ...]]:
    """Every combination in a hand that beats the last, each from low to high, singles first."""
    levels: list[list[Card]] = [[] for _ in range(TWOS + 1)]
    for card in in_order(hand):
        levels[HEIGHT[card] // 4].append(card)
    for width in range(1, 5):
        sets = [list(combinations(level, width)) for level in levels]
        for low in range(TWOS + 1):
            for high in range(low, TWOS + 1):
                length = high - low + 1
                if not sets[high] or (
                    length > 1 and (width > 2 or high > _end(width, twos_in_runs))
                ):
                    break
                for top in sets[high] if length != 2 else ():
                    if last is None or beats(
                        Combination(width, length, HEIGHT[top[-1]]), last, bombs
                    ):
                        yield from ((*chain(*rest), *top) for rest in product(*sets[low:high]))


def instant_win(hand: Iterable[Card], rule: str) -> int | None:
    """The first of `INSTANT_WINS` that this hand makes under the rule."""
    held = Counter(HEIGHT[card] // 4 for card in hand)
    made = (
        held[TWOS] == 4,
        all(held[level] for level in range(TWOS)),
        any(all(held[low + step] >= 2 for step in range(5)) for low in range(TWOS - 4)),
        sum(count // 2 for count in held.values()) >= 6,
        sum(count >= 3 for count in held.values()) >= 4,
    )[: {"off": 0, "basic": 2, "full": 5}[rule]]
    return made.index(True) if any(made) else None


def _end(width: int, twos_in_runs: bool) -> int:
    """The highest level that a run may reach."""
    return TWOS if twos_in_runs and width == 1 else TWOS - 1
