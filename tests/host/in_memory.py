"""Visitors to a card room that has no network, and a disk that can be made to refuse."""

import asyncio
import contextlib
import errno
import os
from pathlib import Path

import pyte
import pytest

from cardtable.host.room import command
from cardtable.host.room.card_room import Room
from cardtable.host.room.people import Person
from cardtable.host.room.table_options import options_at
from cardtable.host.room.visit import Visit
from cardtable.ui.draw.palette import Terminal


class FakeSession:
    """What is written to it goes to an emulated screen."""

    address, lag, size, backlogged = "here", 0.0, (80, 24), False

    def __init__(self):
        self.screen = pyte.Screen(*self.size)
        self.write = pyte.Stream(self.screen).feed

    async def see(self, text):
        await eventually(lambda: text in "\n".join(self.screen.display))


async def eventually(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


@contextlib.contextmanager
def disk_full(only=""):
    """With `only`, just for the whole files that have it in their paths."""
    write_text = Path.write_text

    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def write_some(path, *text, **how):
        return refuse() if only in str(path) else write_text(path, *text, **how)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "write_text", write_some)
        if not only:
            patch.setattr(os, "write", refuse)
        yield


def arrive(room, name, key=None):
    visit = Visit(room, FakeSession(), Person.with_key((key or name).encode()), name, Terminal())
    room.visits.add(visit)
    return visit


def guest(room, name, asked=""):
    visit = Visit(room, FakeSession(), Person.guest(), name, Terminal())
    room.visits.add(visit)
    command.follow(command.parse(asked), visit)
    return visit


def come(room, name, asked="", key=None):
    visit = arrive(room, name, key)
    if own := command.follow(command.parse(asked), visit):
        visit.run_own(own)
    return visit


def pair(room, first="ann", second="bob", request="duel"):
    one = come(room, first, f"play {request}")
    return one, come(room, second, f"join {one.table.booking.code}"), one.table


def play(live, count):
    for _ in range(count):
        controller = live.controller
        (seat,) = controller.game.to_act()
        live.submit(seat, controller.legal(seat)[0], controller.game.step)


def played(visit):
    return len(visit.live.controller.game.discard)


def leave(*visits):
    for visit in visits:
        visit.end(on_purpose=False)


def restart(room):
    leave(*room.visits)
    room.close()
    again = Room(room.folder, room.catalog, room.limits, room.workers)
    again.restore()
    return again


def copies(visit):
    saves = visit.profile.saves
    return [len(saves.read(path).game.discard) for path in saves.newest_first()]


def choose(visit, words):
    (option,) = (each for each in options_at(visit.table, visit) if each.words == words)
    option.do()


def seated(table):
    return [chair.level or chair.name for chair in table.booking.chairs]
