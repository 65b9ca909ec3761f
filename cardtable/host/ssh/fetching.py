"""`saves` and `save NAME`: a person's finished games, for `cardtable verify` at home."""

from __future__ import annotations

import asyncio
import contextlib
import shlex
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from cardtable.errors import Problem
from cardtable.host.room.card_room import Room
from cardtable.host.room.people import Person
from cardtable.host.terminal.channel import Channel
from cardtable.play.lineup import Lineup
from cardtable.play.save_format import journal
from cardtable.play.setup import Setup
from cardtable.play.steps import UNREADABLE
from cardtable.play.storage.saves import Saves

LATEST = "latest"
CHUNK = 32 * 1024
USAGE = "Write `saves`, or `save NAME > game.jsonl`. A guest adds --guest and their guest code."


class Fetch(NamedTuple):
    """With no `name`, it asks for the list."""

    name: str
    guest_code: str


def is_fetch(command: str) -> bool:
    """Whether this is for `parse_fetch`."""
    return command.split()[:1] in (["saves"], ["save"])


def parse_fetch(command: str) -> Fetch:
    """The request, or a Problem."""
    try:
        words = shlex.split(command[:1000].replace("--guest=", "--guest "))
    except ValueError:
        raise Problem(USAGE) from None
    match [word for word in words if word != "--plain"]:
        case ["saves"]:
            return Fetch("", "")
        case ["saves", "--guest", code] if code:
            return Fetch("", code)
        case ["save", name] if name:
            return Fetch(name, "")
        case ["save", name, "--guest", code] | ["save", "--guest", code, name] if name and code:
            return Fetch(name, code)
    raise Problem(USAGE)


class FinishedSaves:
    """Only these are handed out, since a save holds the seed and every hidden card."""

    def __init__(self, room: Room, person: Person, guest_code: str, address: str) -> None:
        if guest_code:
            person = room.look_up_guest(guest_code, address)
            room.sanctions.check_not("banned", person.id)
        elif person.code:
            raise Problem("You came with no key, so add --guest and your guest code.")
        self.person = person
        self._room = room
        self._paths = list(Saves(room.homes[person.id].saves, room.catalog).newest_first())

    def _finished(self) -> dict[Path, Setup]:
        found = {}
        for path in self._paths:
            with contextlib.suppress(Problem):
                setup, over = journal.peek(path)
                if over:
                    found[path] = setup
        return found

    def listing(self) -> str:
        """A line for each, the latest first, that starts with its name."""
        finished = self._finished()
        width = max((len(path.stem) for path in finished), default=0)
        lines = [f"{path.stem:<{width}}  {_names(path, setup)}" for path, setup in finished.items()]
        return "\n".join(lines) or "You have no finished game on this host."

    def path_of(self, name: str) -> Path:
        """A name is only ever compared with those in the person's folder."""
        for path in self._finished():
            if name in (path.stem, path.name, LATEST):
                return path
        if any(name in (path.stem, path.name) for path in self._paths):
            raise Problem("That game is not over, and its save would show the hidden cards.")
        raise Problem("You have no finished game of that name. `saves` lists them.")


def _names(path: Path, setup: Setup) -> str:
    """Who had the seats at the end. No step is parsed, since there may be many saves."""
    lineup = Lineup(setup.seats)
    with contextlib.suppress(Problem, *UNREADABLE):
        for line in journal.read(path)[1]:
            if line.opens_with(b"lineup"):
                lineup.add_line(line(), 0)
    return ", ".join(player.name for player in lineup.players)


class Download:
    """Takes a window's place, and sends a file as fast as the client takes it."""

    def __init__(
        self, channel: Channel, path: Path, arrived: Callable[[], Awaitable[None]]
    ) -> None:
        self._channel = channel
        self._path = path
        self._arrived = arrived
        self._closed = False

    async def run(self) -> None:
        """Until the client has it all, or the session ends."""
        try:
            with self._path.open(encoding="utf-8", newline="") as file:
                while not self._closed and (text := file.read(CHUNK)):
                    self._channel.write(text)
                    await asyncio.sleep(0)
                    while self._channel.backlogged and not self._closed:
                        await asyncio.sleep(0.02)
        except (OSError, UnicodeError):
            self._channel.hang_up("That save cannot be read.")
        if not self._closed:
            await self._arrived()

    def feed(self, text: str) -> None:
        """Keys mean nothing here."""

    def end_of_input(self) -> None:
        """A client that has nothing to send still wants its file."""

    def refresh(self) -> None:
        """Nothing is drawn."""

    def announce(self, text: str, *, lasting: bool = False) -> None:
        """A notice would spoil the file."""

    def close(self) -> None:
        """Stop."""
        self._closed = True
