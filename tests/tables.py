"""Games in progress, for tests of the core."""

import asyncio
from functools import cache

from cardtable.catalog import Catalog
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.simulation import level_chooser, play_out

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


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.002)
