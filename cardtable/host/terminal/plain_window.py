"""Runs plain mode for one session: typed characters in, lines out."""

from __future__ import annotations

import asyncio

from cardtable.host.room.visit import Visit
from cardtable.host.screens.plain_lobby import PlainLobby
from cardtable.host.terminal.channel import Channel
from cardtable.host.terminal.line_editor import LineEditor
from cardtable.play.controller import Controller
from cardtable.ui.plain import Lines


class PlainWindow:
    """Edits and echoes what is typed, if the client has a terminal, for the plain lobby."""

    def __init__(self, channel: Channel, visit: Visit, own_game: Controller | None) -> None:
        self._channel = channel
        self._visit = visit
        self._own_game = own_game
        echo = channel.write if channel.has_terminal else None
        self._line_editor = LineEditor(echo, visit.limits.keys_per_second)
        self._task: asyncio.Task[None] | None = None
        self._closed = False

    async def run(self) -> None:
        """Until the visitor leaves or the window is closed."""
        if self._closed:
            return
        lines = Lines(self._line_editor.read, self._write, at_terminal=self._channel.has_terminal)
        self._task = asyncio.create_task(PlainLobby(self._visit, lines).run(self._own_game))
        try:
            await asyncio.wait([self._task])
        finally:
            lines.close()
        if not self._task.cancelled():
            self._task.result()

    def _write(self, line: str) -> None:
        """A line that comes while one is being typed goes above it."""
        if self._closed:
            return
        line = self._visit.without_paths(line)
        if not self._channel.has_terminal:
            self._channel.write(f"{line}\n")
        else:
            typed = self._line_editor.typed
            self._channel.write(("\r\n" if typed else "") + f"{line}\r\n{typed}")

    def feed(self, text: str) -> None:
        """Take what was typed."""
        self._line_editor.feed(text)

    def end_of_input(self) -> None:
        """The lines already sent are still played."""
        self._line_editor.end()

    def refresh(self) -> None:
        """Lines are never drawn again."""

    def announce(self, text: str, *, lasting: bool = False) -> None:
        """Say something for the host, in the midst of whatever else is being said."""
        self._write(text)

    def close(self) -> None:
        """Stop."""
        self._closed = True
        if self._task is not None:
            self._task.cancel()
