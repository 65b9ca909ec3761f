"""Plays hold'em's prices out: python -m tests.benchmarks.holdem_prices hard --positions 1000

At each of `hard`'s turns, heads-up, one other candidate is drawn by lot. If the review would flag
it, the hand is finished both ways with the same cards. Costs are in big blinds.
"""

import argparse
from collections import defaultdict
from itertools import count
from random import Random
from statistics import mean

from cardtable.play.bots import Choice, Sight, bot_for
from cardtable.play.coach.grading import grade_of
from cardtable.rules import TABLE
from cardtable.rules.chance import derive
from tests.benchmarks.arena import interval
from tests.benchmarks.holdem_match import GROUPS, chooser, deal_again, finish_hand, sit_down


class Branch:
    """Stands in for a controller over the rest of one hand, without replaying the whole game."""

    def __init__(self, controller):
        self.entry, self.game = controller.entry, controller.game.copy()
        self.histories = [controller.sight(seat).history for seat in range(self.game.seats)]

    def sight(self, seat):
        return Sight(seat, self.game.view(seat), None, self.histories[seat])

    def submit(self, seat, move):
        self.game.apply(seat, move)
        return True

    def time_up(self):
        self.game.apply(TABLE, self.game.interlude.move)


def played_out(controller, move, choosers):
    branch = Branch(controller)
    branch.submit(0, move)
    return finish_hand(branch, choosers)[0]


def sitting(controller, rival, effort, costs):
    """Play 50 hands, and add each flagged move's claimed and measured cost under its grade."""
    choosers, rng = [chooser("hard", effort), rival], Random(controller.game.seed)

    def testing(controller, seat):
        bot = bot_for(controller.entry, controller.sight(seat), 0, effort)
        best, *others = bot.weigh(bot.candidates())
        if others:
            other = rng.choice(others)
            price = best.value - other.value
            grade = grade_of(price, other.error, bot.blunder_price())
            if grade not in ("best", "good"):
                ends = [played_out(controller, each.move, choosers) for each in (best, other)]
                costs[grade].append((price / controller.game.stakes().unit, ends[0] - ends[1]))
        return Choice(best.move)

    for _ in range(50):
        finish_hand(controller, [testing, rival])
        deal_again(controller)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="+")
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=2026, help="tune on other seeds than this")
    parser.add_argument("--set", action="append", default=[])
    args = parser.parse_args()
    names = [name for each in args.rivals for name in GROUPS.get(each, [each])]
    changes, costs = dict(pair.split("=") for pair in args.set), defaultdict(list)
    for number in count():
        if sum(map(len, costs.values())) >= args.positions:
            break
        controller = sit_down(2, derive(args.seed, number), changes=changes)
        sitting(controller, chooser(names[number % len(names)], args.effort), args.effort, costs)
    costs["all"] = [pair for pairs in costs.values() for pair in pairs]
    for grade, pairs in costs.items():
        claimed, measured = zip(*pairs, strict=True)
        found = "{:.2f} ± {:.2f}".format(*interval(measured))
        print(f"{grade}: {len(pairs)} moves, claimed {mean(claimed):.2f}, measured {found}")


if __name__ == "__main__":
    main()
