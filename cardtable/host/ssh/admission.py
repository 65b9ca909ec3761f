"""Who may stay once they have logged in: nobody banned, and newcomers while there is room."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.host.room.card_room import Room
from cardtable.host.room.people import Person

NO_GUESTS = (
    "Someone at your address is banned, so this card room takes no new guests from there. "
    "Come with a key, or join with a guest code that you already have."
)
NO_NEWCOMERS = (
    "This card room keeps {} people and has no room for another. "
    "If you have played here, come with the same key, or join with your guest code."
)


def check_newcomer(room: Room, person: Person, address: str, code: str = "") -> None:
    """Raise a Problem if this is someone new who may not stay. `code` may be a known guest's."""
    if room.knows(person) or any(visit.person == person for visit in room.visits):
        return
    if person.code and room.sanctions.bars_guests_from(address):
        refusal = NO_GUESTS
    elif len(room.homes.everyone() | room.guests_in_use()) >= room.limits.people:
        refusal = NO_NEWCOMERS.format(room.limits.people)
    else:
        return
    if not (code and isinstance(room.look_up(code, address), Person)):
        raise Problem(refusal)
