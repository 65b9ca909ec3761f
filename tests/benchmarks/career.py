"""How far Back Room careers get: python -m tests.benchmarks.career hard random --careers 20

Every level manages its money as the hints do and never peeks, so only the poker differs.
"""

import argparse
import statistics
from collections import Counter
from random import Random

from cardtable.catalog import Catalog
from cardtable.games.back_room.rules import PEEK
from cardtable.play.bots import bot_for, bot_seed
from cardtable.play.bots.sight import Sight
from cardtable.rules import TABLE
from cardtable.rules.chance import derive
from cardtable.rules.moves import close


def career(entry, options, level, effort, seed, sittings):
    """Play one career, adding each sitting's room and gain in buy-ins to `sittings`."""
    game = entry.rules(options, 1, seed)
    game.start()
    while not game.over:
        if game.interlude:
            seat, move = TABLE, game.interlude.move
        else:
            seat, move = game.turn, choose(entry, game, level, effort)
        if move.verb == "leave":
            sittings.append((game.room, game.stacks[0] / game.here.buy_in - 1))
        game.apply(seat, move)
    return game


def choose(entry, game, level, effort):
    seat, seed = game.turn, bot_seed(game.seed, game.turn, game.step)
    if level == "random" and seat == 0 and game.phase == "hand":
        rng = Random(seed)
        return close(rng.choice([move for move in game.legal(0) if move != PEEK]), rng)
    # Poker bots work from the view alone, so the run is spared the cost of keeping a memory.
    bot = bot_for(entry, Sight(seat, game.view(seat), None, ()), seed, effort)
    return bot.choose("medium" if seat else level)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+", choices=("random", "easy", "medium", "hard"))
    parser.add_argument("--careers", type=int, default=20)
    parser.add_argument("--seed", type=int, default=2026, help="tune on other seeds than this")
    parser.add_argument("--preset")
    parser.add_argument("--effort", type=float, default=1.0, help="scales the player's thinking")
    args = parser.parse_args()
    entry = Catalog().find("back-room")
    options = entry.configure(args.preset)
    for level in args.levels:
        sittings = []
        seeds = [derive(args.seed, number) for number in range(args.careers)]
        games = [career(entry, options, level, args.effort, seed, sittings) for seed in seeds]
        cleared = Counter(room for game in games for room in range(game.cleared))
        middle = statistics.median(game.sittings for game in games)
        won = f"{cleared[4]} of {len(games)} careers won"
        print(f"back-room {level}: {won}, median {middle:g} sittings")
        for room in sorted({room for room, _ in sittings}):
            gains = [gain for where, gain in sittings if where == room]
            line = f"  room {room + 1}: cleared in {cleared[room]} careers; {len(gains)} sittings"
            print(f"{line}, {statistics.mean(gains):+.2f} buy-ins each", flush=True)


if __name__ == "__main__":
    main()
