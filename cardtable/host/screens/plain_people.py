"""Other people, in lines of text: who is here, the lobby's chat, and invitations."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

from cardtable.errors import Problem
from cardtable.host.room import attendance, showing_hands
from cardtable.host.room.invitations import Invitation
from cardtable.host.room.shared_table import SharedTable
from cardtable.host.room.visit import Visit
from cardtable.host.screens.chat_history import since
from cardtable.ui.plain import Lines

COMPANY = "Type who to hear who is here, or invite NAME. Start a line with / to chat."
ACCEPT, DECLINE = "accept invitation", "decline invitation"
"""Two words each, since either of the first might be a move in a game."""
MOST_NAMED = 40
EARLIER_LINES = 20


class InvitationAccepted(Exception):
    """Ends whatever conversation the visitor was in, so that they can go to `table`."""

    def __init__(self, table: SharedTable) -> None:
        super().__init__()
        self.table = table


class PlainPeople:
    """Takes the lines that are about other people, whatever the visitor was asked."""

    def __init__(self, visit: Visit, lines: Lines) -> None:
        self._visit = visit
        self._lines = lines
        self._lobby = visit.room.lobby
        self._invitations = visit.room.invitations
        self._told_of: list[Invitation] = []
        self._heard = self._lobby.chat[-1] if self._lobby.chat else None
        self._in_lobby = False

    @contextlib.contextmanager
    def listening(self) -> Iterator[None]:
        """For the whole visit."""
        self._lines.take_aside = self._take
        self._invitations.watchers[self._visit] = self._tell_invitations
        try:
            yield
        finally:
            del self._invitations.watchers[self._visit]

    @contextlib.contextmanager
    def in_lobby(self) -> Iterator[None]:
        """The lobby's chat is read out only here, and so never in the middle of a game."""
        self._in_lobby = True
        self._lobby.watch(self._tell_chat)
        self._tell_chat()
        self._tell_invitations()
        try:
            yield
        finally:
            self._in_lobby = False
            self._lobby.stop_watching(self._tell_chat)

    def _tell_chat(self) -> None:
        if fresh := since(self._lobby.chat, self._heard):
            self._heard = fresh[-1]
            self._lines.say(*map(str, fresh[-EARLIER_LINES:]))

    def _tell_invitations(self) -> None:
        standing = self._invitations.open_to(self._visit.person.id)
        for each in standing:
            if each not in self._told_of:
                self._lines.say(f"{each} Type {ACCEPT} or {DECLINE}.")
        self._told_of = standing

    def _take(self, line: str) -> bool:
        verb, _, name = line.partition(" ")
        word = line.lower()
        try:
            if word in (ACCEPT, DECLINE) or (self._in_lobby and word in ("accept", "decline")):
                self._answer(accepted=ACCEPT.startswith(word))
            elif not (self._in_lobby or self._visit.table):
                return False
            elif word == "who":
                self._lines.say(*self._who())
            elif word == "chat":
                said = list((self._visit.table or self._lobby).chat)[-EARLIER_LINES:]
                self._lines.say(*map(str, said) if said else ["Nothing has been said yet."])
            elif word == showing_hands.WORDS and self._visit.table:
                showing_hands.agree_to_show(self._visit, self._visit.table.controller)
            elif verb.lower() == "invite":
                self._invite(name)
            elif self._in_lobby and line.startswith("/"):
                self._lobby.say(self._visit, line[1:])
                self._tell_chat()
            else:
                return False
        except Problem as problem:
            self._lines.say(str(problem))
        return True

    def _who(self) -> list[str]:
        table = self._visit.table
        here = {each.person.id for each in table.visits} if table else {self._visit.person.id}
        others = [each for each in self._lobby.refresh_people() if each.person not in here]
        named = [f"{each.name}, {each.doing}" for each in others[:MOST_NAMED]]
        named += [f"and {len(others) - MOST_NAMED} more"] if others[MOST_NAMED:] else []
        room = f"Also connected: {'; '.join(named)}." if named else "Nobody else is connected."
        return [*attendance.roll_call(table), room] if table else [room]

    def _invite(self, name: str) -> None:
        if not name:
            raise Problem("Write it as invite NAME. Type who to hear the names.")
        person, table = self._lobby.find(name), self._visit.table_to_invite_to()
        self._invitations.send(self._visit, person, table)
        if table is None:
            self._lines.say(f"Type play GAME, and {person.name} will be invited to that table.")
        elif self._visit.table is None:
            self._lines.say(f"{person.name} is invited to your table, {table.booking.code}.")

    def _answer(self, *, accepted: bool) -> None:
        """The answer is to the last invitation that was read out."""
        if not self._told_of:
            raise Problem("You have no invitation to answer.")
        invitation = self._told_of.pop()
        if accepted:
            raise InvitationAccepted(self._invitations.accept(invitation))
        self._invitations.decline(invitation)
        self._lines.say(f"{invitation.sender_name} is told that you cannot come.")
