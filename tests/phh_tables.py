"""Random hold'em tables, exported and read back by PokerKit."""

import warnings

from pokerkit import HandHistory

from cardtable.cli.export import steps_seen
from cardtable.games.holdem.exporter import export_hands
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import Amount
from tests.tables import catalog


def deal(names, seed=1, tags=None, **options):
    entry = catalog().find("holdem")
    setup = new_setup(entry, seat_players(names), changes=options, seed=seed, tags=tags)
    return Controller.deal(entry, setup)


def play_out(record, rng):
    """Mostly calls and small raises, so that hands reach every street and stacks grow uneven."""
    while not record.over:
        if not record.to_act():
            record.time_up()
            continue
        seat = record.to_act()[0]
        moves = record.legal(seat)
        weights = [6, *(0.05 if move.value == "cash out" else 2 for move in moves[1:])]
        move = rng.choices(moves, weights)[0]
        if isinstance(size := move.value, Amount):
            sizes = [rng.randint(size.low, size.high), *(chips for _, chips in size.marks)]
            move = move._replace(value=rng.choices(sizes, [1, 6, 4, 2, 1])[0])
        assert record.submit(seat, move)
    return record


def exported(record, seat=None):
    return list(HandHistory.loads_all(export_hands(steps_seen(record, seat))))


def replayed(history):
    """PokerKit's final stacks. Raises ValueError if it refuses an action."""
    with warnings.catch_warnings(action="ignore"):  # it warns of a fold that saves nothing
        *_, state = history
    return state.stacks
