"""Asks bots for moves and hints on a live table's behalf, so that no fault of theirs ends a game.

Simulations and the conformance suite call `decide` themselves, and so fail loudly.
"""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from random import Random
from typing import Any

from cardtable.faults import log_fault
from cardtable.play.bots import REACTION, Choice, bot_seed, decide
from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.setup import LEVELS, Level
from cardtable.play.threads import in_thread
from cardtable.rules import Seat
from cardtable.rules.moves import close, find

Thinker = Callable[..., Awaitable[Choice]]

MOST_TIMEOUTS = 2
"""After this many, a level is not waited for again at this table."""
MOST_LOGGED = 20
RECALLED_AT_ONCE = 40
"""Steps that a seat's memory takes in before the keys get their turn: a few milliseconds' work."""
NO_HINT = "The hint failed this time. The game is safe, so play on."


async def think_in_thread(*question: Any) -> Choice:
    """Run `decide` off the event loop."""
    return await in_thread(decide, *question)


class Consulting:
    """`warning` is set at a bot's first fault, for the people to be told once."""

    def __init__(self, controller: Controller, think: Thinker) -> None:
        self.controller = controller
        self.think = think
        self.warning = ""
        self._timeouts: Counter[Level] = Counter()
        self._faults = 0

    async def move(self, seat: Seat, level: Level) -> Choice:
        """This level's choice, or else that of the next simpler one that has a legal move."""
        for tried in LEVELS[LEVELS.index(level) :: -1]:
            if self._timeouts[tried] >= MOST_TIMEOUTS:
                continue
            try:
                return await self._ask(seat, tried, explain=False)
            except Exception as error:
                self._timeouts[tried] += isinstance(error, TimeoutError)
                self._log(error, tried, "move")
                self.warning = self.warning or (
                    f"{self.controller.names()[seat]} could not work out a move, "
                    "so a simpler level made it. Play goes on."
                )
        return self._any_move(seat)

    async def hint(self, seat: Seat, *, compare: bool = False) -> Choice | None:
        """What `hard` would do in this seat and why, or None if it failed.

        Its randomness goes by the position, so asking again to `compare` gives the same move.
        """
        try:
            choice = await self._ask(seat, "hard", explain=True, compare=compare)
            say, rows = (
                Narrator(self.controller.names(), seat),
                choice.comparison and choice.comparison.rows,
            )
            for text in (choice.reason, *(cell for row in rows or () for cell in row.cells)):
                say(text)
        except Exception as error:
            self._log(error, "hard", "hint")
            return None
        return choice

    async def _ask(
        self, seat: Seat, level: Level, *, explain: bool, compare: bool = False
    ) -> Choice:
        controller = self.controller
        while not controller.recall(seat, RECALLED_AT_ONCE):
            await asyncio.sleep(0)
        legal, racing = controller.legal(seat), controller.game.realtime()
        sight, seed = controller.sight(seat), self._seed(seat)
        choice = await self.think(controller.entry, sight, level, seed, 1.0, explain, compare)
        if not (racing if choice.move is None else find(choice.move, legal)):
            raise ValueError(f"{level} chose {choice.move}, which is not legal")
        return choice

    def _any_move(self, seat: Seat) -> Choice:
        """A legal move, found with none of the bot's code."""
        rng, game = Random(self._seed(seat)), self.controller.game
        moves = game.bot_moves(seat, self.controller.legal(seat))
        if game.realtime() and not moves:
            return Choice(None)
        return Choice(close(rng.choice(moves), rng), REACTION["random"])

    def _seed(self, seat: Seat) -> int:
        return bot_seed(self.controller.setup.seed, seat, self.controller.game.step)

    def _log(self, error: Exception, level: Level, wanted: str) -> None:
        self._faults += 1
        if self._faults <= MOST_LOGGED:
            game, step = self.controller.entry.id, self.controller.game.step
            log_fault("bot_fault", error, game=game, bot=level, step=step, wanted=wanted)
