"""Paints a position from bots' play: python -m screenshots.look GAME STEP OUT.png [options]"""

import argparse
from pathlib import Path
from typing import get_args

from cardtable.catalog import Catalog
from cardtable.play.controller import Controller
from cardtable.play.setup import YOU, new_setup, seat_players
from cardtable.play.simulation import MOST_STEPS, level_chooser, play_out
from cardtable.testing.positions import NAMES
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.palette import ColourDepth, Palette, Terminal
from cardtable.ui.draw.theme import load_theme
from screenshots.paint import DARK, LIGHT, paint


def step(text: str) -> int:
    """A number of steps, or "end"."""
    return MOST_STEPS if text == "end" else int(text)


def arguments() -> argparse.Namespace:
    """The command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("step", type=step, help='a number, or "end" for the finished game')
    parser.add_argument("out", type=Path)
    parser.add_argument("--size", default="80x24")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--preset")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bots", action="store_true", help="one person, at their next turn")
    parser.add_argument("--table", action="store_true", help="put the score sheet aside")
    parser.add_argument("--theme", default="felt")
    parser.add_argument("--depth", choices=get_args(ColourDepth), default="true")
    parser.add_argument("--ascii", dest="glyphs", action="store_const", const="ascii")
    parser.add_argument("--console", dest="glyphs", action="store_const", const="console")
    parser.add_argument("--light", action="store_true", help="on a terminal that is black on white")
    return parser.parse_args()


def viewer_of(args: argparse.Namespace) -> Viewer:
    """The game played as far as was asked, as the seat to act or the one person sees it."""
    entry = Catalog().find(args.game)
    count = args.seats or entry.usual_seats(args.preset)
    alone = args.bots and entry.manifest.bots
    players = seat_players([YOU, *["easy"] * (count - 1)] if alone else NAMES[:count])
    setup = new_setup(entry, players, preset=args.preset, seed=args.seed)
    controller = Controller.deal(entry, setup)
    game = controller.game
    choosers = [level_chooser("easy" if entry.manifest.bots else "random", 0.1)] * game.seats
    play_out(controller, choosers, args.step)
    while alone and not game.over and 0 not in game.to_act():
        play_out(controller, choosers, game.step + 1)
    viewer = Viewer(controller, [0 if alone else next(iter(game.to_act()), 0)])
    viewer.update()
    if args.table:
        viewer.toggle_sheet()
    return viewer


if __name__ == "__main__":
    args = arguments()
    width, height = map(int, args.size.split("x"))
    picture = viewer_of(args).draw(width, height)
    palette = Palette(load_theme(args.theme), Terminal(args.depth, args.glyphs or "unicode"))
    paint(palette.rows(picture, width, height), args.out, LIGHT if args.light else DARK)
    print(picture.text())
