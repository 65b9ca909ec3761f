"""What each person takes from a shared game: the save, and a line in their records."""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable.errors import Problem
from cardtable.home import replace_file
from cardtable.host.room.booking import Booking
from cardtable.host.storage.unsaved import reason_for
from cardtable.play.controller import Controller
from cardtable.play.save_format.journal import seal
from cardtable.play.storage.records import Records
from cardtable.play.storage.saves import Saves

if TYPE_CHECKING:
    from cardtable.host.room.card_room import Room


def hand_out(controller: Controller, booking: Booking, room: Room) -> bool:
    """Only once nobody can play on at the table, since a save holds the seed and every card.

    False unless everyone has their copy. An unfinished game goes to all of them or to none.
    """
    journal, over = controller.journal, controller.game.over
    assert journal is not None
    people = {seat: chair.person for seat, chair in enumerate(booking.chairs) if chair.person}
    copies = {seat: room.homes[who].saves / journal.path.name for seat, who in people.items()}
    troubles = []
    for seat, person in people.items():
        home, copy = room.homes[person], copies[seat]
        Records(home.records, Saves(home.saves, room.catalog)).note(controller, [seat])
        if not journal.trouble:
            troubles.append(_write_copy(controller, journal.path, seat, copy))
            room.unsaved.report(copy, troubles[-1], what="copy", save=booking.save, person=person)
    if journal.trouble or any(troubles):
        for copy in () if over else copies.values():
            with contextlib.suppress(OSError):
                copy.unlink()
        return False
    for seat, person in people.items():
        room.homes.trim_saves(person, room.limits.saves)
        if not over:
            with contextlib.suppress(Problem):  # opening it lists it under Continue
                Saves(copies[seat].parent, room.catalog).resume(copies[seat]).close()
    return True


def _write_copy(controller: Controller, source: Path, seat: int, copy: Path) -> str:
    """Why it could not be written, or nothing. The table's tags say who played, so they go."""
    header = seal(controller.setup.model_dump(mode="json") | {"tags": {"seat": str(seat)}})
    try:
        if not (controller.game.over and copy.is_file()):
            replace_file(copy, (header + source.read_bytes().partition(b"\n")[2]).decode())
    except OSError as error:
        return reason_for(error)
    return ""
