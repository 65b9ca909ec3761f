"""What each person takes from a shared game: the save, a record, and their standing."""

from __future__ import annotations

import contextlib
from pathlib import Path

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.home import replace_file
from cardtable.host.storage.booking import Booking
from cardtable.host.storage.homes import Homes
from cardtable.host.storage.room_standings import RoomStandings, by_identity
from cardtable.host.storage.unsaved import Unsaved
from cardtable.play.controller import Controller
from cardtable.play.save_format.journal import disk_trouble, seal
from cardtable.play.setup import OWN_SEAT
from cardtable.play.storage.records import Records
from cardtable.play.storage.results import results_of
from cardtable.play.storage.saves import Saves


class PlayerCopies:
    """Copies a shared game to the folders of the people who played it."""

    def __init__(
        self, homes: Homes, catalog: Catalog, unsaved: Unsaved, standings: RoomStandings
    ) -> None:
        self._homes = homes
        self._catalog = catalog
        self._unsaved = unsaved
        self._standings = standings

    def write(self, controller: Controller, booking: Booking) -> bool:
        """Only once nobody can play on at the table, since a save holds the seed and every card.

        False unless everyone has their copy, and the standings a finished game. An unfinished one
        goes to all of them or to none.
        """
        journal, over = controller.journal, controller.over
        assert journal is not None
        people = {seat: chair.person for seat, chair in enumerate(booking.chairs) if chair.person}
        copies = {seat: self._homes[who].saves / journal.path.name for seat, who in people.items()}
        results = by_identity(results_of(controller), people) if over else []
        counted, troubles = self._standings.enter({controller.setup.salt: results}), []
        for seat, person in people.items():
            home, copy = self._homes[person], copies[seat]
            Records(home.records, Saves(home.saves, self._catalog)).note(controller, seat)
            if not journal.trouble:
                trouble = _write_copy(controller, journal.path, seat, copy)
                self._unsaved.report(copy, trouble, what="copy", save=booking.save, person=person)
                troubles.append(trouble)
        if journal.trouble or any(troubles):
            for copy in () if over else copies.values():
                with contextlib.suppress(OSError):
                    copy.unlink()
            return False
        for seat, person in people.items():
            self._homes.trim_saves(person)
            if not over:
                with contextlib.suppress(Problem):  # opening it lists it under Continue
                    Saves(copies[seat].parent, self._catalog).resume(copies[seat]).close()
        return counted or not over


def _write_copy(controller: Controller, source: Path, seat: int, copy: Path) -> str:
    """Why it could not be written, or nothing. The table's tags say who played, so they go."""
    header = seal(controller.setup.model_dump(mode="json") | {"tags": {OWN_SEAT: str(seat)}})
    try:
        if controller.agreed_to_show or not (controller.over and copy.is_file()):
            replace_file(copy, (header + source.read_bytes().partition(b"\n")[2]).decode())
    except OSError as error:
        return disk_trouble(error)
    return ""
