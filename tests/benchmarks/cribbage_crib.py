"""Our cribs against a published table: python -m tests.benchmarks.cribbage_crib

The figures are Michael Schell's (cribbageforum.com/SchellDiscard.htm), as several open cribbage
programs quote them. Each row starts at the pair: A-A to A-K, then 2-2 to 2-K, and so on.
"""

import statistics
from collections import Counter

from cardtable.games.cribbage.crib import PAIRS, by_ranks
from fitting.cribbage_discards import every_deal

OWN = """
5.38 4.23 4.52 5.43 5.45 3.85 3.85 3.80 3.40 3.42 3.65 3.42 3.41
5.72 7.00 4.52 5.45 3.93 3.81 3.66 3.71 3.55 3.84 3.58 3.52
5.94 4.91 5.97 3.81 3.58 3.92 3.78 3.57 3.90 3.59 3.67
5.63 6.48 3.85 3.72 3.83 3.72 3.59 3.88 3.59 3.60
8.79 6.63 6.01 5.48 5.43 6.66 7.00 6.63 6.66
5.76 4.98 4.63 5.13 3.17 3.41 3.23 3.13
5.92 6.53 4.04 3.23 3.53 3.23 3.26
5.45 4.72 3.80 3.52 3.19 3.16
5.16 4.29 3.97 2.99 3.06
4.76 4.61 3.31 2.84
5.33 4.81 3.96
4.79 3.46
4.58
"""
RIVALS = """
6.02 5.07 5.07 5.72 6.01 4.91 4.89 4.85 4.55 4.48 4.68 4.33 4.30
6.38 7.33 5.33 6.11 4.97 4.97 4.94 4.70 4.59 4.81 4.56 4.45
6.68 5.96 6.78 4.87 5.01 5.05 4.87 4.63 4.86 4.59 4.48
6.53 7.26 5.34 4.88 4.94 4.68 4.53 4.85 4.46 4.36
9.37 7.47 7.00 6.30 6.15 7.41 7.76 7.34 7.25
7.08 6.42 5.86 6.26 4.31 4.57 4.22 4.14
7.14 7.63 5.26 4.31 4.68 4.32 4.27
6.82 5.83 5.10 4.59 4.31 4.20
6.39 5.43 4.96 4.11 4.03
6.08 5.63 4.61 3.88
6.42 5.46 4.77
5.79 4.49
5.65
"""


def published(ours):
    return dict(zip(PAIRS, map(float, (OWN if ours else RIVALS).split()), strict=True))


def as_played(deals, ours):
    """For each two ranks, our average crib over the deals in which they are the best discard."""
    cribs = {pair: by_ranks(pair, (), ours) * (1 if ours else -1) for pair in PAIRS}
    points, chances = Counter(), Counter()
    for deal in deals:
        pair = deal.best(cribs)
        kept = tuple((deal.held - Counter(pair)).elements())
        points[pair] += deal.chance * by_ranks(pair, kept, ours)
        chances[pair] += deal.chance
    return {pair: points[pair] / chance for pair, chance in chances.items()}


def main():
    deals = list(every_deal())
    for whose, ours in (("your own crib", True), ("the rival's crib", False)):
        alone = {pair: by_ranks(pair, (), ours) for pair in PAIRS}
        for how, cribs in (("any cards kept", alone), ("as played", as_played(deals, ours))):
            gaps = [abs(worth - published(ours)[pair]) for pair, worth in cribs.items()]
            apart = f"{statistics.mean(gaps):.2f} apart on average, and {max(gaps):.2f} at most"
            print(f"To {whose}, {how}: {len(gaps)} pairs, {apart}. A-2 is {cribs[1, 2]:.2f}.")


if __name__ == "__main__":
    main()
