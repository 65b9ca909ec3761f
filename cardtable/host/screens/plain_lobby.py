"""The card room in lines of text."""

from __future__ import annotations

import contextlib
from collections.abc import Awaitable

from cardtable.errors import Problem
from cardtable.host.room import command
from cardtable.host.room.returning_guests import GuestQuestion
from cardtable.host.room.visit import Visit
from cardtable.host.screens.plain_people import COMPANY, InvitationAccepted, PlainPeople
from cardtable.host.screens.plain_seat import PlainSeat
from cardtable.play.controller import Controller
from cardtable.ui.plain import LEAVING, Lines, choose_game, play_here
from cardtable.ui.plain.plain_progress import follow_progress_request, is_progress_request
from cardtable.ui.plain.plain_saves import YOUR_GAMES, PlainSaves
from cardtable.ui.plain.plain_standings import tell_standings

LOBBY = (
    "Type: games (against bots), play GAME (with friends), join CODE, tables, saves, standings, "
    "accuracy, practice or quit."
)
SOMEONE_ELSE = "someone else"


class PlainLobby:
    """Asks a visitor where they want to play, and takes them there."""

    def __init__(self, visit: Visit, lines: Lines) -> None:
        self._visit = visit
        self._lines = lines
        self._people = PlainPeople(visit, lines)
        self._leaving = False

    async def run(self, own_game: Controller | None) -> None:
        """Someone who came for one table leaves with it; anyone else goes back to the lobby."""
        visit = self._visit
        came_to_play = own_game or visit.table or visit.guest_question
        with contextlib.suppress(EOFError), self._people.listening():
            if came_to_play:
                await self._or_as_invited(self._play(own_game))
                return
            self._lines.say(f"Welcome to the card room, {visit.name}.", COMPANY)
            while not self._leaving:
                try:
                    await self._or_as_invited(self._take_request())
                except Problem as problem:
                    self._lines.say(str(problem))

    async def _or_as_invited(self, conversation: Awaitable[None]) -> None:
        """An invitation that is accepted ends a conversation, and its table's takes over."""
        try:
            await conversation
        except InvitationAccepted as accepted:
            try:
                self._visit.sit(accepted.table)
            except Problem as problem:
                self._lines.say(str(problem))
            await self._or_as_invited(self._play(None))

    async def _take_request(self) -> None:
        with self._people.in_lobby():
            line = await self._lines.ask(LOBBY)
        self._leaving = line.lower() in LEAVING
        if not self._leaving:
            await self._obey(line)

    async def _obey(self, line: str) -> None:
        visit = self._visit
        if line.lower() == "games":
            await self._play(
                await choose_game(visit.profile, self._lines, visit.room.workers.compute)
            )
        elif line.lower() in YOUR_GAMES:
            await self._play(
                await PlainSaves(visit.profile, self._lines, visit.room.workers.compute).run()
            )
        elif is_progress_request(line):
            await follow_progress_request(
                line, visit.profile, self._lines, visit.room.workers.compute
            )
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

    async def _play(self, own_game: Controller | None) -> None:
        visit = self._visit
        if visit.guest_question is not None:
            await self._ask_for_guest_code(visit.guest_question)
        if visit.table is not None:
            await PlainSeat(visit, visit.table, self._lines).run()
            visit.get_up()
        elif own_game is not None:
            await play_here(
                visit.profile, own_game, self._lines, visit.run_own, visit.room.workers.compute
            )

    async def _ask_for_guest_code(self, question: GuestQuestion) -> None:
        visit, asked = self._visit, f"{question.text} If not, type {SOMEONE_ELSE}."
        while visit.table is None:
            line = await self._lines.ask(asked)
            if line.lower() in LEAVING:
                visit.get_up()
                return
            is_new = line.lower().endswith(SOMEONE_ELSE)
            try:
                if line:
                    visit.answer_guest_question(question.table, "" if is_new else line)
            except Problem as problem:
                self._lines.say(str(problem))
        self._lines.say(f"You are a guest. To come back: {visit.join_line(visit.guest_code)}")
