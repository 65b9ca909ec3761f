"""Runs the app for one session: keys in, changed cells out."""

from __future__ import annotations

import asyncio

from textual import events
from textual.driver import Driver
from textual.geometry import Size

from cardtable.host.room.visit import Visit
from cardtable.host.terminal.app import HostedApp
from cardtable.host.terminal.channel import Channel
from cardtable.host.terminal.key_input import KeyInput
from cardtable.host.terminal.notice_bar import NoticeBar
from cardtable.host.terminal.painter import Painter
from cardtable.play.controller import Controller
from cardtable.ui.draw.picture import Picture
from cardtable.ui.textual_private import forget_closed_apps, keep_tasks_lazy
from cardtable.ui.widgets.key_names import KEYS_AS_BEFORE, ORDINARY_KEYS

# The other screen, no cursor, no wrapping, clicks without motion, marked pastes and ordinary keys.
ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h" + ORDINARY_KEYS
LEAVE = KEYS_AS_BEFORE + "\x1b[0m\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[?25h\x1b[?1049l"
RESIZE_GAP = 0.05


class _Detached(Driver):
    """Textual's way to the host's terminal, browser and disk, none of which a visitor gets."""

    def write(self, data: str) -> None:
        pass

    def start_application_mode(self) -> None:
        pass

    def stop_application_mode(self) -> None:
        pass

    def disable_input(self) -> None:
        pass

    def open_url(self, url: str, new_tab: bool = True) -> None:
        pass

    def deliver_binary(self, *file: object, **where: object) -> None:
        pass


class Window:
    """While the client is behind, only the latest picture is kept."""

    def __init__(self, channel: Channel, visit: Visit, own_game: Controller | None) -> None:
        self._channel = channel
        self._visit = visit
        self._painter = Painter()
        self._app = HostedApp(
            visit, self._show, self._painter.forget, own_game, driver_class=_Detached
        )
        rate = visit.limits.keys_per_second
        self._keyboard = KeyInput(rate, self._app.deliver, lambda: channel.write("\a"))
        self._size = channel.size
        self._unsent: tuple[Picture, int, int] | None = None
        self._latest: tuple[Picture, int, int] | None = None
        self._notices = NoticeBar(self._show_again)
        self._resizing: asyncio.TimerHandle | None = None
        self._entered = self._closed = False

    async def run(self) -> None:
        """Until the visitor leaves or the window is closed."""
        if self._closed:
            return
        self._entered = True
        self._channel.write(ENTER)
        keep_tasks_lazy()
        try:
            await self._app.run_to_end(size=self._size)
        finally:
            forget_closed_apps()

    def feed(self, text: str) -> None:
        """Take what was typed."""
        self._notices.note_key()
        self._keyboard.feed(text)

    def announce(self, text: str, *, lasting: bool = False) -> None:
        """Show something for the host, over whichever page they are on."""
        self._notices.add(text, lasting=lasting)
        if not self._entered:  # they have just logged in, so they are looking
            self._notices.note_key()

    def _show_again(self) -> None:
        if self._latest is not None:
            self._show(*self._latest)

    def end_of_input(self) -> None:
        """No key can come again."""
        self._channel.hang_up("", 0)

    def refresh(self) -> None:
        """The terminal may have another size, or have caught up."""
        if self._channel.size != self._size and self._resizing is None:
            self._resizing = asyncio.get_running_loop().call_later(RESIZE_GAP, self._resize)
        if self._unsent is not None:
            self._show(*self._unsent)

    def _resize(self) -> None:
        self._resizing, self._size = None, self._channel.size
        if not self._closed:
            self._app.deliver(events.Resize(Size(*self._size), Size(*self._size)))

    def _show(self, picture: Picture, width: int, height: int) -> int:
        """The number of bytes that were sent."""
        if self._closed:
            return 0
        self._keyboard.answered()
        self._latest = (picture, width, height)
        self._unsent = self._latest if self._channel.backlogged else None
        if self._unsent is not None:
            return 0
        picture = self._notices.over(picture, width)
        changes = self._painter.changes(picture, self._visit.profile.palette, width, height)
        self._channel.write(changes)
        room = self._visit.room
        room.garbage.painted_one(len(room.visits))
        return len(changes.encode())

    def close(self) -> None:
        """Put the terminal back as it was, and end the app."""
        self._closed = True
        self._keyboard.close()
        self._notices.close()
        if self._entered:
            self._channel.write(LEAVE)
            self._app.exit()
