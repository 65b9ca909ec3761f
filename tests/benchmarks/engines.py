"""Random moves a second, ours beside RLCard's and OpenSpiel's: python -m tests.benchmarks.engines

On every side a move is one decision by a player: list the legal moves, pick one at random, apply
it. In gin, a draw and a discard are two moves. Our table's own steps and OpenSpiel's chance nodes
are timed but not counted; RLCard's two scoring actions in a gin hand count in its favour.

Each peer is timed through its usual interface, and also by the fastest way found round it: RLCard's
game object skips encoding observations, and cloning skips OpenSpiel's costly new gin state.
The engines take turns in short bursts of CPU time, so that a busy machine slows them alike.
"""

import argparse
import time
from functools import partial
from random import Random

import pyspiel
import rlcard

from cardtable.catalog import Catalog
from cardtable.play.bots import search

BURSTS = 5


def ours(name, seats):
    entry = Catalog().find(name)
    options = entry.configure(None)

    def play(rng):
        game, moves = entry.rules(options, seats, rng.getrandbits(64)), 0

        def policy(game, seat):
            nonlocal moves
            moves += 1
            return search.random_move(game, seat, rng)

        game.start()
        while not game.over:
            search.advance(game, rng, policy)
        return moves

    return play


def open_spiel(name, *, cloning=False, **parameters):
    game = pyspiel.load_game(name, parameters)
    begin = game.new_initial_state().clone if cloning else game.new_initial_state

    def play(rng):
        state, moves = begin(), 0
        while not state.is_terminal():
            moves += not state.is_chance_node()
            # Chance outcomes are drawn evenly, which is the cheapest way to deal.
            actions = state.legal_actions()
            state.apply_action(actions[int(rng.random() * len(actions))])
        return moves

    return play


def rlcard_game(name, **config):
    game = rlcard.make(name, {"seed": 0, **config}).game
    legal = game.judge.get_legal_actions if name == "gin-rummy" else game.get_legal_actions

    def play(rng):
        game.init_game()
        moves = 0
        while not game.is_over():
            actions = legal()
            game.step(actions[int(rng.random() * len(actions))])
            moves += 1
        if name != "gin-rummy":  # gin's scoring is among its steps
            game.get_payoffs()
        return moves

    return play


def rlcard_env(name, **config):
    env = rlcard.make(name, {"seed": 0, **config})

    def play(rng):
        (state, _), moves = env.reset(), 0
        while not env.is_over():
            actions = list(state["legal_actions"])
            state, _ = env.step(actions[int(rng.random() * len(actions))])
            moves += 1
        env.get_payoffs()
        return moves

    return play


def both_rlcards(name, **config):
    ways = {"RLCard": rlcard_env, "RLCard's bare game": rlcard_game}
    return {label: partial(way, name, **config) for label, way in ways.items()}


CONTESTS = {
    ("gin-rummy", 2): {
        **both_rlcards("gin-rummy"),
        "OpenSpiel": partial(open_spiel, "gin_rummy"),
        "OpenSpiel cloning": partial(open_spiel, "gin_rummy", cloning=True),
    },
    ("holdem", 2): both_rlcards("no-limit-holdem", game_num_players=2),
    ("holdem", 6): both_rlcards("no-limit-holdem", game_num_players=6),
    ("crazy-eights", 4): {"OpenSpiel": partial(open_spiel, "crazy_eights", players=4)},
    ("kings-corner", 2): {},
}


def speeds(engines, seconds):
    rng = Random(0)
    moves, spent = dict.fromkeys(engines, 0), dict.fromkeys(engines, 0.0)
    for _ in range(BURSTS):
        for name, play in engines.items():
            started = time.process_time()
            while time.process_time() - started < seconds / BURSTS:
                moves[name] += play(rng)
            spent[name] += time.process_time() - started
    return {name: moves[name] / spent[name] for name in engines}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="only these games")
    parser.add_argument("--seconds", type=float, default=2.0, help="CPU time for each engine")
    args = parser.parse_args()
    for (game, seats), peers in CONTESTS.items():
        if args.games and game not in args.games:
            continue
        engines = {"ours": ours(game, seats)} | {name: make() for name, make in peers.items()}
        speeds(engines, args.seconds / 2)  # lets every side fill its caches
        found = speeds(engines, args.seconds)
        own = found.pop("ours")
        beside = "".join(f", {name} {n:,.0f} (ours {own / n:.2f}x)" for name, n in found.items())
        print(f"{game}, {seats} seats: ours {own:,.0f} moves a second{beside}", flush=True)


if __name__ == "__main__":
    main()
