"""Games in progress, for tests of the core."""

import asyncio
from functools import cache
from pathlib import Path

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.simulation import level_chooser, play_out
from cardtable.ui.text.option_values import choices_of, limits_of

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"
RELEASED = DATA / "formats" / "1"

catalog = cache(Catalog)


def set_up(game="kings-corner", seats="Ann,easy", seed=1, **more):
    entry = catalog().find(game)
    return entry, new_setup(entry, seat_players(seats.split(",")), seed=seed, **more)


def deal(*args, saves=None, **more):
    return (saves.start if saves else Controller.deal)(*set_up(*args, **more))


def advance(controller, steps=10**6, level="easy"):
    """Bots play every seat, people's too, until the game has made this many steps."""
    play_out(controller, [level_chooser(level, 0.02)] * controller.game.seats, steps)
    return controller


def ended(seats, winners, game="kings-corner", changes=None, deck="", **fields):
    """An unsaved game that has been declared over, with these winners and fields."""
    controller = deal(game, seats, changes=changes, deck=deck)
    for name, value in fields.items():
        setattr(controller.game, name, value)
    controller.game.finish(winners)
    return controller


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.002)


def random_rules(entry, rng, extreme=False):
    """Valid house rules, and seats to suit. Either a third are changed, or all go to an end."""
    game = entry.manifest
    while True:
        changes = {}
        for key, info in entry.options.model_fields.items():
            low, high, step = limits_of(info)
            values = range(low, high + 1, step) if info.annotation is int else choices_of(info)
            if values and (extreme or rng.random() < 0.35):
                ends = extreme and info.annotation is int
                changes[key] = rng.choice((values[0], values[-1]) if ends else values)
        ends = (game.min_seats, game.max_seats)
        seats = rng.choice(ends) if extreme else rng.randint(*ends)
        try:
            entry.check_seats(entry.configure(None, changes), seats)
        except Problem:
            continue
        return seats, changes
