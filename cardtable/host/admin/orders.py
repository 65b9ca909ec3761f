"""What each of the operator's orders does."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from cardtable.errors import Problem
from cardtable.host import log
from cardtable.host.admin.local_socket import Order
from cardtable.host.admin.targets import id_in, matching, only_one, table_called
from cardtable.host.limits import LONGEST_NOTICE
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.room.visit import Visit
from cardtable.host.ssh.connection import Connections
from cardtable.host.ssh.session import Session
from cardtable.host.storage.sanctions import BANNED, MUTED, Identity, Sanction
from cardtable.play.narration import listed
from cardtable.rules.phrases import clean

FROM_THE_HOST = "Message from the host:"
"""It is longer than any name, so that nobody's chat can pass for it."""


class Operator:
    """Each order but `who` answers with what was done, as a sentence, and to whom."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._room = connections.room
        self._sanctions = connections.room.sanctions

    def obey(self, order: Order) -> object:
        """The answer, ready for JSON, or a Problem."""
        if order.verb == "who":
            return self._who()
        deeds: dict[str, Callable[[Order], tuple[str, list[Identity]]]] = {
            "say": self._say,
            "kick": self._kick,
            "mute": self._mute,
            "unmute": self._unmute,
            "ban": self._ban,
            "unban": self._unban,
            "close": self._close,
        }
        if order.verb not in deeds:
            raise Problem(f"the running host does not know `{clean(order.verb, 20)}`; restart it")
        done, people = deeds[order.verb](order)
        log.note("admin", order=order.verb, people=[each.model_dump() for each in people])
        return {"done": done, "people": [{"name": p.name, "id": p.person} for p in people]}

    # Orders

    def _who(self) -> list[dict[str, str | None]]:
        rows = {
            (v.name, v.person.id, v.address, v.table.booking.code if v.table else None)
            for _, v in self._windows()
        }
        ordered = sorted(rows, key=lambda row: (row[3] or "", row[0].casefold(), row[1]))
        return [dict(zip(("name", "id", "address", "table"), row, strict=True)) for row in ordered]

    def _say(self, order: Order) -> tuple[str, list[Identity]]:
        text = clean(order.text, LONGEST_NOTICE + 2)
        if not 0 < len(text) <= LONGEST_NOTICE:
            raise Problem(f"a message holds from 1 to {LONGEST_NOTICE} characters")
        people = self._connected(order.target) if order.target else _once_each(self._here())
        self._tell(people, f"{FROM_THE_HOST} {text}")
        count = f"{len(people)} {'person' if len(people) == 1 else 'people'}"
        return f"Said to {count}." if people else "Nobody is connected to hear that.", people

    def _kick(self, order: Order) -> tuple[str, list[Identity]]:
        people = self._connected(order.target)
        for session in self._sessions_of(people):
            session.say_goodbye("The host has disconnected you.")
        return f"Disconnected {_named(people)}. They may come back, and seats are kept.", people

    def _mute(self, order: Order) -> tuple[str, list[Identity]]:
        people = self._anyone(order.target)
        self._tell(people, MUTED)
        self._sanctions.impose("muted", people)
        return f"Muted {_named(people)}, until `cardtable admin unmute`.", people

    def _unmute(self, order: Order) -> tuple[str, list[Identity]]:
        people = self._under("muted", order.target)
        self._tell(people, "The host lets you chat again.")
        self._sanctions.lift("muted", people)
        return f"Unmuted {_named(people)}.", people

    def _ban(self, order: Order) -> tuple[str, list[Identity]]:
        people = self._anyone(order.target)
        for session in self._sessions_of(people):
            session.hang_up(BANNED)
        self._sanctions.impose("banned", people)
        done = f"Banned {_named(people)}, until `cardtable admin unban`."
        addresses = listed(sorted({each.address for each in people} - {""}))
        return f"{done} New guests from {addresses} are refused too." if addresses else done, people

    def _unban(self, order: Order) -> tuple[str, list[Identity]]:
        people = self._under("banned", order.target)
        self._sanctions.lift("banned", people)
        return f"Unbanned {_named(people)}.", people

    def _close(self, order: Order) -> tuple[str, list[Identity]]:
        table = table_called(order.target, self._room) or self._table_of(order.target)
        booking, people = table.booking, self._at(table)
        windows = [(each, visit.seat) for each, visit in self._windows() if visit.table is table]
        closed = f"The host has closed table {booking.code}."
        for each in people:
            table.dismiss(each.person, closed)
        table.unload()
        had_game, is_away = bool(booking.save), self._room.put_away(table)
        kept = "Your game is among your own saves." if is_away else "Your game is kept."
        for session, seat in windows:
            session.hang_up(f"{closed} {kept}" if had_game and seat is not None else closed, 0)
        if not is_away:
            why = "the disk refused its players' copies of the game; try again when there is room"
            raise Problem(f"table {booking.code} is empty but not closed, since {why}")
        where = " Its game is in each player's own saves." if had_game else ""
        return f"Closed table {booking.code}.{where}", people

    def _tell(self, people: Sequence[Identity], text: str) -> None:
        for session in self._sessions_of(people):
            session.announce(text)

    # Who is meant

    def _windows(self) -> list[tuple[Session, Visit]]:
        return [(each, each.visit) for each in self._connections.sessions() if each.visit]

    def _sessions_of(self, people: Sequence[Identity]) -> list[Session]:
        wanted = {each.person for each in people}
        return [session for session, visit in self._windows() if visit.person.id in wanted]

    def _here(self) -> list[Identity]:
        """Everyone connected, under their own names and those that their tables show."""
        found = []
        for session, visit in self._windows():
            found.append(identity := session.identity)
            if visit.table is not None:
                found.append(identity.model_copy(update={"name": visit.table.own_name(visit)}))
        return found

    def _away(self) -> Iterator[Identity]:
        """Those who left lately, and those who have a seat."""
        yield from reversed(self._connections.departed)
        for table in self._room.tables.values():
            chairs = (chair for chair in table.booking.chairs if chair.person)
            yield from (Identity(person=chair.person, name=chair.name) for chair in chairs)

    def _at(self, table: SharedTable) -> list[Identity]:
        return _once_each([each.identity for each, v in self._windows() if v.table is table])

    def _meant(self, typed: str, found: list[Identity]) -> list[Identity]:
        """The one person who was found, or else everyone at the table of that name."""
        table = table_called(typed, self._room)
        only_one(typed, found, table if table and table.visits else None)
        if table and not table.visits and not found:
            raise Problem(f"nobody is at table {table.booking.code}")
        return found or (self._at(table) if table else [])

    def _connected(self, typed: str) -> list[Identity]:
        if people := self._meant(typed, matching(typed, self._here())):
            return people
        raise _nobody(typed)

    def _anyone(self, typed: str) -> list[Identity]:
        """Someone who is connected comes before anyone of that name who is not."""
        found = matching(typed, self._here()) or matching(typed, self._away())
        if people := self._meant(typed, found):
            return people
        if person := id_in(typed):
            return [Identity(person=person)]
        raise _nobody(typed)

    def _under(self, sanction: Sanction, typed: str) -> list[Identity]:
        everyone = self._sanctions.everyone(sanction)
        only_one(typed, found := matching(typed, everyone) if typed else [])
        if not found and (table := table_called(typed, self._room)):
            members = table.booking.members | {each.person for each in self._at(table)}
            found = [each for each in everyone if each.person in members]
        if found:
            return found
        if not everyone:
            raise Problem(f"nobody is {sanction}")
        choices = [f"{each.person}  {each.name}".rstrip() for each in everyone]
        raise Problem("\n  ".join([f"name one of those who are {sanction}:", *choices]))

    def _table_of(self, typed: str) -> SharedTable:
        only_one(typed, found := matching(typed, self._here()))
        visits = [each.visit for each in self._sessions_of(found)]
        tables = {v.table.booking.code: v.table for v in visits if v and v.table}
        if len(tables) > 1:
            raise Problem(f"{found[0].name} is at {listed(sorted(tables))}; give one code")
        if not tables:
            raise Problem(f"no table has the code {clean(typed, 60)}, or anyone of that name at it")
        return tables.popitem()[1]


def _once_each(people: Sequence[Identity]) -> list[Identity]:
    return list({each.person: each for each in reversed(people)}.values())


def _named(people: Sequence[Identity]) -> str:
    return listed([f"{each.name} ({each.person})" if each.name else each.person for each in people])


def _nobody(typed: str) -> Problem:
    advice = "`cardtable admin who` lists the names, ids and tables"
    return Problem(f"nobody here is called {clean(typed, 60)}; {advice}")
