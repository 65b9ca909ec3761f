"""The meld solver's slowest 16-card hands: python -m tests.benchmarks.melds

For each kind of table it starts from hands built to be awkward, then changes a card at a time and
keeps whatever takes longer. Times are CPU time with no cache.
"""

import argparse
import statistics
import time
from random import Random

from cardtable.kit.rummy import solver
from cardtable.kit.rummy.melds import FACE_VALUES, Melding
from cardtable.rules import JOKER, PACK, cards, codes

LIMIT_MS = 20
VALUES = (20, *FACE_VALUES[1:])
TABLES = {
    "no wilds": Melding(),
    "any wilds": Melding(VALUES, 7),
    "any wilds, ace high": Melding(VALUES, 2, ace_high=True, all_wild=True),
    "one wild a meld": Melding(VALUES, 7, 1),
    "flushes": Melding(VALUES, 7, flushes=True),
    "flushes, one wild": Melding(VALUES, 7, 1, flushes=True),
}
AWKWARD = [
    "3C 4C 5C 6C 3D 4D 5D 6D 3H 4H 5H 6H 3S 4S 5S KS",
    "3C 3C 4C 4C 5C 5C 6C 6C 8C 8C 9C 9C 7C 7D KH JK",
    "5C 5D 5H 6C 6D 6H 8C 8D 7C 7D 7H 7S JK JK JK JK",
    "AC 3C 5C 9C JC KC AD 3D 5D 9D JD KD 7H 7S JK QH",
]


def milliseconds(hand, rules, repeats=1):
    def once():
        solver._solved.cache_clear()
        started = time.process_time()
        solver.solve(hand, rules)
        return 1000 * (time.process_time() - started)

    return min(once() for _ in range(repeats))


def climb(hand, pack, rules, steps, rng):
    slowest = milliseconds(hand, rules, 3)
    for _ in range(steps):
        other, card = list(hand), rng.choice(pack)
        other[rng.randrange(len(other))] = card
        possible = other.count(card) <= pack.count(card)
        if possible and milliseconds(other, rules) > slowest:
            slowest, hand = max((slowest, hand), (milliseconds(other, rules, 2), other))
    return milliseconds(hand, rules, 5), hand


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=300, help="changes tried from each start")
    steps, rng, worst = parser.parse_args().steps, Random(0), 0.0
    for name, rules in TABLES.items():
        pack = [*PACK, *PACK, *[JOKER] * (4 if rules.wild_rank else 0)]
        usual = statistics.median(milliseconds(rng.sample(pack, 16), rules) for _ in range(100))
        hands = [[c if c in pack else rng.choice(pack) for c in cards(text)] for text in AWKWARD]
        slowest, hand = max(climb(each, pack, rules, steps, rng) for each in hands)
        worst = max(worst, slowest)
        print(f"{name:20} median {usual:4.2f} ms, worst {slowest:5.2f} ms: {codes(sorted(hand))}")
    raise SystemExit(worst >= LIMIT_MS)


if __name__ == "__main__":
    main()
