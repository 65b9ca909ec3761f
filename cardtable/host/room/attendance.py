"""Who is at a shared table, and how: away, played for, in line mode, or watching."""

from __future__ import annotations

from cardtable.host.room.shared_table import SharedTable
from cardtable.play.narration import listed
from cardtable.rules import Seat

MOST_NAMED = 8


def seat_marks(table: SharedTable) -> dict[Seat, str]:
    """A word for each seat whose person is not simply playing on a screen."""
    people = (seat for seat, chair in enumerate(table.booking.chairs) if chair.name)
    return {seat: mark for seat in people if (mark := _mark(table, seat))}


def _mark(table: SharedTable, seat: Seat) -> str:
    live, windows = table.live, table.visits_to(seat)
    if live is not None and seat in live.controller.lineup.resigned:
        return "resigned"
    if live is not None and live.levels[seat] and not live.controller.over:
        return "stand-in"
    if not windows:
        return "away"
    return "line mode" if any(window.plain for window in windows) else ""


def spectators(table: SharedTable) -> list[str]:
    """The name of each person who is here without a seat."""
    watching = (visit for visit in table.visits if table.seat_of(visit.person.id) is None)
    return list({visit.person.id: visit.name for visit in watching}.values())


def who_watches(table: SharedTable) -> str:
    """The spectators as a sentence, or nothing if there are none."""
    names = spectators(table)
    if len(names) > MOST_NAMED:
        names[MOST_NAMED - 1 :] = [f"{len(names) - MOST_NAMED + 1} others"]
    return f"Watching: {listed(names)}." if names else ""


def roll_call(table: SharedTable) -> list[str]:
    """Who has a seat and who watches, in sentences."""
    marks = seat_marks(table)
    people = [
        f"{chair.name} ({marks[seat]})" if seat in marks else chair.name
        for seat, chair in enumerate(table.booking.chairs)
        if chair.name
    ]
    return [f"Seated: {listed(people) or 'nobody'}.", who_watches(table) or "Nobody is watching."]
