"""Invitations to a table, which reach a person wherever they are in the card room."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass

from cardtable.errors import Problem
from cardtable.host.room.lobby import Lobby, Member, Presence
from cardtable.host.room.shared_table import SharedTable

LASTS = 180
"""Seconds for which an invitation stands, and for which one that is declined is not repeated."""


@dataclass(eq=False)
class Invitation:
    """With no `table`, it waits for the next one that its sender sets out."""

    sender: str
    sender_name: str
    to: Presence
    table: SharedTable | None
    ends: float
    declined: bool = False

    @property
    def seconds_left(self) -> float:
        """Until it lapses."""
        return self.ends - time.monotonic()

    def __str__(self) -> str:
        assert self.table is not None
        booking = self.table.booking
        seated = self.table.seat_of(self.to.person) is not None
        verb = "play" if seated or any(chair.open for chair in booking.chairs) else "watch"
        return f"{self.sender_name} invites you to {verb} {self.table.entry.name}."


class Invitations:
    """Each window's entry in `watchers` is called when its person's invitations change."""

    def __init__(self, lobby: Lobby) -> None:
        self.watchers: dict[Member, Callable[[], None]] = {}
        self._lobby = lobby
        self._sent: list[Invitation] = []

    def send(self, sender: Member, to: Presence, table: SharedTable | None) -> None:
        """Invite someone, or raise a Problem that says why not. It counts as a line of chat."""
        self._sent = [each for each in self._sent if each.seconds_left > 0]
        who = sender.person.id
        earlier = [e for e in self._sent if (e.sender, e.to.person) == (who, to.person)]
        if to.person == who:
            raise Problem("That is you. Choose someone else to invite.")
        if table is not None and table.seat_of(who) is None:
            raise Problem("Only someone with a seat can invite people to a table.")
        if table is not None and _is_at(table, to.person):
            raise Problem(f"{to.name} is already at your table.")
        if any(each.declined for each in earlier):
            raise Problem(f"{to.name} has said no for now. Ask again in a few minutes.")
        sender.count_chat_line()
        self._sent = [each for each in self._sent if each not in earlier]
        invitation = Invitation(who, self._lobby.name_of(sender), to, None, _in_a_while())
        self._sent.append(invitation)
        if table is not None:
            self._deliver(invitation, table)

    def table_set_out(self, sender: Member, table: SharedTable) -> None:
        """Deliver the invitations that were waiting for this person to have a table."""
        for each in self._sent:
            if each.sender == sender.person.id and each.table is None and each.seconds_left > 0:
                self._deliver(each, table)

    def _deliver(self, invitation: Invitation, table: SharedTable) -> None:
        invitation.table, invitation.ends = table, _in_a_while()
        table.announce(f"{invitation.sender_name} invites {invitation.to.name}.")
        self._tell(invitation.to.person)

    def open_to(self, person: str) -> list[Invitation]:
        """Those that a person has yet to answer, oldest first, to tables that are not empty."""
        return [
            each
            for each in self._sent
            if each.to.person == person and not each.declined and each.seconds_left > 0
            if each.table is not None and each.table.visits and not _is_at(each.table, person)
        ]

    def accept(self, invitation: Invitation) -> SharedTable:
        """Use an invitation up, and give the table to go to."""
        person = invitation.to.person
        if invitation.table is None or invitation not in self.open_to(person):
            raise Problem("That invitation no longer stands.")
        self._sent.remove(invitation)
        self._tell(person)
        return invitation.table

    def decline(self, invitation: Invitation) -> None:
        """Say no, and let the table know."""
        if invitation.table is not None and invitation in self.open_to(invitation.to.person):
            invitation.declined, invitation.ends = True, _in_a_while()
            invitation.table.announce(f"{invitation.to.name} cannot come just now.")
            self._tell(invitation.to.person)

    def _tell(self, person: str) -> None:
        for member, watcher in list(self.watchers.items()):
            if member.person.id == person:
                watcher()


def _in_a_while() -> float:
    return time.monotonic() + LASTS


def _is_at(table: SharedTable, person: str) -> bool:
    return any(visit.person.id == person for visit in table.visits)
