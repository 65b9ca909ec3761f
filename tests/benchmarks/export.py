"""Exported hold'em hands, read back by PokerKit: python -m tests.benchmarks.export --tables 300

Each table draws every option by lot, and has short stacks so that all-ins are common. A hand agrees
if PokerKit ends it with our stacks. One that does not must show a known difference of rules, or the
run fails.
"""

import argparse
import copy
import sys
import warnings
from collections import Counter
from random import Random

from pokerkit import BetCollection, CompletionBettingOrRaisingTo
from pokerkit.notation import parse_action

from tests.phh_tables import deal, exported, play_out, replayed

AGREE, UNEXPLAINED = "the same stacks", "UNEXPLAINED"


def random_table(rng):
    big = rng.choice([2, 5, 10, 25])
    options = {
        "format": rng.choice(["tournament", "cash"]),
        "betting": rng.choice(["no_limit", "fixed_limit"]),
        "starting_chips": rng.choice([100, 301, 1000]),
        "big_blind": big,
        "small_blind": rng.choice([0, 0, rng.randint(1, big)]),
        "ante": rng.choice([0, rng.randint(1, big)]),
        "ante_from": rng.choice(["everyone", "big_blind"]),
        "dead_button": rng.random() < 0.5,
        "blinds_double_every": rng.choice([0, 5]),
        "max_raises": rng.choice([3, 4]),
        "max_hands": 12,
        "show_all": rng.random() < 0.5,
    }
    names = ["Ann", *["easy"] * rng.randint(1, 8)]
    return play_out(deal(names, rng.getrandbits(64), **options), rng)


def first_objection(history):
    """What PokerKit says of the first turn that it refuses, and its state just then."""
    waiting = list(history.actions)
    for state, action in history.state_actions:
        if action:
            waiting.pop(0)
        if state.actor_index is not None and waiting:
            try:
                parse_action(copy.deepcopy(state), waiting[0])
            except ValueError as error:
                return str(error), state
    return "", None


def difference(history):
    """`AGREE`, or the rule that parts the two, or `UNEXPLAINED`."""
    try:
        stacks = replayed(history)
    except ValueError:
        stacks = None
    if stacks == history.finishing_stacks:
        return AGREE
    blinds, count = history.blinds_or_straddles, len(history.players)
    big = 1 if blinds[1] else 0
    behind = history.starting_stacks[0 if count == 2 else big] - history.antes[big]
    if behind < blinds[big]:
        return "a short big blind must be called in full; PokerKit asks only for what was posted"
    objection, state = first_objection(history)
    if count == 2 and blinds[0] == blinds[1] and "not a valid player" in objection:
        return "heads-up with equal blinds, the button starts; in PokerKit the big blind does"
    if "all-in" in objection and "raise" in objection and has_all_in_raise(state):
        return "who may raise after a short all-in"
    if history.variant == "FT" and objection and has_all_in_raise(state):
        return "in fixed-limit, half a step counts as a raise; PokerKit counts any all-in"
    if objection.startswith("No more") and state.street_index:
        return "four raises after a bet; PokerKit's fixed-limit stops at three"
    if stacks and not objection:
        gaps = [
            ours - theirs for ours, theirs in zip(history.finishing_stacks, stacks, strict=True)
        ]
        if sum(gaps) == 0 and max(map(abs, gaps)) < count:
            return "odd chips go one each, pot by pot; PokerKit gives them to one player"
    return UNEXPLAINED


def has_all_in_raise(state):
    """Whether somebody has bet or raised all in during this round."""
    for operation in reversed(state.operations):
        if isinstance(operation, BetCollection):
            break
        raised = isinstance(operation, CompletionBettingOrRaisingTo)
        if raised and not state.stacks[operation.player_index]:
            return True
    return False


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    warnings.simplefilter("ignore")
    rng, found = Random(args.seed), Counter()
    for _ in range(args.tables):
        for history in exported(random_table(rng), 0):
            found[verdict := difference(history)] += 1
            if verdict == UNEXPLAINED:
                print(history.dumps())
    for verdict, count in found.most_common():
        print(f"{count:6,}  {verdict}")
    sys.exit(UNEXPLAINED in found)


if __name__ == "__main__":
    main()
