"""The general bot at Hearts, against a short heuristic: python -m tests.benchmarks.general_bot"""

import argparse
import statistics

from cardtable.catalog import read_entry
from cardtable.kit import tricks
from cardtable.play.bots import Choice
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.simulation import level_chooser, play_out
from cardtable.rules import Move
from tests.tables import DATA

HEARTS = read_entry(DATA / "games" / "trial_hearts")


def heuristic(controller, seat):
    """Lead low, duck as high as possible, and throw the costliest card when void."""
    view, cost = controller.view(seat), HEARTS.module("rules").cost
    trick = tricks.trick_cards(view.trick, view.leader)
    cards = sorted((move.card for move in view.legal(seat)), key=tricks.aces_high)
    if trick and cards[0].suit != trick[0].suit:
        chosen = max(reversed(cards), key=cost)
    else:
        under = [card for card in cards if trick and tricks.winning([*trick, card]) is not card]
        chosen = under[-1] if under else min(cards, key=lambda card: cost(card) > 1)
    return Choice(Move("play", (chosen,)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--deals", type=int, default=4, help="hands in a game")
    parser.add_argument("--level", default="hard")
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    points, wins = [], []
    for number in range(args.games):
        seat, players = number % 4, seat_players(["A", "B", "C", "D"])
        changes = {"deals": args.deals}
        setup = new_setup(HEARTS, players, changes=changes, seed=args.seed + number)
        controller = Controller.deal(HEARTS, setup)
        bot = level_chooser(args.level)
        play_out(controller, [bot if each == seat else heuristic for each in range(4)])
        game = controller.game
        points.append(game.totals[seat] / args.deals)
        wins.append(100 / len(game.winners) if seat in game.winners else 0)
    for name, values in (("points a hand (6.5 is level)", points), ("% of wins", wins)):
        error = 1.96 * statistics.stdev(values) / len(values) ** 0.5
        print(f"{statistics.mean(values):.1f} ± {error:.1f} {name}")


if __name__ == "__main__":
    main()
