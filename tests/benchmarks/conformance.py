"""The conformance suite at length: python -m tests.benchmarks.conformance [GAME ...]

Besides each preset, it tries random house rules at random seat counts.
"""

import argparse
import sys
from random import Random

from cardtable.catalog import Catalog
from cardtable.testing import QUICK, THOROUGH, Failure, check_table, tables
from tests.tables import random_rules


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--house-rules", type=int, default=10, help="random sets for each game")
    parser.add_argument("--quick", action="store_true", help="look less hard at each game")
    args = parser.parse_args()
    catalog, failed, played = Catalog(), 0, 0
    for entry in [catalog.find(name) for name in args.games] or catalog:
        rng = Random(args.seed)
        cases = [(preset, seats, {}) for preset, seats in tables(entry)]
        cases += [(None, *random_rules(entry, rng)) for _ in range(args.house_rules)]
        for seed, (preset, seats, changes) in enumerate(cases, args.seed):
            played += 1
            try:
                check_table(entry, preset, seats, QUICK if args.quick else THOROUGH, seed, changes)
            except Failure as failure:
                failed += 1
                print(failure, changes or "", flush=True)
    print(f"{played - failed} passed, {failed} failed")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
