"""Big blinds won in 100 hands: python -m tests.benchmarks.holdem_match held-out --hands 4000

A rival is a level, a name in `rivals/holdem.py`, or a group: tuning, held-out or baselines. Stacks
are reset for every hand, and the bots start each sitting with no history. Every sitting is played
once from each seat with the same cards, and the luck of the board is taken out, all-ins included.
"""

import argparse
import time
from itertools import cycle
from random import Random
from statistics import mean

from cardtable.catalog import Catalog
from cardtable.kit.poker import pots, ranking
from cardtable.play.controller import Controller
from cardtable.play.setup import LEVELS, new_setup, seat_players
from cardtable.play.simulation import level_chooser
from cardtable.rules import TABLE, Move
from cardtable.rules.chance import derive
from tests.benchmarks.arena import interval
from tests.benchmarks.rivals.holdem import BASELINES, RIVALS
from tests.benchmarks.rivals.holdem_styles import HELD_OUT, TUNING

GROUPS = {"tuning": TUNING, "held-out": HELD_OUT, "baselines": BASELINES}


def chooser(name, effort=1.0):
    return level_chooser(name, effort) if name in LEVELS else RIVALS[name]


def sit_down(seats, seed, depth=100, changes=None):
    """A table whose blinds never rise."""
    entry = Catalog().find("holdem")
    changes = {"blinds_double_every": 0, "max_hands": 1000, **(changes or {})}
    changes |= {"big_blind": 20, "starting_chips": round(20 * depth)}
    setup = new_setup(entry, seat_players(["medium"] * seats), changes=changes, seed=seed)
    return Controller.deal(entry, setup)


def expected_winnings(game, board, rng):
    """What each seat would win on average if the hand were checked down from this board."""
    rest = [ranking.tally([c]) for c in (*game.stock, *game.burned, *game.board[len(board) :])]
    held = {seat: ranking.tally([*board, *game.hands[seat]]) for seat in game.live}
    contested, won = pots.cut_pots(game.put_in, game.live, game.carried), [0.0] * game.seats
    missing = 5 - len(board)
    if missing > 1:
        run_outs = []
        while len(run_outs) < 3 * game.pot / game.stakes().unit:
            rng.shuffle(rest)
            run_outs += map(sum, zip(*[iter(rest)] * missing, strict=False))
    else:
        run_outs = rest if missing else [0]
    for run_out in run_outs:
        strengths = {seat: ranking.rate(cards + run_out) for seat, cards in held.items()}
        for pot in contested:
            winners = pots.keep_winners(pot, strengths).seats
            for seat in winners:
                won[seat] += pot.chips / len(winners) / len(run_outs)
    return won


def finish_hand(controller, choosers):
    """Play to the end of the hand. Returns each seat's gain in big blinds, less its luck.

    Luck is what each street's cards add to a seat's equity in the pot, so it averages nothing.
    """
    game = controller.game
    luck, rng = [0.0] * game.seats, Random(derive(game.seed, "luck", game.step))
    while not game.awards:
        if seats := game.to_act():
            assert controller.submit(seats[0], choosers[seats[0]](controller, seats[0]).move)
            continue
        board = list(game.board)
        controller.time_up()
        if len(game.board) > len(board):
            before, after = (expected_winnings(game, each, rng) for each in (board, game.board))
            luck = [sofar + new - old for sofar, new, old in zip(luck, after, before, strict=True)]
    ends = zip(game.stacks, game.brought, luck, strict=True)
    return [(now - then - lucky) / game.stakes().unit for now, then, lucky in ends]


def deal_again(controller):
    """The next hand, with every stack as it was at the start."""
    game = controller.game
    game.stacks, game.exits = (game.options.starting_chips,) * game.seats, ((0, 0),) * game.seats
    controller._make(TABLE, Move("deal"), "")


def match(ours, theirs, args):
    """For each deal, our mean gain over the seats. `theirs` fill the other seats in turn."""
    results = []
    changes = dict(pair.split("=") for pair in args.set)
    for sitting in range(max(1, args.hands // args.seats // args.sitting)):
        by_seat = []
        for seat in range(args.seats):
            controller = sit_down(args.seats, derive(args.seed, sitting), args.depth, changes)
            others = cycle(theirs[sitting % len(theirs) :] + theirs[: sitting % len(theirs)])
            order = [ours, *(next(others) for _ in range(args.seats - 1))]
            choosers = order[-seat:] + order[:-seat]
            by_seat.append([])
            for _ in range(args.sitting):
                by_seat[-1].append(100 * finish_hand(controller, choosers)[seat])
                deal_again(controller)
        results += map(mean, zip(*by_seat, strict=True))
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="+")
    parser.add_argument("--first", default="hard")
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--sitting", type=int, default=100, help="hands before history is lost")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--depth", type=float, default=100, help="stacks, in big blinds")
    parser.add_argument("--mixed", action="store_true", help="seat the rivals at one table")
    parser.add_argument("--effort", type=float, default=1.0, help="scales the first's thinking")
    parser.add_argument("--seed", type=int, default=2026, help="tune on other seeds than this")
    parser.add_argument("--set", action="append", default=[])
    args = parser.parse_args()
    names = [name for each in args.rivals for name in GROUPS.get(each, [each])]
    first, times = chooser(args.first, args.effort), []

    def timed(controller, seat):
        started = time.process_time()
        choice = first(controller, seat)
        times.append(time.process_time() - started)
        return choice

    for table in [names] if args.mixed else [[name] for name in names]:
        times.clear()
        results = match(timed, [chooser(name) for name in table], args)
        line = "{:+.0f} ± {:.0f} big blinds in 100".format(*interval(results))
        line += f" over {len(results) * args.seats} hands; a decision takes"
        line += f" {1000 * mean(times):.1f} ms of CPU, at most {1000 * max(times):.0f}"
        print(f"{args.first} v {', '.join(table)}: {line}", flush=True)


if __name__ == "__main__":
    main()
