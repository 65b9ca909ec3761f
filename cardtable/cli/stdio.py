"""Plain mode on standard input and output."""

from __future__ import annotations

import asyncio
import concurrent.futures
import contextlib
import os
import sys
import threading

from cardtable.play.controller import Controller
from cardtable.ui.plain import Lines, choose_game, play_here
from cardtable.ui.profile import Profile

LONGEST_LINE = 4096


class _Input:
    """Reads the descriptor itself: a thread blocked inside `sys.stdin` would abort the exit."""

    def __init__(self) -> None:
        self._pending = b""

    async def line(self) -> str | None:
        result: concurrent.futures.Future[str | None] = concurrent.futures.Future()
        result.set_running_or_notify_cancel()
        threading.Thread(target=lambda: result.set_result(self._read()), daemon=True).start()
        return await asyncio.wrap_future(result)

    def _read(self) -> str | None:
        with contextlib.suppress(OSError):
            while b"\n" not in self._pending and (more := os.read(0, LONGEST_LINE)):
                self._pending = self._pending[:LONGEST_LINE] + more
        if not self._pending:
            return None
        line, _, self._pending = self._pending.partition(b"\n")
        return line.decode(getattr(sys.stdin, "encoding", "utf-8"), "replace")


def play_in_lines(profile: Profile, controller: Controller | None) -> int:
    """Play this game, or with None ask which."""

    async def run() -> None:
        lines = Lines(_Input().line, lambda text: print(text, flush=True))
        if chosen := controller or await choose_game(profile, lines):
            await play_here(profile, chosen, lines)

    asyncio.run(run())
    return 0
