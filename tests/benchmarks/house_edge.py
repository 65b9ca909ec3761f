"""Blackjack's house edge under `hard`: python -m tests.benchmarks.house_edge --rounds 2000000

It is found twice, and each must agree with the published figure: by summing the strategy's own
values over every deal, and by playing rounds through the rules.

The figures are for six packs, double after split, four hands, one card to a split ace and 3:2.
They are the Wizard of Odds calculator's (wizardofodds.com/games/blackjack/calculator), as quoted in
the documents of github.com/0xRowdy/tableside. Table 4 of
bj21.com/category/blackjack/pages/estimating-your-edge gives the first row as 0.54 - 0.14 = 0.40%.
"""

import argparse
import math
import sys
import time
from itertools import combinations_with_replacement

from cardtable.catalog import Catalog
from cardtable.games.blackjack.bot import worth_of
from cardtable.games.blackjack.strategy import strategy
from cardtable.games.blackjack.totals import natural_prize, pips
from cardtable.rules import TABLE, Move
from cardtable.rules.chance import derive

FRESH_SHOE = [
    ({}, 0.40622),
    ({"surrender": True}, 0.33361),
    ({"hit_soft_17": True}, 0.61873),
    ({"hit_soft_17": True, "surrender": True}, 0.53051),
]
CUT_CARD = 0.42622
LEEWAY = 0.01
"""The published strategy looks only at a hand's total. Ours sees its cards, and gains a little."""
BET = 10


def computed_edge(rules):
    """Per cent of the first bet, off the top of a shoe, where any two cards may double."""
    gain = 0.0
    for up in range(1, 11):
        odds = strategy(rules, up)
        shoe, size = odds.full, sum(odds.full)
        for low, high in combinations_with_replacement(range(1, 11), 2):
            ways = shoe[low] * (shoe[low] - 1 if low == high else 2 * shoe[high])
            chance = (4 if up == 10 else 1) / 13 * ways / (size * (size - 1))
            live = odds.live((low, high))
            if (low, high) == (1, 10):
                gain += chance * live * natural_prize(BET, rules) / BET
                continue
            verbs = ["hit", "stand", "double"] + ["split"] * (low == high)
            verbs += ["surrender"] * rules.surrender
            best = max(odds.worth(verb, (low, high)) for verb in verbs)
            gain += chance * (live * best - (1 - live))
    return -100 * gain


def best_play(game, known):
    """What `hard` plays, looked up once for each situation."""
    moves = game.legal(0)
    situation = (pips(game.house)[0], len(game.bets[0]), *sorted(pips(game.in_play())), *moves)
    if situation not in known:
        known[situation] = max(moves, key=lambda move: worth_of(game, move))
    return known[situation]


def played_edge(entry, rounds, seed):
    """Per cent of the first bet, and the half-width of its 95% interval."""
    rules = entry.configure(None, {"rounds": 200, "starting_chips": 10_000})
    gains, known = [], {}
    for number in range(max(2, rounds // rules.rounds)):
        game = entry.rules(rules, 1, derive(seed, number))
        game.start()
        while not game.over:
            if game.interlude:
                game.apply(TABLE, game.interlude.move)
            elif game.phase == "bet":
                game.apply(0, Move("bet", value=BET))
            else:
                game.apply(0, best_play(game, known))
        gains.append((game.chips[0] - rules.starting_chips) / BET / rules.rounds)
    mean = sum(gains) / len(gains)
    spread = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
    return -100 * mean, 196 * math.sqrt(spread / len(gains))


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2_000_000)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args(argv)
    entry, agreed = Catalog().find("blackjack"), True
    for changes, published in FRESH_SHOE:
        edge = computed_edge(entry.configure(None, changes))
        agreed &= abs(edge - published) <= LEEWAY
        print(
            f"computed, {' and '.join(changes) or 'house'}: {edge:.3f}%, published {published:.3f}%"
        )
    started = time.process_time()
    edge, error = played_edge(entry, args.rounds, args.seed)
    agreed &= abs(edge - CUT_CARD) <= error
    print(
        f"played, {args.rounds:,} rounds in {time.process_time() - started:.0f} s of CPU: "
        f"{edge:.2f}% ± {error:.2f}%, published {CUT_CARD:.2f}% with a cut card"
    )
    return 0 if agreed else 1


if __name__ == "__main__":
    sys.exit(main())
