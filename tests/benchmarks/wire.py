"""What a host sends at 80×24 in true colour: python -m tests.benchmarks.wire [GAME ...]

One person plays each game against bots, at the usual seats and the normal pace. A move is any
seat's, or the table's, with every frame of its motion as on a host with time to spare. A cursor key
is Right, pressed three times at each of the person's turns. A win's confetti is not
counted with the move that wins. SSH adds about 50 bytes to each frame.
"""

import argparse
import statistics

from cardtable.host.screens.motion_budget import MotionBudget
from cardtable.host.terminal.painter import Painter
from cardtable.play.simulation import level_chooser, play_out
from cardtable.testing.hands import Hands
from tests.tables import catalog, deal

STEPS = 120
KEY_LIMIT, MOVE_LIMIT = 500, 3000


class Wire(Hands):
    """Counts the bytes of each picture."""

    def __init__(self, controller):
        super().__init__(controller, 0)
        self.painter, self.budget = Painter(), MotionBudget(self.moments)
        self.profile.adopt(pace="normal", auto_play=False)
        self.settle()

    def settle(self):
        """The bytes from now until nothing moves."""
        total, gap, moving = 0, 2.0, True
        while moving:
            self.wait(gap)
            moving = self.moments.next_frame(self.time, gap) and not self.moments.celebrating
            size = len(self.painter.changes(self.picture, self.profile.palette, 80, 24).encode())
            self.budget.note_frame(self.controller.step, size)
            total, gap = total + size, self.budget.frame_time
        return total


def measure(entry, seed):
    others = entry.usual_seats(None) - 1
    bots = entry.manifest.bots
    seats = ["Ann", *(["easy"] * others if bots else [f"P{n}" for n in range(others)])]
    screen = Wire(deal(entry.id, ",".join(seats), seed))
    controller, choose = screen.controller, level_chooser("easy" if bots else "random", 0.05)
    keys, moves = [], []
    while not controller.over and controller.step < STEPS:
        for _ in range(3 if screen.table_display.can_move else 0):
            screen.take_key("right")
            keys.append(screen.settle())
        play_out(controller, [choose] * controller.game.seats, controller.step + 1)
        moves.append(screen.settle())
    return [each for each in keys if each], moves


def summary(sizes, limit):
    if len(sizes) < 2:
        return " " * 34
    p95 = statistics.quantiles(sizes, n=20, method="inclusive")[-1]
    over = sum(each > limit for each in sizes) / len(sizes)
    return f"{statistics.mean(sizes):7.0f}{p95:8.0f}{max(sizes):9}{over:10.0%}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(
        f"{'bytes':18}" + "".join(f"{of:>7}     p95  largest over limit" for of in ("key", "move"))
    )
    every = [], []
    for entry in map(catalog().find, args.games) if args.games else catalog():
        keys, moves = measure(entry, args.seed)
        print(f"{entry.id:18}{summary(keys, KEY_LIMIT)} {summary(moves, MOVE_LIMIT)}", flush=True)
        every[0].extend(keys)
        every[1].extend(moves)
    print(f"{'all':18}{summary(every[0], KEY_LIMIT)} {summary(every[1], MOVE_LIMIT)}")


if __name__ == "__main__":
    main()
