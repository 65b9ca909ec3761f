"""A shared table in lines of text: waiting, playing, talking and voting."""

from __future__ import annotations

import asyncio

from cardtable.errors import Problem
from cardtable.host.room.remote_table import RemoteTable
from cardtable.host.room.shared_table import Remark, SharedTable
from cardtable.host.room.visit import Visit
from cardtable.rules import Seat
from cardtable.ui.plain import LEAVING, Lines, PlainTable

CHAT = "Start a line with / to chat. There are also who and invite NAME."


class PlainSeat:
    """One visitor at one table, for as many games as it plays."""

    def __init__(self, visit: Visit, table: SharedTable, lines: Lines) -> None:
        self.visit = visit
        self.table = table
        self.lines = lines
        self._told: Remark | None = table.chat[-1] if table.chat else None
        self._changed = asyncio.Event()

    async def run(self) -> None:
        """Until the visitor quits."""
        table, booking = self.table, self.table.booking
        terms = booking.terms(table.entry)
        self.lines.say(f"Table {booking.code}: {table.entry.name}. {terms}. {CHAT}")
        if self.visit.notice:
            self.lines.say(self.visit.notice)
        table.watchers.append(self._hear_table)
        try:
            if table.live is None:
                self.lines.say(f"Friends join with: {self.visit.join_line(booking.code)}")
                may_deal = table.is_run_by(self.visit)
                self.lines.say("Type deal to start now." if may_deal else table.not_dealt_yet)
            played = None
            while await self._wait_for_deal(played):
                played = table.live
                assert played is not None
                self.lines.say(*self.visit.profile.introduce(played.controller))
                if not await _Game(self, played).run():
                    return
                self.lines.say("Type rematch or quit.")
        finally:
            table.watchers.remove(self._hear_table)

    def _hear_table(self) -> None:
        self._changed.set()
        if self.table.chat and self.table.chat[-1] is not self._told:
            self._told = self.table.chat[-1]
            self.lines.say(str(self._told).removeprefix("· "))
            votes = self.table.votes
            if self._told.text == votes.wish and self.visit.seat in votes.awaited():
                self.lines.say("Type agree or refuse.")

    async def _wait_for_deal(self, played: RemoteTable | None) -> bool:
        while self.table.live is played:
            self._changed.clear()
            line = await self.lines.hear(self._changed)
            if line is None or self.obey(line):
                continue
            if line.lower() in LEAVING:
                return False
            self.lines.say(f"Type {'rematch' if played else 'deal'} or quit. {CHAT}")
        return True

    def obey(self, line: str) -> bool:
        """Take a line that is for the table rather than the game; False if it is not one."""
        table, visit, word = self.table, self.visit, line.lower()
        try:
            if line.startswith("/"):
                table.say(visit, line[1:])
            elif word in ("undo", "u"):
                table.votes.propose(visit, "undo")
            elif word in ("redo", "rematch"):
                table.votes.propose(visit, "redo" if word == "redo" else "rematch")
            elif word in ("agree", "refuse") and visit.seat is not None:
                table.votes.answer(visit.seat, word == "agree")
            elif word == "deal" and table.live is None:
                table.deal_for(visit)
            else:
                return False
        except Problem as problem:
            self.lines.say(str(problem))
        return True


class _Game(PlainTable):
    def __init__(self, place: PlainSeat, live: RemoteTable) -> None:
        seat = place.visit.seat
        super().__init__(live, [] if seat is None else [seat], place.lines, place.visit.profile)
        self._place = place

    def is_for_the_room(self, line: str) -> bool:
        return line.startswith("/") or line.lower() in ("redo", "rematch", "agree", "refuse")

    async def command(self, line: str, seat: Seat | None) -> bool:
        return self._place.obey(line) or await super().command(line, seat)
