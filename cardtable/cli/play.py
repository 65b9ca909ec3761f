"""`cardtable play`."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from cardtable.cli import flags, launch
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players, usual_players

EXAMPLES = """\
cardtable play GAME --seats Ann,hard,easy
cardtable play GAME --preset NAME --set KEY=VALUE --pace fast
cardtable play GAME --seed 7 --deck "AS 10H"
"""


def arguments(parser: ArgumentParser) -> None:
    flags.add_game(parser)
    seats = "names, or random, easy, medium and hard for bots, with commas between"
    parser.add_argument("--seats", metavar="LIST", help=seats)
    flags.add_rules(parser)
    parser.add_argument("--deck", metavar="CARDS", default="", help="cards to deal first")
    flags.add_display(parser)


def run(args: Namespace) -> int:
    profile = launch.local_profile(args)
    entry = profile.catalog.find(args.game)
    if args.seats is None:
        players = usual_players(entry, args.preset, profile.name)
    else:
        players = seat_players(args.seats.split(","))
    setup = new_setup(
        entry,
        players,
        preset=args.preset,
        changes=flags.changes(args),
        seed=args.seed,
        deck=args.deck,
        keyboard=True,
        local=True,
    )
    if args.deck:
        Controller.deal(entry, setup)  # a bad deck is named before anything else is asked for
    launch.need_terminal()
    controller = profile.saves.start(entry, setup)
    return launch.open_app(profile, lambda app: app.table(controller))
