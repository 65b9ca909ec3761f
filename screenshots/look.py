"""Paints a position from bots' play: python -m screenshots.look GAME STEP OUT.png [options]"""

import argparse
from pathlib import Path

from cardtable.catalog import Catalog
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.simulation import level_chooser, play_out
from cardtable.testing.positions import NAMES
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.palette import Palette, Terminal
from cardtable.ui.draw.theme import load_theme
from screenshots.paint import paint

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("step", type=int)
    parser.add_argument("out", type=Path)
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--preset")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    entry = Catalog().find(args.game)
    players = seat_players(NAMES[: args.seats or entry.usual_seats(args.preset)])
    controller = Controller.deal(
        entry, new_setup(entry, players, preset=args.preset, seed=args.seed)
    )
    level = "easy" if entry.manifest.bots else "random"
    play_out(controller, [level_chooser(level, 0.1)] * controller.game.seats, args.step)
    viewer = Viewer(controller, [next(iter(controller.game.to_act()), 0)])
    viewer.update()
    width, height = map(int, args.size.split("x"))
    picture, palette = viewer.draw(width, height), Palette(load_theme("felt"), Terminal())
    paint([palette.segments(*row) for row in picture.cells(width, height)], args.out)
    print(picture.text())
