"""Finds the people, or the table, that the operator means."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterable, Sequence

from cardtable.errors import Problem
from cardtable.host.room.card_room import Room
from cardtable.host.room.people import Person
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.storage import codes
from cardtable.host.storage.sanctions import Identity
from cardtable.rules.phrases import clean

_ID = re.compile(r"(key|guest)-[0-9a-f]{32}")
_FINGERPRINT = re.compile(r"SHA256:([A-Za-z0-9+/]{43})=?")


def id_in(typed: str) -> str:
    """The id that this is, or that this fingerprint's key has; nothing if it is neither."""
    if found := _FINGERPRINT.fullmatch(typed):
        return Person.with_digest(base64.b64decode(found[1] + "=")).id
    return typed.lower() if _ID.fullmatch(typed.lower()) else ""


def matching(typed: str, people: Iterable[Identity]) -> list[Identity]:
    """Those with this id, fingerprint or name, once each. A name is never taken for an id."""
    person, name = id_in(typed), clean(typed).casefold()
    found: dict[str, Identity] = {}
    for each in people:
        if each.person == person if person else each.name.casefold() == name:
            found.setdefault(each.person, each)
    return list(found.values())


def table_called(typed: str, room: Room) -> SharedTable | None:
    """The table with this code or name."""
    return room.tables.get(codes.tidy(typed)) if typed.isascii() else None


def only_one(typed: str, found: Sequence[Identity], table: SharedTable | None = None) -> None:
    """Refuse a word that could mean several things, and list them."""
    choices = [f"{each.person}  {each.name}  {each.address}".rstrip() for each in found]
    choices += [f"everyone at table {table.booking.code}"] if table else []
    if len(choices) > 1:
        heading = f"{clean(typed, 60)} could mean any of these; give an id:"
        raise Problem("\n  ".join([heading, *choices]))
