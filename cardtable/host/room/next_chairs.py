"""Who sits where in a table's next game."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Sequence
from typing import Any

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.host.storage.booking import Chair


def seat_counts(entry: Entry, options: Any) -> list[int]:
    """Every number of seats with which a game can be played by these options."""
    counts = []
    for count in range(entry.manifest.min_seats, entry.manifest.max_seats + 1):
        with contextlib.suppress(Problem):
            entry.check_seats(options, count)
            counts.append(count)
    return counts


def fitting_count(counts: Sequence[int], wanted: int) -> int:
    """The smallest table that has this many seats, or else the largest."""
    return next((count for count in counts if count >= wanted), counts[-1])


def seats_wanted(chairs: Sequence[Chair], waiting: int) -> int:
    """The table shrinks by those who got up. It grows only when no bot is left to make way."""
    kept = [chair for chair in chairs if not chair.left]
    people = sum(bool(chair.person) for chair in kept) + waiting
    return max(people, min(len(chairs), len(kept) + waiting))


def next_chairs(
    chairs: Sequence[Chair], here: Collection[str], waiting: Sequence[Chair], count: int, bots: bool
) -> list[Chair]:
    """Those who are here keep their order. The waiting take the open seats, and then the bots'."""
    found = [_carried(chair, here, bots) for chair in chairs]
    found += [Chair() for _ in range(count - len(found))]
    while len(found) > count:
        del found[spare_seat(found)]
    free = [at for at, chair in enumerate(found) if chair.open]
    free += [at for at, chair in reversed(list(enumerate(found))) if chair.level]
    for at, latecomer in zip(free, waiting, strict=False):
        found[at] = latecomer
    return found


def spare_seat(chairs: Sequence[Chair]) -> int:
    """The seat to take away first: the last open one, else the last bot's, else the last."""
    return max(range(len(chairs)), key=lambda at: (chairs[at].open, bool(chairs[at].level), at))


def _carried(chair: Chair, here: Collection[str], bots: bool) -> Chair:
    if chair.person in here:
        return Chair(person=chair.person, name=chair.name)
    return Chair(level=chair.level if bots else None)
