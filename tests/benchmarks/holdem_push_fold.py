"""Short stacks, heads-up, with no history: python -m tests.benchmarks.holdem_push_fold 5 10 15

Solves going all in or folding afresh by fictitious play, and asks `hard` about each of the 169
starting hands in both seats. A loss is in big blinds for every 100 hands dealt in that seat.
"""

import argparse
from random import Random

import numpy as np

from cardtable.games.holdem.bot import HoldemBot
from cardtable.kit.bots.poker.holdem.starting_hands import (
    KINDS,
    WAYS,
    all_in_equities,
    shape_of,
    ways_beside,
)
from cardtable.play.bots.sight import Sight
from tests.poker_tables import act, table

DEALT = np.array(WAYS) / 1326
BESIDE = np.array([ways_beside(kind) for kind in KINDS]) / 1225
LEAD = BESIDE * (2 * np.array([all_in_equities(kind) for kind in KINDS]) - 1)


def gains(depth, pushes, calls):
    """For each hand, what going all in gains over folding, and what calling does."""
    return 0.5 + BESIDE @ (1 - calls) + depth * LEAD @ calls, (BESIDE + depth * LEAD) @ pushes


def equilibrium(depth, rounds=4000):
    mixes = np.ones((2, len(KINDS)))
    for turn in range(rounds):
        mixes += ((np.array(gains(depth, *mixes)) > 0) - mixes) * 2 / (turn + 2)
    return mixes


def goes_all_in(kind, depth, seat):
    high, low, suited = shape_of(kind)
    first, second = ("23456789TJQKA"[height - 2] for height in (high, low))
    hands = [f"{first}S {second}{'S' if suited else 'H'}", "2C 3D"]
    game = table("holdem", [round(20 * depth)] * 2, hands[:: -1 if seat else 1], big_blind=20)
    if seat:
        act(game, f"raise {round(20 * depth)}")
    move = HoldemBot(Sight(seat, game.view(seat), None, ()), Random(0)).hard()
    assert move.verb == "fold" or game.costly(seat, move)
    return move.verb != "fold"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("depths", nargs="+", type=float)
    for depth in parser.parse_args().depths:
        mixes, parts = equilibrium(depth), []
        for seat, (mix, gain) in enumerate(zip(mixes, gains(depth, *mixes), strict=True)):
            ours = np.array([goes_all_in(kind, depth, seat) for kind in KINDS])
            loss = 100 * DEALT @ (np.maximum(gain, 0) - ours * gain)
            rates = f"{DEALT @ ours:.1%} (equilibrium {DEALT @ mix:.1%})"
            parts.append(f"{('pushes', 'calls')[seat]} {rates}, losing {loss:.3f}")
        print(f"{depth:g} big blinds: {'; '.join(parts)}")


if __name__ == "__main__":
    main()
