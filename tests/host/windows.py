"""A visitor's screen or lines, run in memory."""

import asyncio
import contextlib

from cardtable.host.screens.plain_lobby import PlainLobby
from cardtable.host.terminal.window import Window
from cardtable.ui.plain import Lines
from tests.host.in_memory import eventually


class OnScreen:
    def __init__(self, visit, own_game):
        self.window = Window(visit.client, visit, own_game)
        self.type, self.see, self._screen = self.window.feed, visit.client.see, visit.client.screen

    @property
    def rows(self):
        return self._screen.display

    @property
    def text(self):
        return "\n".join(self.rows)

    async def lose(self, text):
        await eventually(lambda: text not in self.text)

    def point(self, text, button=0):
        """Click on some text, or with button 64 turn the wheel up over it."""
        x, y = next((row.index(text) + 1, y) for y, row in enumerate(self.rows, 1) if text in row)
        self.type(f"\x1b[<{button};{x};{y}M" + ("" if button else f"\x1b[<0;{x};{y}m"))


@contextlib.asynccontextmanager
async def on_screen(visit, own_game=None, size=None):
    if size:
        visit.client.size = size
        visit.client.screen.resize(size[1], size[0])
    visit.profile.adopt(reduced_motion=True)
    shown = OnScreen(visit, own_game)
    running = asyncio.create_task(shown.window.run())
    try:
        yield shown
    finally:
        shown.window.close()
        await running


class InLines:
    def __init__(self):
        self.typed, self.said = asyncio.Queue(), []
        self.type = self.typed.put_nowait

    async def hear(self, text):
        await eventually(lambda: any(text in line for line in self.said))


@contextlib.asynccontextmanager
async def in_lines(visit, own_game=None):
    visit.plain, talk = True, InLines()
    lines = Lines(talk.typed.get, talk.said.append)
    running = asyncio.create_task(PlainLobby(visit, lines).run(own_game))
    try:
        yield talk
    finally:
        talk.type(None)
        await running
        lines.close()
