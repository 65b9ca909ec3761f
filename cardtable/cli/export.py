"""`cardtable export`."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from io import TextIOWrapper

from cardtable import files
from cardtable.catalog import Catalog, Entry
from cardtable.errors import Problem
from cardtable.home import Home
from cardtable.kit.exporting import Exporter, SeenStep
from cardtable.play.controller import Controller
from cardtable.play.setup import BOOKING
from cardtable.play.storage.saved_games import own_seats
from cardtable.play.storage.saves import Saves
from cardtable.rules import Seat
from cardtable.rules.phrases import clean

EXAMPLES = """\
cardtable export path/to/save.jsonl > hands.phhs
cardtable export path/to/save.jsonl --player Ann   one of several people at a keyboard
"""


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", help="a save's path or name")
    about = "whose own cards to include, where several people shared the keyboard"
    parser.add_argument("--player", metavar="NAME", help=about)


def run(args: Namespace) -> int:
    home = Home.default()
    catalog = Catalog(home)
    saves = Saves(home.saves, catalog)
    record = saves.read(saves.find(args.save))
    exporter = find_exporter(record.entry, catalog)
    seat = _player_seat(record, args.player)
    try:
        text = exporter(steps_seen(record, seat))
    except ValueError as error:
        raise Problem(f"there is nothing to export: {clean(str(error))}") from None
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # it is a file for programs, whatever the locale
    print(text, end="")
    if seat is None and len(_own_names(record)) > 1:
        advice = "only cards that everyone saw are included; --player NAME adds one person's own"
        print(f"cardtable: {advice}", file=sys.stderr)
    return 0


def find_exporter(entry: Entry, catalog: Catalog) -> Exporter:
    """The `EXPORTER` in a game's folder."""
    if not _has_exporter(entry):
        able = " and ".join(each.name for each in catalog if _has_exporter(each))
        raise Problem(f"{entry.name} cannot be exported; only {able} can")
    exporter: Exporter | None = getattr(entry.module("exporter"), "EXPORTER", None)
    if exporter is None:
        raise Problem(f"{entry.folder / 'exporter.py'}: expected EXPORTER")
    return exporter


def _has_exporter(entry: Entry) -> bool:
    return (entry.folder / "exporter.py").is_file()


def _own_names(record: Controller) -> dict[Seat, str]:
    """The people whose save this is. A shared table's own save is none of theirs."""
    seats = [] if BOOKING in record.setup.tags else own_seats(record)
    return {seat: record.players[seat].name for seat in seats}


def _player_seat(record: Controller, typed: str | None) -> Seat | None:
    """Whose view to export. None is a spectator's."""
    own = _own_names(record)
    if typed is None:
        return next(iter(own)) if len(own) == 1 else None
    for seat, name in own.items():
        if files.fold(name) == files.fold(typed):
            return seat
    whose = f"it is {' and '.join(own.values())} who played it" if own else "leave out --player"
    raise Problem(f"this save does not belong to {clean(typed, 40)!r}; {whose}")


def steps_seen(record: Controller, seat: Seat | None) -> Iterator[SeenStep]:
    """Every step as a seat's last person saw it: as a spectator, while the seat was another's."""
    handovers = [each for each in record.lineup.changes if each.why in ("sits", "resigns")]
    players = list(record.setup.seats)
    holders = [*enumerate(players), *((each.seat, each.player) for each in handovers)]
    person = [player for at, player in holders if at == seat and player.level is None][-1:]
    replay = record.fork(0)
    for number, step in enumerate(record.steps):
        if number:
            replay.follow(step)
        while handovers and handovers[0].step <= number:
            change = handovers.pop(0)
            players[change.seat] = change.player
        view = replay.view(seat if seat is not None and players[seat] in person else None)
        yield SeenStep(step.seat, step.move, view, [player.name for player in players])
