"""Games as people run them: python -m tests.benchmarks.fresh_games [GAME ...] --seeds 5

Each game has a new process and an empty home, so nothing is cached. A person asks for the hint at
every decision, the bots think in a thread at full effort, and the save is read back and reviewed.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import NamedTuple

from cardtable.catalog import Catalog
from cardtable.home import Home
from cardtable.play.bots import Choice, bot_seed, decide
from cardtable.play.coach import decisions, grade
from cardtable.play.narration import Narrator
from cardtable.play.setup import LEVELS, new_setup, seat_players
from cardtable.play.simulation import play_out
from cardtable.play.storage.saves import Saves
from cardtable.rules.moves import close, find
from cardtable.ui.text.move_names import move_name, reason_for
from tests.benchmarks.conformance import random_rules

ROOT = Path(__file__).parents[2]
MODULE = "tests.benchmarks.fresh_games"
PERSON = 0
FOLLOW = 0.75
WARM_UP_STEPS = 60
PATIENCE = 900
STACK = 400
"""Well short of Python's 1,000 frames, so that a search fails here before it fails a player."""
UNFILLED = re.compile(r"@\d|\{\d|\[[a-z'|]+\]|Phrase\(")


class Fault(Exception):
    """A game went wrong, with no exception of its own or in another process."""


class Case(NamedTuple):
    """One game. `follow` is the share of the hints that the person takes."""

    game: str
    level: str
    seed: int
    follow: float = FOLLOW
    house_rules: bool = False

    def command(self):
        flags = f"--levels {self.level} --seed {self.seed} --seeds 1 --follow {self.follow}"
        return f"python -m {MODULE} {self.game} {flags}{' --house-rules' * self.house_rules}"


# In the game's own process


class Playthrough:
    """Plays one case in this process. `lines` gathers every step, hint and line of the review."""

    def __init__(self, case, saves, thread):
        self.case, self.saves, self.thread = case, saves, thread
        self.entry = entry = saves.catalog.find(case.game)
        self.rng = Random(case.seed)
        self.lines = []
        seats, changes = min(max(2, entry.usual_seats()), entry.manifest.max_seats), {}
        if case.house_rules:
            seats, changes = random_rules(entry, self.rng)
        rivals = [case.level if entry.manifest.bots else f"Guest {n}" for n in range(1, seats)]
        setup = new_setup(entry, seat_players(["Ann", *rivals]), changes=changes, seed=case.seed)
        self.controller = saves.start(entry, setup)

    def play(self, *steps):
        """To the end, or for this many steps."""
        person = self.person if self.entry.manifest.bots else self.at_random
        choosers = [self.bot if player.level else person for player in self.controller.players]
        play_out(self.controller, choosers, *steps)
        self.controller.close()

    def think(self, seat, level, explain=False):
        controller = self.controller
        seed = bot_seed(controller.setup.seed, seat, controller.game.step)
        question = (self.entry, controller.sight(seat), level, seed, 1.0, explain)
        return self.thread.submit(decide, *question).result()

    def bot(self, controller, seat):
        return self.think(seat, controller.players[seat].level)

    def at_random(self, controller, seat):
        return Choice(close(self.rng.choice(controller.legal(seat)), self.rng), self.rng.random())

    def person(self, controller, seat):
        """Of the hints not taken, half give way to any move and half to the rivals' level."""
        controller.note_hint(seat)
        hint = self.think(seat, "hard", explain=True)
        if hint.move is not None:
            sight = controller.sight(seat)
            self.advise(f"Hint at step {controller.game.step}", sight, hint.move, hint.reason)
        if self.rng.random() < self.case.follow:
            return hint
        if self.rng.random() < 0.5:
            return self.at_random(controller, seat)
        return self.think(seat, self.case.level)

    def advise(self, opening, sight, move, reason):
        say = Narrator(self.controller.names(), sight.seat)
        if not find(move, sight.view.legal(sight.seat)):
            raise Fault(f"{opening}: {move} is not legal")
        name = move_name(sight.view, say, move)
        reason = reason_for(name, say(reason))
        self.lines.append(f"{opening}: {name}. {reason}")
        if not reason or UNFILLED.search(self.lines[-1]):
            raise Fault(f"badly worded: {self.lines[-1]}")

    def read_back(self):
        (path,) = self.saves.newest_first()
        record, game = self.saves.read(path), self.controller.game
        if not game.over:
            raise Fault(f"not over after {game.step} steps")
        if (record.game.fields(), record.game.zones) != (game.fields(), game.zones):
            raise Fault("the save reads back as another position")
        self.lines += path.read_text(encoding="utf-8").splitlines()[1:]
        return record

    def review(self, record):
        say = Narrator(record.names(), PERSON)
        for decision in decisions(record, PERSON) if self.entry.manifest.bots else ():
            mistake = self.thread.submit(grade, self.entry, decision).result()
            if mistake and mistake.flagged:
                played = move_name(decision.sight.view, say, mistake.played)
                opening = f"Review of step {mistake.step}: {played}. Better by {mistake.cost}"
                self.advise(opening, decision.sight, mistake.best, mistake.reason)


def play_here(case, warm):
    """A case's lines. With `warm`, other games fill the caches first, one under other rules."""
    sys.setrecursionlimit(STACK)
    home = Home.default()
    catalog = Catalog(home)
    with ThreadPoolExecutor(1) as thread:
        for house_rules in (True, False) if warm else ():
            other = case._replace(seed=case.seed + 1, house_rules=house_rules)
            Playthrough(other, Saves(home.data / "others", catalog), thread).play(WARM_UP_STEPS)
        game = Playthrough(case, Saves(home.saves, catalog), thread)
        game.play()
        game.review(game.read_back())
    return game.lines


# In the process that starts them


def play_in_new_process(case, warm, patience):
    command = [sys.executable, "-m", MODULE, "--here", json.dumps(case), *["--warm"] * warm]
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {
            "CARDTABLE_HOME": home,
            "PYTHONHASHSEED": str(2 * case.seed % 2**31 + warm),
        }
        try:
            child = subprocess.run(
                command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=patience
            )
        except subprocess.TimeoutExpired:
            raise Fault(f"not over after {patience:.0f} s") from None
    if child.returncode or child.stderr:
        lines = child.stderr.strip().splitlines() or [f"exit status {child.returncode}"]
        places = [line.strip() for line in lines if line.startswith("  File")]
        raise Fault(", in ".join([lines[-1], *places[-1:]]))
    return json.loads(child.stdout)


def check(case, warm=False, patience=PATIENCE):
    """The lines of a case in a fresh process. With `warm`, a warm one must give the same."""
    lines = play_in_new_process(case, False, patience)
    if warm:
        for one, other in zip_longest(lines, play_in_new_process(case, True, patience)):
            if one != other:
                raise Fault(f"fresh, it gave {one!r:.200}; warm, {other!r:.200}")
    return lines


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--seeds", type=int, default=5, help="how many, for each game and level")
    parser.add_argument("--jobs", type=int, default=1, help="games at a time")
    parser.add_argument("--follow", type=float, default=FOLLOW, help="the share of hints taken")
    parser.add_argument("--house-rules", action="store_true", help="random rules and seat counts")
    parser.add_argument(
        "--warm", action="store_true", help="compare with a used process and another hash seed"
    )
    parser.add_argument("--patience", type=float, default=PATIENCE, help="seconds for a game")
    parser.add_argument("--here", type=json.loads, help=argparse.SUPPRESS)
    args = parser.parse_args(argv)
    if args.here:
        print(json.dumps(play_here(Case(*args.here), args.warm)))
        return False

    def attempt(case):
        started = time.perf_counter()
        try:
            lines = check(case, args.warm, args.patience)
        except Fault as fault:
            print(f"FAILED {case.command()}{' --warm' * args.warm}  # {fault}", flush=True)
            lines = None
        return lines, time.perf_counter() - started

    catalog, failed, played = Catalog(), 0, 0
    with ThreadPoolExecutor(args.jobs) as jobs:
        for entry in [catalog.find(name) for name in args.games] or catalog:
            cases = [
                Case(entry.id, level, seed, args.follow, args.house_rules)
                for seed in range(args.seed, args.seed + args.seeds)
                for level in (args.levels if entry.manifest.bots else args.levels[:1])
            ]
            games, times = zip(*jobs.map(attempt, cases), strict=True)
            played, failed = played + len(games), failed + games.count(None)
            openings = [line.partition(" ")[0] for lines in games for line in lines or ()]
            found = f"{openings.count('Hint')} hints, {openings.count('Review')} mistakes found"
            print(f"{entry.id}: {len(games)} played, {found}, {sum(times):.0f} s", flush=True)
    print(f"{played - failed} passed, {failed} failed")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
