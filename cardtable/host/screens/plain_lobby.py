"""The card room in lines of text."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import Any

from cardtable.catalog import Entry
from cardtable.errors import Problem
from cardtable.host.room import command
from cardtable.host.room.visit import Visit
from cardtable.host.screens.plain_seat import PlainSeat
from cardtable.play.controller import Controller
from cardtable.ui.plain import LEAVING, Lines, choose_game, play_here
from cardtable.ui.plain.plain_saves import YOUR_GAMES, PlainSaves
from cardtable.ui.plain.plain_standings import tell_standings

LOBBY = (
    "Type: games (against bots), play GAME (with friends), join CODE, tables, saves, standings "
    "or quit."
)


class PlainLobby:
    """Asks a visitor where they want to play, and takes them there."""

    def __init__(self, visit: Visit, lines: Lines) -> None:
        self._visit = visit
        self._lines = lines

    async def run(self, own_game: Controller | None) -> None:
        """Someone who came for one table leaves with it; anyone else goes back to the lobby."""
        with contextlib.suppress(EOFError):
            if own_game or self._visit.table:
                await self._play(own_game)
                return
            self._lines.say(f"Welcome to the card room, {self._visit.name}.")
            while (line := await self._lines.ask(LOBBY)).lower() not in LEAVING:
                try:
                    await self._obey(line)
                except Problem as problem:
                    self._lines.say(str(problem))

    async def _obey(self, line: str) -> None:
        visit = self._visit
        if line.lower() == "games":
            await self._play(await choose_game(visit.profile, self._lines, self._compute))
        elif line.lower() in YOUR_GAMES:
            await self._play(await PlainSaves(visit.profile, self._lines, self._compute).run())
        elif line.lower() == "tables":
            rows = [
                f"{t.booking.code}: {t.entry.name}; {t.booking.company}; {t.booking.stage}."
                for t in visit.listed_tables()
            ]
            self._lines.say(*rows or ["No public table is open."])
        elif line and not tell_standings(line, visit.profile, self._lines):
            asked = command.parse(line)
            if asked.verb == "help":
                self._lines.say(*command.HELP.splitlines())
            elif asked.verb == "make":
                self._lines.say(*command.make_ahead(asked, visit))
            else:
                await self._play(command.follow(asked, visit))

    async def _compute(self, work: Callable[..., Any], entry: Entry, *given: Any) -> Any:
        return await self._visit.room.workers.slow.ask(entry, work, entry, *given)

    async def _play(self, own_game: Controller | None) -> None:
        visit = self._visit
        if visit.table is not None:
            await PlainSeat(visit, visit.table, self._lines).run()
            visit.get_up()
        elif own_game is not None:
            await play_here(visit.profile, own_game, self._lines, visit.run_own, self._compute)
