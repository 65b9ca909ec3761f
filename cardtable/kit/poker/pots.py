"""Pots: cutting the chips put in into layers, and sharing each among its winners."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from cardtable.rules import Seat


class Pot(NamedTuple):
    """Chips, and the seats that have a claim on them."""

    chips: int
    seats: tuple[Seat, ...]


def layers(put_in: Sequence[int], levels: Iterable[int]) -> list[int]:
    """The chips between each of these rising levels and the one below it."""
    found, below = [], 0
    for level in levels:
        upto = sum(min(paid, level) for paid in put_in)
        found.append(upto - below)
        below = upto
    return found


def cut_pots(put_in: Sequence[int], live: Sequence[Seat], carried: int = 0) -> list[Pot]:
    """The main pot, which holds any `carried` chips, then each side pot."""
    levels = sorted({put_in[seat] for seat in live})
    if len(levels) == 1:
        return [Pot(sum(put_in) + carried, tuple(live))]
    chips = layers(put_in, [*levels[:-1], max(put_in)])
    chips[0] += carried
    return [
        Pot(amount, tuple([seat for seat in live if put_in[seat] >= level]))
        for amount, level in zip(chips, levels, strict=True)
    ]


def keep_winners(pot: Pot, strengths: Mapping[Seat, int]) -> Pot:
    """The pot with only its winners left in it."""
    best = max(strengths[seat] for seat in pot.seats)
    return Pot(pot.chips, tuple([seat for seat in pot.seats if strengths[seat] == best]))


def winnings(pots: Iterable[Pot], seats: int) -> list[int]:
    """Each seat's part of decided pots. Odd chips go one each to a pot's first seats."""
    won = [0] * seats
    for chips, winners in pots:
        each, odd = divmod(chips, len(winners))
        for place, seat in enumerate(winners):
            won[seat] += each + 1 if place < odd else each
    return won
