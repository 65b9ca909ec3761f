"""The vote, after a game, to show the hands that were folded. It is kept in the game's save."""

from __future__ import annotations

from cardtable.errors import Problem
from cardtable.host.room.visit import Visit
from cardtable.play.controller import Controller
from cardtable.play.narration import listed
from cardtable.play.private_hands import can_all_agree, yet_to_agree

WORDS = "show hands"
KEY = "s"


def agree_to_show(visit: Visit, record: Controller | None) -> None:
    """Add a player's agreement, or raise a Problem that says why it does not count."""
    table, seat = visit.table, visit.seat
    if table is None or record is None or record is not table.controller or not record.over:
        raise Problem("Hands can be shown only between the end of a game and the next deal.")
    awaited = yet_to_agree(record)
    if not awaited:
        raise Problem("The replay of this game already shows every card.")
    if not can_all_agree(record):
        raise Problem("A seat went from one person to another, so not everyone can be asked.")
    if seat in record.agreed_to_show:
        raise Problem(who_must_agree(record))
    if seat is None or seat not in awaited:
        raise Problem("Only the players can agree to that.")
    visit.count_announcement()
    is_first = not record.agreed_to_show
    record.agree_to_show(seat)
    name = table.name_of(visit)
    if not yet_to_agree(record):
        table.write_copies()
        table.announce("Everyone agrees, so the replay shows every hand.")
    elif is_first:
        table.announce(f"{name} asks to show all hands: press w then {KEY}, or type {WORDS}.")
    else:
        table.announce(f"{name} agrees to show all hands.")


def who_must_agree(record: Controller) -> str:
    """Who has yet to agree, as a sentence."""
    names = record.names()
    return f"Waiting for {listed([names[seat] for seat in yet_to_agree(record)])} to agree."
