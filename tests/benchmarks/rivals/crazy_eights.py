"""OpenSpiel's information-set search, seated at our table.

OpenSpiel's own Crazy Eights has other rules, so its `ISMCTSBot` and random-rollout evaluator run
unchanged over our imagined games, dressed as pyspiel states. Before each decision `hard` is timed
in the same seat, and the search gets that much CPU, or `hard`'s average so far if that is more.

Random rollouts draw far too often when drawing is free, which weakens the search. The harder test
is `--set free_draw=false`.
"""

import time
from random import Random
from types import SimpleNamespace

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from cardtable.games.crazy_eights.rules import DRAW, DRAW_ANYWAY, NAME_SUIT, PASS, PLAY
from cardtable.play.bots import Choice, bot_seed, decide
from cardtable.rules import codes

MOVES = [DRAW, DRAW_ANYWAY, PASS, *PLAY.values(), *(m for ms in NAME_SUIT.values() for m in ms)]
ACTIONS = {move: action for action, move in enumerate(MOVES)}
TYPE = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)
GAME = SimpleNamespace(get_type=lambda: TYPE)
EXPLORATION = 1.4


class State:
    """One round of an imagined game. Its stock is already in order, so it has no chance nodes."""

    def __init__(self, game, actions=()):
        self.game = game
        self.actions = list(actions)

    def get_game(self):
        return GAME

    def clone(self):
        return State(self.game.copy(), self.actions)

    def current_player(self):
        return self.game.turn

    def is_chance_node(self):
        return False

    def is_terminal(self):
        return self.game.interlude is not None

    def legal_actions(self, player=None):
        return [ACTIONS[move] for move in self.game.moves(self.game.turn)]

    def apply_action(self, action):
        self.actions.append(action)
        self.game.apply(self.game.turn, MOVES[action])

    def information_state_string(self):
        return f"{codes(sorted(self.game.hands[self.game.turn]))} {self.actions}"

    def returns(self):
        winners = self.game.lowest()
        return [(seat in winners) / len(winners) for seat in range(self.game.seats)]


class Search:
    """A chooser that keeps track of how long `hard` takes."""

    def __init__(self):
        self.spent = []

    def allowance(self, entry, sight, seed):
        started = time.process_time()
        decide(entry, sight, "hard", seed)
        self.spent.append(time.process_time() - started)
        return max(self.spent[-1], sum(self.spent) / len(self.spent))

    def __call__(self, controller, seat):
        sight = controller.sight(seat)
        if len(sight.moves) == 1:
            return Choice(sight.moves[0])
        seed = bot_seed(controller.game.seed, seat, controller.game.step)
        rng, numbers = Random(seed), np.random.RandomState(seed % 2**32)
        # numpy's choice() costs more than a move does, so the rollouts get Python's instead.
        rollouts = mcts.RandomRolloutEvaluator(random_state=rng)
        bot = ismcts.ISMCTSBot(GAME, rollouts, EXPLORATION, 10**9, random_state=numbers)
        root = State(sight.imagine(rng))
        seconds = self.allowance(controller.entry, controller.sight(seat), seed)
        deadline = time.process_time() + seconds

        def resample(state, player):
            if time.process_time() > deadline:
                raise TimeoutError  # the bot counts simulations, and has no clock of its own
            return State(sight.imagine(rng))

        bot.set_resampler(resample)
        try:
            bot.run_search(root)
        except TimeoutError:
            tried = bot.lookup_node(root).child_info
        best = max(tried, key=lambda a: (tried[a].visits, tried[a].return_sum), default=None)
        return Choice(sight.moves[0] if best is None else MOVES[best])


RIVALS = {"ismcts": Search()}
