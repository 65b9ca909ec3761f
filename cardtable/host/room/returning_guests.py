"""A guest who is cut off comes back as a stranger, so a table asks whether they have a seat."""

from __future__ import annotations

from typing import NamedTuple

from cardtable.host.room.lookalikes import look_alike
from cardtable.host.room.people import GUEST, Person
from cardtable.host.room.shared_table import SharedTable
from cardtable.play.narration import listed


class GuestQuestion(NamedTuple):
    """What a guest must answer before they join a table."""

    table: SharedTable
    text: str


def question_for(person: Person, name: str, table: SharedTable) -> GuestQuestion | None:
    """The question, if this is a guest who might be one of the guests with a seat here.

    The host can take a minute to notice a dead line, so at a full table a namesake counts too.
    """
    chairs = table.booking.chairs
    if not person.code or table.seat_of(person.id) is not None:
        return None
    full = not any(chair.open for chair in chairs)
    names = [
        chair.name
        for seat, chair in enumerate(chairs)
        if chair.person.startswith(GUEST)
        if not table.visits_to(seat) or (full and _is_namesake(chair.name, name))
    ]
    kept = f"A seat at this table is kept for {listed(names, 'or')}."
    asked = f"{kept} If that is you, type your twelve-letter guest code."
    return GuestQuestion(table, asked) if names else None


def _is_namesake(seated: str, name: str) -> bool:
    """The table may have put a number after the name."""
    return look_alike(seated, name) or look_alike(seated.rstrip("0123456789").strip(), name)
