"""How often cards change size during a game: python -m tests.benchmarks.card_sizes [GAME…]

Bots play each game at its least, usual and most seats, and the first seat's screen is drawn after
every step in three windows. Sizes are the first letters of the middle's, the others' and one's own.
"""

import argparse

from cardtable.catalog import Catalog
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.simulation import level_chooser, play_out
from cardtable.testing.positions import NAMES
from cardtable.ui.display.viewer import Viewer

WINDOWS = ((80, 24), (120, 35), (200, 55))


def sizes_through(entry, seats, seed, steps, windows=WINDOWS):
    """For each window, the sizes that the cards took, with the step at which each began."""
    setup = new_setup(entry, seat_players(NAMES[:seats]), seed=seed)
    played = Controller.deal(entry, setup)
    level = "easy" if entry.manifest.bots else "random"
    play_out(played, [level_chooser(level, 0.02)] * played.game.seats, steps)
    shown = played.fork(0)
    viewers = {window: Viewer(shown, [0]) for window in windows}
    found = {window: [] for window in windows}
    for step in [None, *played.steps[1:]]:
        if step:
            shown.follow(step)
        for window, viewer in viewers.items():
            viewer.update()
            viewer.draw(*window)
            fitting, history = viewer.display.composition.fitting, found[window]
            if fitting.is_settled and (not history or history[-1][1] != fitting.sizes):
                history.append((shown.step, fitting.sizes))
    return found


def spelled(history):
    return " ".join(
        "".join("-SLH"[n] for n in sizes) + f"@{at}" * bool(at) for at, sizes in history
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--steps", type=int, default=200)
    parser.add_argument("--usual", action="store_true", help="only the usual number of seats")
    args = parser.parse_args()
    catalog = Catalog()
    played, changed = 0, dict.fromkeys(WINDOWS, 0)
    for entry in [catalog.find(name) for name in args.games] or catalog:
        usual, options = entry.usual_seats(), entry.configure()
        counts = range(entry.manifest.min_seats, entry.manifest.max_seats + 1)
        allowed = [seats for seats in counts if not entry.rules.unfit(options, seats)]
        for seats in [usual] if args.usual else sorted({min(allowed), usual, max(allowed)}):
            for seed in range(1, args.seeds + 1):
                found = sizes_through(entry, seats, seed, args.steps)
                played += 1
                for window, history in found.items():
                    changed[window] += len(history) > 1
                cells = "".join(f"{spelled(history):26}" for history in found.values())
                print(f"{entry.id:18}{seats:2}  {cells}".rstrip(), flush=True)
    for (width, height), count in changed.items():
        print(f"{width}×{height}: a size changed in {count} of {played} games")
