"""Finds how readily a sound player parts with each two ranks: python -m fitting.cribbage_discards

Every six ranks that can be dealt are split for the most points in hand, plus or minus the crib.
The crib's worth depends on what the rival throws, so the two seats answer each other in turn until
their habits settle. Suits count only for his nob. It takes some ten seconds, uses no chance and no
published table, and prints the two tables in games/cribbage/crib.py.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from cardtable.rules import JACK, RANKS
from games.cribbage.crib import PAIRS, Habits, crib_against, ways
from games.cribbage.odds import Ranks, rank_points

ROUNDS = 8
FULL = (0, *[4] * 13)


class Deal(NamedTuple):
    """Six ranks, their chance, and the average hand that is kept when each two are thrown."""

    held: Counter[int]
    chance: float
    hands: dict[Ranks, float]

    def best(self, cribs: dict[Ranks, float]) -> Ranks:
        """The two to throw, if each pair's crib is worth so much to this seat."""
        return max((hand + cribs[pair], pair) for pair, hand in self.hands.items())[1]


def every_deal() -> Iterator[Deal]:
    """Each six ranks that a pack can give."""
    for six in combinations_with_replacement(RANKS, 6):
        held = Counter(six)
        if chance := math.prod(math.comb(4, n) for n in held.values()) / math.comb(52, 6):
            yield Deal(held, chance, {two: hand_mean(held, two) for two in combinations(six, 2)})


def hand_mean(held: Counter[int], thrown: Ranks) -> float:
    """What the other four ranks score, over the 46 starters."""
    kept = [*(held - Counter(thrown)).elements()]
    cuts = ((4 - held[rank], rank) for rank in RANKS if held[rank] < 4)
    points = sum(left * rank_points(tuple(sorted([*kept, rank]))) for left, rank in cuts)
    return points / 46 + kept.count(JACK) / 4


def answer(deals: list[Deal], rival: Habits, sign: int) -> Habits:
    """The best habits against a rival's, for the dealer if `sign` is 1 and the other seat if -1."""
    cribs = {pair: sign * crib_against(rival, pair) for pair in PAIRS}
    thrown = dict.fromkeys(PAIRS, 0.0)
    for deal in deals:
        thrown[deal.best(cribs)] += deal.chance
    return [100 * thrown[pair] * math.comb(52, 2) / ways(pair, FULL) for pair in PAIRS]


def main() -> None:
    """Print the dealer's habits and the other seat's."""
    deals = list(every_deal())
    dealer = pone = answer(deals, [100.0] * len(PAIRS), -1)
    for _ in range(ROUNDS):
        dealer = answer(deals, pone, 1)
        pone = answer(deals, dealer, -1)
    for name, habits in (("DEALER", dealer), ("PONE", pone)):
        print(f"{name}: Habits = (")
        for low in RANKS:
            row = (f"{n:.0f}," for pair, n in zip(PAIRS, habits, strict=True) if pair[0] == low)
            print("   ", *row)
        print(")  # fmt: skip")


if __name__ == "__main__":
    main()
