"""What someone may write after `ssh host`. It is only ever parsed, never run."""

from __future__ import annotations

import argparse
import shlex
from argparse import Namespace
from typing import Any, NoReturn

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.host.room.visit import Visit
from cardtable.host.storage import codes
from cardtable.host.storage.booking import Booking, book
from cardtable.play.controller import Controller
from cardtable.play.live import PACES
from cardtable.play.request import requested_rules, requested_seats
from cardtable.play.setup import LEVELS, Level, new_setup, seat_players
from cardtable.rules.phrases import clean
from cardtable.ui.display_flags import add_display, add_trainer

LONGEST = 1000
VERBS = ("play", "make", "join", "watch")
USAGE = "This is a card room. It takes `play GAME`, `join CODE`, `watch CODE` or nothing."
HELP = f"""\
{USAGE}
  play GAME    set out a table for friends; bots fill the seats that stay empty
    --seats me,friend,hard   --preset NAME   --set KEY=VALUE   --public   --clock SECONDS
    --no-hints   --name FRIDAY (a standing table, which friends join by that name)
  make GAME    the same for later: it prints how to join, and the table stays while empty
  join CODE    sit at a table, or with a guest's code, come back as that guest
  watch CODE   see a table's public cards
  and with any of them: --plain   --ascii   --trainer   --theme NAME   --pace {"|".join(PACES)}
  with none of them, ssh needs two dashes first: ssh HOST -- --plain
To check a deal with `cardtable verify`, put one of these after `ssh HOST`:
  saves        list your finished games; a guest adds --guest CODE to both
  save NAME    print one, or with `latest` the last: save latest > game.jsonl"""
LONGEST_CLOCK = 3600
GUESSABLE = "Unlike a code, a name can be guessed by anyone who can reach this host."


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(f"{clean(message, 120)}; try `help`")


def _make_parser() -> _Parser:
    parser = _Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("words", nargs="*")
    for flag in ("--public", "--no-hints", "--help"):
        parser.add_argument(flag, action="store_true")
    for flag in ("--seats", "--name", "--preset", "--seed", "--deck"):
        parser.add_argument(flag)
    parser.add_argument("--set", action="append", default=[])
    parser.add_argument("--clock", type=int, default=0)
    add_display(parser)
    add_trainer(parser)
    parser.set_defaults(plain=False)
    return parser


_PARSER = _make_parser()


def parse(command: str) -> Namespace:
    """The request, with its `verb` and `subject`, or a Problem."""
    try:
        typed = shlex.split(command) if len(command) <= LONGEST else ["?"]
    except ValueError:
        raise Problem(USAGE) from None
    if typed and not typed[0].startswith("--") and typed[0] not in (*VERBS, "help"):
        raise Problem(USAGE)
    request = _PARSER.parse_intermixed_args(typed)
    verb, *rest = request.words or [""]
    request.verb, request.subject = "help" if request.help else verb, " ".join(rest)
    if request.verb not in ("", "help", *VERBS):
        raise Problem(USAGE)
    if request.verb in VERBS and not rest:
        raise Problem(f"Write it as `{verb} {'GAME' if verb in ('play', 'make') else 'CODE'}`.")
    if request.seed is not None or request.deck is not None:
        raise Problem("The host shuffles here: nobody may choose the seed or the deck.")
    if not 0 <= request.clock <= LONGEST_CLOCK:
        raise Problem(f"--clock takes from 1 to {LONGEST_CLOCK} seconds, or 0 for none.")
    return request


def follow(request: Namespace, visit: Visit) -> Controller | None:
    """Seat the visitor where they asked to be. A game with no seat for a friend is their own."""
    if request.verb == "play":
        return _play(request, visit)
    if request.verb:
        visit.join(request.subject, watch=request.verb == "watch")
    elif table := visit.interrupted():
        try:
            visit.sit(table)
        except Problem as problem:
            visit.profile.warnings.append(str(problem))
    return None


def make_ahead(request: Namespace, visit: Visit) -> list[str]:
    """Make a standing table without sitting at it, and say how to reach it."""
    entry, preset, changes = requested_game(request, visit)
    booking = book(entry, _levels(request, entry, preset), preset, changes)
    visit.reserve(_with_terms(booking, request, visit))
    lines = [
        f"Table {booking.code} is set out for {entry.name}. {booking.terms(entry)}.",
        f"Everyone joins with: {visit.join_line(booking.code)}",
        how_long_it_stands(booking, visit),
    ]
    if visit.guest_code:
        lines.append(f"You are a guest. To run it, join with your guest code, {visit.guest_code}.")
    return lines


def how_long_it_stands(booking: Booking, visit: Visit) -> str:
    """What the maker of a standing table should know."""
    kept = f"It stays until it is unused for {visit.limits.standing_days:g} days."
    return f"{kept} {GUESSABLE}" if codes.is_name(booking.code) else kept


def requested_game(request: Namespace, visit: Visit) -> tuple[Entry, str, dict[str, Any]]:
    """The game that a request names, its preset, and the changes to that."""
    try:
        entry = visit.profile.catalog.find(request.subject)
    except Problem as problem:
        raise Problem(str(problem).replace("`cardtable list`", "the menu")) from None
    rule_book = visit.profile.rule_book
    return entry, *requested_rules(entry, request.preset, request.set, rule_book, local=False)


def _levels(request: Namespace, entry: Entry, preset: str) -> list[Level | None]:
    seats = requested_seats(request.seats) if request.seats else [""] * entry.usual_seats(preset)
    levels = [who if who in LEVELS else None for who in map(str.lower, seats)]
    if None not in levels:
        raise Problem("Keep a seat for yourself, as in --seats me,hard.")
    return levels


def _with_terms(booking: Booking, request: Namespace, visit: Visit) -> Booking:
    booking.public, booking.clock = request.public, request.clock
    booking.pace, booking.hints = visit.profile.settings.pace, not request.no_hints
    if request.name is not None:
        booking.code, booking.standing = codes.table_name(request.name), True
    return booking


def _play(request: Namespace, visit: Visit) -> Controller | None:
    entry, preset, changes = requested_game(request, visit)
    levels = _levels(request, entry, preset)
    shared = request.public or request.clock or request.no_hints or request.name is not None
    if levels.count(None) == 1 and not shared:
        players = seat_players([level or visit.name for level in levels])
        setup = new_setup(entry, players, preset=preset, changes=changes, plain=visit.plain)
        return visit.profile.saves.start(entry, setup)
    visit.set_out(_with_terms(book(entry, levels, preset, changes), request, visit))
    return None
