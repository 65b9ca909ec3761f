"""What each person takes from a shared game: the save, and a line in their records."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardtable.errors import Problem
from cardtable.home import replace_file
from cardtable.host import log
from cardtable.host.booking import Booking
from cardtable.play.controller import Controller
from cardtable.play.journal import seal
from cardtable.play.records import Records
from cardtable.play.saves import Saves

if TYPE_CHECKING:
    from cardtable.host.room import Room


def hand_out(controller: Controller, booking: Booking, room: Room) -> None:
    """Only once nobody can play on at the table, since a save holds the seed and every card."""
    assert controller.journal is not None
    path, setup = controller.journal.path, controller.setup
    for seat in setup.people:
        person = booking.chairs[seat].person
        home = room.homes[person]
        saves = Saves(home.saves, room.catalog)
        Records(home.records, saves).note(controller, [seat])
        room.homes.trim_saves(person, room.limits.saves - 1)
        header = seal(setup.model_dump(mode="json") | {"tags": {"seat": str(seat)}})
        try:
            steps = path.read_bytes().partition(b"\n")[2]
            replace_file(home.saves / path.name, (header + steps).decode())
            if not controller.game.over:
                saves.resume(home.saves / path.name).close()  # which lists it under Continue
        except (OSError, Problem) as error:
            log.fault("unsaved", error, person=person)
