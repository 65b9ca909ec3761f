"""Plain mode on standard input and output."""

from __future__ import annotations

import asyncio
import concurrent.futures
import sys
import threading
from functools import partial

from cardtable.cli.standard_input import LONGEST_LINE, InputLines, TooLong
from cardtable.play.controller import Controller
from cardtable.ui.plain import Lines, choose_game, play_here
from cardtable.ui.profile import Profile


async def _next_line(source: InputLines) -> str | None:
    """Waits in a thread of its own, which the program's exit does not wait for."""
    result: concurrent.futures.Future[str | None] = concurrent.futures.Future()
    result.set_running_or_notify_cancel()

    def read() -> None:
        while not result.done():
            try:
                result.set_result(source.line())
            except TooLong:
                print(f"A line holds at most {LONGEST_LINE:,} characters.", flush=True)

    threading.Thread(target=read, daemon=True).start()
    return await asyncio.wrap_future(result)


def play_in_lines(profile: Profile, controller: Controller | None) -> int:
    """Play this game, or with None ask which."""

    async def run() -> None:
        typed = sys.stdin is not None and sys.stdin.isatty()
        read, write = partial(_next_line, InputLines()), partial(print, flush=True)
        lines = Lines(read, write, at_terminal=typed)
        if chosen := controller or await choose_game(profile, lines):
            await play_here(profile, chosen, lines)

    asyncio.run(run())
    return 0
