"""Hands that were never shown stay private after a hosted game, until all its people agree."""

from __future__ import annotations

from collections import defaultdict

from cardtable.play.controller import Controller
from cardtable.play.setup import OWN_SEAT
from cardtable.rules import Seat


def _people_by_seat(record: Controller) -> dict[Seat, set[str]]:
    """Everyone who ever held each seat's cards."""
    found = defaultdict[Seat, set[str]](set)
    changes = ((change.seat, change.player) for change in record.lineup.changes)
    for seat, player in (*enumerate(record.setup.seats), *changes):
        if player.level is None:
            found[seat].add(player.name)
    return dict(found)


def yet_to_agree(record: Controller) -> list[Seat]:
    """The people's seats that keep this game's hands private."""
    if not (record.entry.rules.private_hands and record.setup.hosted):
        return []
    return sorted(_people_by_seat(record).keys() - record.agreed_to_show)


def can_all_agree(record: Controller) -> bool:
    """Not if a seat passed from one person to another, since the first can no longer be asked."""
    return all(len(people) == 1 for people in _people_by_seat(record).values())


def hidden_from(record: Controller, seat: Seat | None) -> bool:
    """Whether a seat, or a spectator, is shown only what it saw. Bots have no privacy."""
    alone = list(_people_by_seat(record)) == [seat] and can_all_agree(record)
    return bool(yet_to_agree(record)) and not alone


def may_look_from(record: Controller, seat: Seat) -> bool:
    """Whether all that a seat saw is its present reader's to see again."""
    if not hidden_from(record, seat):
        return True
    is_own = record.setup.tags.get(OWN_SEAT, str(seat)) == str(seat)
    return is_own and len(_people_by_seat(record).get(seat, ())) == 1
