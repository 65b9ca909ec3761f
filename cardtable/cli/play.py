"""`cardtable play`."""

from __future__ import annotations

from argparse import SUPPRESS, ArgumentParser, Namespace

from cardtable.catalog import Entry
from cardtable.cli import flags, launch
from cardtable.errors import Problem
from cardtable.play import sharing
from cardtable.play.controller import Controller
from cardtable.play.request import requested_children, requested_seats
from cardtable.play.setup import Setup, new_setup, seat_players, usual_players
from cardtable.play.storage.daily import DAILY, start_daily
from cardtable.ui.display_flags import add_trainer
from cardtable.ui.profile import Profile

EXAMPLES = """\
cardtable play GAME --seats Ann,hard,easy
cardtable play GAME --seats Mum,Sam --children Sam
cardtable play GAME --preset NAME --set KEY=VALUE --pace fast
cardtable play GAME --seed 7 --deck "AS 10H"
cardtable play daily --seats Ann,Bob
"""


def arguments(parser: ArgumentParser) -> None:
    flags.add_game(parser, "a game, a share code, or `daily` for the game of the day")
    parser.add_argument("more", nargs="*", help=SUPPRESS)  # the rest of a name or a pasted line
    seats = "names, or random, easy, medium and hard for bots, with commas between"
    parser.add_argument("--seats", metavar="LIST", help=seats)
    children = "small children play: open hands, a small game, or a head start for those named"
    parser.add_argument("--children", metavar="NAMES", nargs="?", const="", help=children)
    flags.add_rules(parser)
    parser.add_argument("--deck", metavar="CARDS", default="", help="cards to deal first")
    parser.add_argument("--daily", action="store_true", help="today's deal of this game")
    add_trainer(parser)
    flags.add_display(parser)


def run(args: Namespace) -> int:
    profile = launch.local_profile(args)
    args.game = " ".join([args.game, *args.more])
    fixed = args.daily or args.game == "daily" or sharing.is_share_code(args.game)
    entry, setup = _fixed_deal(args, profile) if fixed else _own_deal(args, profile)
    if setup.deck:
        Controller.deal(entry, setup)  # a bad deck is named before a terminal is asked for
    launch.need_terminal(args)
    if args.seats:
        profile.household.note_deal(entry, setup)
    if DAILY in setup.tags:
        return launch.sit_at(profile, start_daily(profile.saves, entry, setup), args)
    return launch.sit_at(profile, profile.saves.start(entry, setup), args)


def _own_deal(args: Namespace, profile: Profile) -> tuple[Entry, Setup]:
    entry = profile.catalog.find(args.game)
    preset, changes = flags.chosen_rules(args, entry, profile.catalog)
    if args.seats is None:
        players = usual_players(entry, preset, profile.name)
    else:
        players = seat_players(requested_seats(args.seats))
    children = [] if args.children is None else requested_children(entry, players, args.children)
    return entry, new_setup(
        entry,
        players,
        preset=preset,
        changes=changes,
        seed=args.seed,
        deck=args.deck,
        keyboard=True,
        local=True,
        plain=launch.is_plain(args),
        children=children,
    )


def _fixed_deal(args: Namespace, profile: Profile) -> tuple[Entry, Setup]:
    own_rules = args.seed is not None or args.children is not None
    own_rules = own_rules or args.preset or args.set or args.deck
    catalog, day, plain = profile.catalog, sharing.today(), launch.is_plain(args)
    if sharing.is_share_code(args.game):
        if own_rules or args.seats:
            raise Problem("a share code brings its own seats, rules and seed")
        return sharing.read_share_code(args.game, catalog, profile.name, plain=plain)
    if own_rules:
        raise Problem("a daily deal brings its own rules and seed; only --seats can be chosen")
    entry = (
        sharing.game_of_the_day(catalog, day) if args.game == "daily" else catalog.find(args.game)
    )
    players = () if args.seats is None else seat_players(requested_seats(args.seats))
    return entry, sharing.daily_setup(entry, day, profile.name, players=players, plain=plain)
