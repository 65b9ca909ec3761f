"""Your games in lines of text: list them, and continue, review, replay or delete one."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence

from cardtable.errors import Problem
from cardtable.play.controller import Controller
from cardtable.play.storage.saved_games import SavedGame, own_seats, saved_games
from cardtable.play.threads import Compute
from cardtable.ui.plain.lines import LEAVING, Lines
from cardtable.ui.plain.looking_back import read_replay
from cardtable.ui.profile import Profile
from cardtable.ui.text.save_words import (
    ALREADY_OVER,
    NO_REVIEW,
    NO_SAVES,
    played_when,
    what_deleting_does,
)

PAGE = 10
YOUR_GAMES = ("saves", "your games", "my games", "saved games")
GOING_BACK = ("back", "menu", *LEAVING)
WHICH_SAVE = (
    "Type continue, review, replay or delete, and a number. "
    "Or type more, unfinished, finished, all or back."
)
_VERBS = ("continue", "review", "replay", "delete")


async def agrees(lines: Lines, question: str) -> bool:
    """Whether the answer is yes. Anything else is no."""
    return (await lines.ask(f"{question} Type yes or no.")).lower() in ("yes", "y")


class PlainSaves:
    """A save keeps its number for the whole visit, so deleting one renumbers no other."""

    def __init__(self, profile: Profile, lines: Lines, compute: Compute) -> None:
        self._profile = profile
        self._lines = lines
        self._compute = compute
        self._games = {str(n): game for n, game in enumerate(saved_games(profile.saves), 1)}
        self._untold: list[str] = []

    async def run(self) -> Controller | None:
        """The game to go on with, or None to go back."""
        if not self._games:
            self._lines.say(NO_SAVES)
            return None
        await self._list("all")
        while (line := (await self._lines.ask(WHICH_SAVE)).lower()) not in GOING_BACK:
            typed = line.split()
            verbs = [word for word in typed if word in _VERBS]
            numbers = [word for word in typed if word.isdecimal()]
            if line in ("all", "unfinished", "finished"):
                await self._list(line)
            elif line == "more":
                await self._tell_more()
            elif len(numbers) != 1 or len(verbs) > 1 or (typed[1:] and not verbs):
                self._lines.say("Say what to do with one game, as in: replay 1.")
            elif numbers[0] not in self._games:
                self._lines.say(f"No game has the number {numbers[0]}.")
            elif chosen := await self._obey(verbs, numbers[0]):
                return chosen
        return None

    async def _list(self, kind: str) -> None:
        games, over = self._games, kind == "finished"
        self._untold = [n for n in games if kind == "all" or games[n].over == over]
        count = len(self._untold)
        sort = "saved" if kind == "all" else kind
        self._lines.say(f"You have {count or 'no'} {sort} game{'s' * (count != 1)}.")
        if count:
            await self._tell_more()

    async def _tell_more(self) -> None:
        left = [number for number in self._untold if number in self._games]
        page, self._untold = left[:PAGE], left[PAGE:]
        for number in page:
            self._lines.say(f"{number}. {await _described(self._games[number])}")
        if self._untold:
            self._lines.say(f"Type more for the {len(self._untold)} before those.")
        elif not page:
            self._lines.say("There are no more.")

    async def _obey(self, verbs: Sequence[str], number: str) -> Controller | None:
        """A number alone continues its game, or replays one that is over."""
        game, saves = self._games[number], self._profile.saves
        verb = verbs[0] if verbs else "replay" if game.over else "continue"
        try:
            if verb == "delete":
                await self._delete(number)
            elif verb == "replay":
                await read_replay(saves.look_at(game.path), self._lines)
            elif verb == "review" and game.read_progress().reviewable:
                from cardtable.ui.plain.plain_review import read_review

                record, kept = saves.look_at(game.path), self._profile.reviews
                await read_review(record, own_seats(record), self._lines, self._compute, kept)
            elif verb == "review" or game.over:
                raise Problem(NO_REVIEW if verb == "review" else ALREADY_OVER)
            else:
                return saves.resume(game.path)
        except Problem as problem:
            self._lines.say(game.explain(problem))
        return None

    async def _delete(self, number: str) -> None:
        game = self._games[number]
        self._lines.say(await _described(game), what_deleting_does(game, self._profile.records))
        if await agrees(self._lines, "Delete it?"):
            game.delete(self._profile.records)
            del self._games[number]
            self._lines.say("It is deleted.")
        else:
            self._lines.say("It is kept.")


async def _described(game: SavedGame) -> str:
    progress = await asyncio.to_thread(game.read_progress)
    state = f"Cannot be opened. {progress.state}" if progress.damaged else progress.state
    parts = (f"{game.name}, {played_when(game.updated)}", game.players, state)
    return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)
