"""The card room in lines of text."""

from __future__ import annotations

import asyncio
import contextlib
from typing import TYPE_CHECKING

from cardtable.errors import Problem
from cardtable.host.room import command
from cardtable.host.room.visit import Visit
from cardtable.host.screens.plain_seat import PlainSeat
from cardtable.host.terminal.line_editor import LineEditor
from cardtable.play.controller import Controller
from cardtable.play.live import PACES
from cardtable.ui.plain import Lines, PlainTable, choose_game
from cardtable.ui.plain.plain_menu import SLOW

if TYPE_CHECKING:
    from cardtable.host.ssh.session import Session

LOBBY = "Type: games (to play against bots), play GAME (with friends), join CODE, tables or quit."


class PlainWindow:
    """Someone who came for one table leaves with it; anyone else goes back to the lobby."""

    def __init__(self, session: Session, visit: Visit, own_game: Controller | None) -> None:
        self._session = session
        self._visit = visit
        self._own_game = own_game
        echo = session.write if session.has_terminal else None
        self._line_editor = LineEditor(echo, visit.room.limits.keys_per_second)
        self._lines = Lines(self._line_editor.read, self._write)
        self._work: asyncio.Task[None] | None = None
        self._closed = False

    def _write(self, line: str) -> None:
        """A line that comes while one is being typed goes above it."""
        line = self._visit.room.without_paths(line)
        if not self._session.has_terminal:
            self._session.write(f"{line}\n")
        else:
            typed = self._line_editor.typed
            self._session.write(("\r\n" if typed else "") + f"{line}\r\n{typed}")

    async def run(self) -> None:
        """Until the visitor leaves or the window is closed."""
        if self._closed:
            return
        self._work = asyncio.create_task(self._converse())
        try:
            await asyncio.wait([self._work])
        finally:
            self._lines.close()
        if not self._work.cancelled():
            self._work.result()

    async def _converse(self) -> None:
        with contextlib.suppress(EOFError):
            if self._own_game or self._visit.table:
                await self._play(self._own_game)
                return
            self._lines.say(f"Welcome to the card room, {self._visit.name}.")
            while (line := await self._lines.ask(LOBBY)).lower() not in ("quit", "q"):
                try:
                    await self._obey(line)
                except Problem as problem:
                    self._lines.say(str(problem))

    async def _obey(self, line: str) -> None:
        visit = self._visit
        if line.lower() == "games":
            await self._play(await choose_game(visit.profile, self._lines))
        elif line.lower() == "tables":
            tables = dict.fromkeys([*visit.room.tables_of(visit.person), *visit.room.public()])
            rows = [
                f"{t.booking.code}: {t.entry.name}; {t.booking.company}; {t.booking.stage}."
                for t in tables
            ]
            self._lines.say(*rows or ["No public table is open."])
        elif line:
            asked = command.parse(line)
            if asked.verb == "help":
                self._lines.say(*command.HELP.splitlines())
            else:
                await self._play(command.follow(asked, visit))

    async def _play(self, own_game: Controller | None) -> None:
        visit = self._visit
        if visit.table is not None:
            await PlainSeat(visit, visit.table, self._lines).run()
            visit.get_up()
        elif own_game is not None:
            live = visit.run_own(own_game)
            live.agenda.pace = 0.0
            live.agenda.slow = max(0.02, SLOW * PACES[visit.profile.settings.pace])
            self._lines.say(*visit.profile.introduce(own_game))
            live.start()
            with contextlib.closing(live):
                if await PlainTable(live, own_game.setup.people, self._lines).run():
                    visit.profile.records.note(own_game)

    def feed(self, text: str) -> None:
        """Take what was typed."""
        self._line_editor.feed(text)

    def end_of_input(self) -> None:
        """The lines already sent are still played."""
        self._line_editor.end()

    def refresh(self) -> None:
        """Lines are never drawn again."""

    def close(self) -> None:
        """Stop."""
        self._closed = True
        if self._work is not None:
            self._work.cancel()
