"""Splits a hand into the plays that will empty it, and plays by that plan."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardtable.rules import Card, Seat

from .combinations import HEIGHT, TWOS, Combination, beats

Hand = int
"""A bit for each card, by its height."""
_Shape = tuple[int, int, int]


class Part(NamedTuple):
    made: Combination
    cards: Hand


def bits(cards: Iterable[Card]) -> Hand:
    return sum([1 << HEIGHT[card] for card in cards])


@lru_cache(maxsize=40_000)
def _split(counts: tuple[int, ...]) -> tuple[float, tuple[_Shape, ...]]:
    """The least burden of these counts of the top levels, and each part's level, width, length."""
    if not counts:
        return 0.0, ()
    if not counts[0]:
        return _split(counts[1:])
    low, options = TWOS + 1 - len(counts), [(counts[0], 1)]
    for width in (1, 2):
        reach = next((at for at, n in enumerate(counts[:-1]) if n < width), len(counts) - 1)
        options += [(width, length) for length in range(3, reach + 1)]
    found = []
    for width, length in options:
        cost, rest = _split((*(n - width for n in counts[:length]), *counts[length:]))
        found.append((cost + _burden(low, width, length), ((low, width, length), *rest)))
    return min(found)


def _burden(low: int, width: int, length: int) -> float:
    """About how many leads a part costs. Twos and bombs win leads instead."""
    if low == TWOS:
        return -1.0 * width
    if Combination(width, length, 0).is_bomb:
        return -0.8
    return (1.2 if width * length == 1 else 0.9) * (1 - ((low + length - 1) / 11) ** 2) - 0.1


def _counts(hand: Hand) -> tuple[int, ...]:
    return tuple([(hand >> at & 15).bit_count() for at in range(0, 52, 4)])


def burden(hand: Hand) -> float:
    """About how many leads it takes to go out."""
    return _split(_counts(hand))[0]


@lru_cache(maxsize=10_000)
def plan(hand: Hand) -> tuple[Part, ...]:
    """The hand's parts, lowest first. Runs take the low suits, leaving the high ones."""
    parts = []
    for low, width, length in sorted(_split(_counts(hand))[1], key=lambda shape: -shape[2]):
        cards = 0
        for level in range(low, low + length):
            cards |= _lowest(hand & 15 << 4 * level, width)
        hand ^= cards
        parts.append(Part(Combination(width, length, cards.bit_length() - 1), cards))
    return tuple(sorted(parts, key=lambda part: part.cards & -part.cards))


def _lowest(cards: Hand, count: int) -> Hand:
    rest = cards
    for _ in range(count):
        rest &= rest - 1
    return cards ^ rest


def lead(hand: Hand, fewest: int) -> Part:
    """The lowest part, unless a sure winner goes out next or a rival is down to one card."""
    parts = plan(hand)
    if len(parts) == 2 and parts[1].made.is_twos:
        return parts[1]
    if fewest == 1:
        return next((part for part in parts if part.cards.bit_count() > 1), parts[-1])
    return next((part for part in parts[:-1] if not part.made.is_bomb), parts[0])


@lru_cache(maxsize=20_000)
def answer(hand: Hand, last: Combination, bombs: str, urgent: bool) -> Part | None:
    """The lowest whole part that beats the last play, else the cheapest piece of a larger one."""
    parts = plan(hand)
    for part in parts:
        if beats(part.made, last, bombs) and (part.made.is_bomb or not part.made.is_twos):
            return part
    # A two is not worth spending on a low card while the hand is still long.
    spend = urgent or len(parts) <= 3 or last.top >= 32
    pieces = []
    for low in range(max(0, last.top // 4 - last.length + 1), TWOS + spend - last.length + 1):
        levels = [hand & 15 << 4 * level for level in range(low, low + last.length)]
        levels[-1] &= -2 << last.top if last.width == 1 else -1
        if min(map(int.bit_count, levels)) < last.width or (last.length > 1 and levels[-1] >> 48):
            continue
        cards = sum([_lowest(level, last.width) for level in levels])
        if (top := cards.bit_length() - 1) > last.top:
            pieces.append((burden(hand ^ cards), Part(last._replace(top=top), cards)))
    if not pieces:
        return None
    left, piece = min(pieces)
    return piece if urgent or piece.made.is_twos or left <= burden(hand) + 0.4 else None


def choose(rivals: Sequence[int], hand: Hand, last: Combination | None, bombs: str) -> Part | None:
    """A sound play, or None to pass. `rivals` are the sizes of the other hands."""
    fewest = min(rivals)
    return lead(hand, fewest) if last is None else answer(hand, last, bombs, fewest <= 2)


class Race(NamedTuple):
    """A hand in progress, with its seats numbered in the order of play."""

    hands: list[Hand]
    turn: Seat
    last: Combination | None
    owner: Seat
    passed: set[Seat]

    def points_for(self, me: Seat, bombs: str, locks: bool, play_on: bool) -> int:
        """Play on by plan, and count the rivals still holding cards when this seat goes out."""
        hands, seat, last, owner, passed = self
        seats = len(hands)
        while hands[me]:
            sizes = [hand.bit_count() for at, hand in enumerate(hands) if hand and at != seat]
            if seat == owner:
                last, passed = None, set()
            if hands[seat] and seat not in passed:
                if part := choose(sizes, hands[seat], last, bombs):
                    hands[seat] ^= part.cards
                    last, owner = part.made, seat
                    passed = passed if locks else set()
                    if not hands[seat] and seat != me and (len(sizes) == 1 or not play_on):
                        return 0
                else:
                    passed.add(seat)
            seat = (seat + 1) % seats
        return sum(map(bool, hands))
