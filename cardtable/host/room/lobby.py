"""Who is in the card room and what they are doing, and the chat that is for all of them."""

from __future__ import annotations

import asyncio
import contextvars
from collections import deque
from collections.abc import Callable, Collection
from itertools import count, islice
from typing import NamedTuple, Protocol

from cardtable.errors import Problem
from cardtable.host.limits import Limits
from cardtable.host.room.lookalikes import shapes
from cardtable.host.room.people import Person
from cardtable.host.room.remarks import CHAT_KEPT, Remark, chat_line
from cardtable.host.room.shared_table import SharedTable
from cardtable.play.live import LiveTable
from cardtable.play.setup import NAME_LIMIT
from cardtable.rules.phrases import clean

FREE = "free"
LOOK_EVERY = 0.5
TOLD_AT_ONCE, TELL_EVERY = 5, 0.1
"""So many watchers hear of a change, this often, so that a full lobby holds up nobody's game."""


class Member(Protocol):
    """What the lobby needs of a connected window."""

    person: Person
    table: SharedTable | None

    @property
    def name(self) -> str: ...
    @property
    def live(self) -> LiveTable | None: ...
    def count_chat_line(self) -> None: ...


class Presence(NamedTuple):
    """Someone who is connected. No two have the same `name`, and `doing` never holds a code."""

    person: str
    name: str
    doing: str


def _doing(member: Member) -> str:
    table = member.table
    if table is None:
        return f"playing {member.live.controller.entry.name}" if member.live else FREE
    if table.seat_of(member.person.id) is None:
        return f"watching {table.entry.name}"
    return f"{'playing' if table.booking.save else 'waiting at'} {table.entry.name}"


class Lobby:
    """It looks round the room only while it has watchers, so an arrival itself costs nothing."""

    def __init__(self, members: Collection[Member], limits: Limits) -> None:
        self.chat: deque[Remark] = deque(maxlen=CHAT_KEPT)
        self.people: list[Presence] = []
        """As of the last look, the latest to come last."""
        self._members = members
        self._limits = limits
        self._names: dict[tuple[str, str], str] = {}
        """What is listed for each person and the name that they go by."""
        self._watchers: list[Callable[[], None]] = []
        self._untold: dict[Callable[[], None], None] = {}
        self._timer: asyncio.TimerHandle | None = None

    # Who is here

    def refresh_people(self) -> list[Presence]:
        """Bring `people` up to date. Of a person's windows, one that is at a game counts."""
        here: dict[str, tuple[str, str]] = {}
        for member in self._members:
            if here.get(member.person.id, ("", FREE))[1] == FREE:
                here[member.person.id] = (member.name, _doing(member))
        self._give_names({(person, name) for person, (name, _) in here.items()})
        people = [Presence(who, name, here[who][1]) for (who, _), name in self._names.items()]
        if people != self.people:
            self.people = people
            self.changed()
        return people

    def _give_names(self, here: set[tuple[str, str]]) -> None:
        """A name that could be taken for an earlier comer's gets a number."""
        self._names = {key: name for key, name in self._names.items() if key in here}
        newcomers = sorted(here - self._names.keys(), key=lambda key: key[::-1])
        taken = {shape for name in self._names.values() if newcomers for shape in shapes(name)}
        for key in newcomers:
            name, stem, numbers = key[1], clean(key[1], NAME_LIMIT - 4), count(2)
            while not taken.isdisjoint(shapes(name)):
                name = f"{stem} {next(numbers)}"
            self._names[key] = name
            taken |= shapes(name)

    def name_of(self, member: Member) -> str:
        """What someone is listed as."""
        return self._names.get((member.person.id, member.name), member.name)

    def find(self, typed: str) -> Presence:
        """The person with this name, or the only one whose name begins so."""
        wanted, people = typed.strip().casefold(), self.refresh_people()
        found = [each for each in people if each.name.casefold() == wanted]
        found = found or [each for each in people if each.name.casefold().startswith(wanted)]
        if len(found) != 1:
            fault = "Several people's names begin with" if found else "Nobody here is called"
            raise Problem(f"{fault} {clean(typed, NAME_LIMIT)}.")
        return found[0]

    # Chat

    def say(self, visit: Member, typed: str) -> None:
        """Add a line to the lobby's chat."""
        if text := chat_line(typed, self._limits.chat_length):
            visit.count_chat_line()
            self.refresh_people()
            self.chat.append(Remark(self.name_of(visit), text))
            self.changed()

    # Watchers

    def watch(self, watcher: Callable[[], None]) -> None:
        """Have this called soon after anything in the lobby changes."""
        self.refresh_people()
        self._watchers.append(watcher)
        self._tick_in(LOOK_EVERY)

    def stop_watching(self, watcher: Callable[[], None]) -> None:
        """Undo `watch`."""
        self._watchers.remove(watcher)
        self._untold.pop(watcher, None)

    def changed(self) -> None:
        """Every watcher is to be told, each in its turn."""
        idle = not self._untold
        self._untold |= dict.fromkeys(self._watchers)
        if idle and self._untold:
            self._tick_in(TELL_EVERY)

    def _tick(self) -> None:
        self._timer = None
        if not self._watchers:
            return
        self.refresh_people()
        told = list(islice(self._untold, TOLD_AT_ONCE))
        for watcher in told:
            del self._untold[watcher]
        self._tick_in(TELL_EVERY if self._untold else LOOK_EVERY)
        for watcher in told:
            watcher()

    def _tick_in(self, seconds: float) -> None:
        """Or sooner, if a tick is already due. In no window's context, which it would keep."""
        loop = asyncio.get_running_loop()
        if self._timer is not None:
            seconds = min(seconds, self._timer.when() - loop.time())
            self._timer.cancel()
        self._timer = loop.call_later(seconds, self._tick, context=contextvars.Context())
