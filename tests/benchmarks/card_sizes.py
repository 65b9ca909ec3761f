"""How steady the table is during a game: python -m tests.benchmarks.card_sizes [GAME…]

Bots play each game at its least, usual and most seats, and the first seat's screen is drawn after
every step in four windows. Sizes are the first letters of the middle's, the others' and one's own.
After them, "~3@9" means that seats moved three times from step 9, and "!" a table that was cut off.
"""

import argparse
from collections import Counter
from dataclasses import dataclass, field

from cardtable.catalog import Catalog
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.simulation import level_chooser, play_out
from cardtable.testing.positions import NAMES
from cardtable.ui.display.viewer import Viewer

WINDOWS = ((80, 24), (120, 35), (200, 55))


def has_moved(was, now):
    """A seat may grow about its plate, so it has moved only if its centre or both ends have."""
    across = abs(2 * (was.x - now.x) + was.width - now.width) > 1
    return across or (was.y != now.y and was.y + was.height != now.y + now.height)


@dataclass
class History:
    """One window's sizes, with the step at which each began, and the steps at which it failed."""

    sizes: list = field(default_factory=list)
    moved: list = field(default_factory=list)
    cut_off: list = field(default_factory=list)
    plates: dict = field(default_factory=dict)

    def note(self, step, display, screen):
        fitting = display.composition.fitting
        if not fitting.is_settled:
            return
        if not self.sizes or self.sizes[-1][1] != fitting.sizes:
            self.sizes.append((step, fitting.sizes))
        seats = (spot for spot in screen.spots if spot.name.startswith("seat."))
        plates = {spot: screen.spots[spot] for spot in seats}
        if any(has_moved(self.plates.get(spot, rect), rect) for spot, rect in plates.items()):
            self.moved.append(step)
        if display.cut_off:
            self.cut_off.append(step)
        self.plates = plates


def histories(entry, seats, seed, steps, windows=WINDOWS):
    """What happened in each window in the first so many steps of a game."""
    setup = new_setup(entry, seat_players(NAMES[:seats]), seed=seed)
    played = Controller.deal(entry, setup)
    level = "easy" if entry.manifest.bots else "random"
    play_out(played, [level_chooser(level, 0.02)] * played.game.seats, steps)
    shown = played.fork(0)
    viewers = {window: Viewer(shown, [0]) for window in windows}
    found = {window: History() for window in windows}
    for step in [None, *played.steps[1:]]:
        if step:
            shown.follow(step)
        for window, viewer in viewers.items():
            viewer.update()
            screen = viewer.draw(*window)
            if not (shown.over or viewer.sheet_due):  # the table makes way for a score sheet
                found[window].note(shown.step, viewer.display, screen)
    return found


def sizes_through(entry, seats, seed, steps, windows=WINDOWS):
    """For each window, the sizes that the cards took, with the step at which each began."""
    found = histories(entry, seats, seed, steps, windows)
    return {window: history.sizes for window, history in found.items()}


def spelled(history):
    sizes = ("".join("-SLH"[n] for n in each) + f"@{at}" * bool(at) for at, each in history.sizes)
    moved = f" ~{len(history.moved)}@{history.moved[0]}" if history.moved else ""
    return " ".join(sizes) + moved + (" !" if history.cut_off else "")


def window(text):
    return tuple(map(int, text.split("x")))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--steps", type=int, default=200)
    parser.add_argument("--usual", action="store_true", help="only the usual number of seats")
    parser.add_argument("--windows", type=window, nargs="+", default=sorted([*WINDOWS, (100, 30)]))
    args = parser.parse_args()
    catalog = Catalog()
    played, changed, moved = 0, Counter(), Counter()
    for entry in [catalog.find(name) for name in args.games] or catalog:
        usual, options = entry.usual_seats(), entry.configure()
        counts = range(entry.manifest.min_seats, entry.manifest.max_seats + 1)
        allowed = [seats for seats in counts if not entry.rules.unfit(options, seats)]
        for seats in [usual] if args.usual else sorted({min(allowed), usual, max(allowed)}):
            for seed in range(1, args.seeds + 1):
                found = histories(entry, seats, seed, args.steps, args.windows)
                played += 1
                changed.update(size for size, history in found.items() if history.sizes[1:])
                moved.update(size for size, history in found.items() if history.moved)
                cells = "".join(f"{spelled(history):26}" for history in found.values())
                print(f"{entry.id:18}{seats:2}  {cells}".rstrip(), flush=True)
    for size in args.windows:
        counts = (
            f"a size changed in {changed[size]} of {played} games, a plate moved in {moved[size]}"
        )
        print("{}×{}: {}".format(*size, counts))
