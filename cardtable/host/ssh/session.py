"""One SSH session: its terminal, its request, and the limits on what it sends and takes."""

from __future__ import annotations

import asyncio
import contextvars
import time
from collections import deque
from collections.abc import Callable
from typing import Protocol

import asyncssh

from cardtable.errors import Problem
from cardtable.host import log
from cardtable.host.limits import Allowance
from cardtable.host.room import command
from cardtable.host.room.card_room import Room
from cardtable.host.room.people import Person, display_name
from cardtable.host.room.visit import Visit
from cardtable.host.ssh import asyncssh_private, fetching
from cardtable.host.ssh.admission import check_newcomer
from cardtable.host.ssh.greeting import Greeting
from cardtable.host.ssh.login import Login
from cardtable.host.storage.sanctions import Identity
from cardtable.host.terminal.plain_window import PlainWindow
from cardtable.host.terminal.window import Window
from cardtable.rules.phrases import clean
from cardtable.ui.display_flags import display_settings
from cardtable.ui.draw.palette import Terminal, is_utf8
from cardtable.ui.draw.theme import load_theme
from cardtable.ui.widgets.frame import SMALLEST

PING_EVERY = 20
PING_TIMEOUT = 60
BACKLOG = 64 * 1024
"""Painting stops when this much is waiting to be sent."""
MOST_BACKLOG = 16 * BACKLOG
LINGER = 5
NO_TERMINAL = "cardtable needs a terminal: use `ssh -t`, or add --plain for lines of text."
TERMINAL_FORBIDDEN = "This host allows your key no terminal: add --plain for lines of text."


class AnyWindow(Protocol):
    """What a session shows: the app, plain lines, or a file."""

    async def run(self) -> None: ...
    def feed(self, text: str) -> None: ...
    def end_of_input(self) -> None: ...
    def refresh(self) -> None: ...
    def announce(self, text: str, *, lasting: bool = False) -> None: ...
    def close(self) -> None: ...


class Session(asyncssh.SSHServerSession[str]):
    """Nothing here blocks, so a client that stops reading holds up nobody else."""

    def __init__(
        self,
        room: Room,
        connection: asyncssh.SSHServerConnection,
        login: Login,
        address: str,
        greeting: Greeting,
        on_leaving: Callable[[Identity], None],
    ) -> None:
        self.room = room
        self.address = address
        self.started = False
        self.task: asyncio.Task[None] | None = None
        self._connection = connection
        self._login = login
        self._person = login.person or Person.guest()
        self._terminal_allowed = login.terminal
        self._greeting = greeting
        self._on_leaving = on_leaving
        self._visit: Visit | None = None
        self._window: AnyWindow | None = None
        self._input = Allowance(room.limits.input_bytes, 8)
        self._trips: deque[float] = deque(maxlen=5)
        self._heard = self._opened = time.monotonic()
        self._paused = self._ended = False
        self._sends_file = False
        """Whether the output may be going to a file, which nothing else must get into."""

    # What the operator uses

    @property
    def visit(self) -> Visit | None:
        """The visit, while its window is open."""
        return self._visit

    @property
    def identity(self) -> Identity:
        """Who this is now. A guest's code may have made them someone else since they came."""
        visit, login = self._visit, self._login
        return Identity(
            person=(visit.person if visit else self._person).id,
            name=visit.name if visit else display_name(login.username),
            address=self.address,
            key=login.fingerprint,
        )

    def announce(self, text: str, *, lasting: bool = False) -> None:
        """Tell them something for the host, with the bell, wherever they are."""
        if self._window is not None and self._visit is not None:
            self._window.announce(text, lasting=lasting)
            self._visit.ring_bell()

    # What a visit and its window use

    @property
    def lag(self) -> float:
        """The shortest of the latest round trips: a client can make one longer, never shorter."""
        return min(self._trips, default=0.0)

    @property
    def has_terminal(self) -> bool:
        """Whether the client asked for a pseudo-terminal."""
        return self._channel.get_terminal_type() is not None

    @property
    def size(self) -> tuple[int, int]:
        """The part of the client's window that is drawn in."""
        width, height, _, _ = self._channel.get_terminal_size()
        limits = self.room.limits
        return min(width or SMALLEST[0], limits.columns), min(height or SMALLEST[1], limits.rows)

    @property
    def backlogged(self) -> bool:
        """Whether the client has fallen behind with what it was sent."""
        return self._paused or asyncssh_private.backlog(self._connection) > BACKLOG

    def write(self, text: str) -> None:
        """Send text, unless the session has ended."""
        if self._channel.is_closing():
            return
        if (
            self._channel.get_write_buffer_size() + asyncssh_private.backlog(self._connection)
            > MOST_BACKLOG
        ):
            self._connection.abort()
        else:
            self._channel.write(text)

    def hang_up(self, message: str, status: int = 1) -> None:
        """Put the terminal back, say why, and end. Any seat is kept."""
        if not self._ended:
            self._end(message or "left", on_purpose=False)
            text = f"{message}\n".replace("\n", self._newline) if message else ""
            if not self._sends_file:
                self.write(text)
            elif text and not self._channel.is_closing():
                self._channel.write_stderr(text)
                status = status or 1
            self._channel.exit(status)

    def say_goodbye(self, reason: str, status: int = 1) -> None:
        """Hang up on someone who did not ask to go, and say whether their game is saved."""
        saved = self._visit.save_status() if self._visit else ""
        self.hang_up(f"{reason} {saved}".strip(), status)

    @property
    def _newline(self) -> str:
        return "\r\n" if self.has_terminal else "\n"

    # What asyncssh calls

    def connection_made(self, chan: asyncssh.SSHServerChannel[str]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(BACKLOG)

    def pty_requested(self, term_type: str, term_size: object, term_modes: object) -> bool:
        return self._terminal_allowed

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        log.note("refused", address=self.address, reason=f"subsystem {clean(subsystem, 20)}")
        return False

    def session_started(self) -> None:
        self.started = True
        try:
            self._open()
        except Problem as problem:
            self.hang_up(clean(self.room.without_paths(str(problem)), 400), 2)
        except Exception as error:
            self._crash(error)

    def data_received(self, data: str, datatype: int | None) -> None:
        self._heard = time.monotonic()
        if not self._input.spend(len(data)):
            self.say_goodbye("Too much input at once.")
        elif self._window is not None:
            self._window.feed(data)

    def eof_received(self) -> bool:
        if self._window is not None:
            self._window.end_of_input()
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._window is not None:
            self._window.refresh()

    def pause_writing(self) -> None:
        self._paused = True

    def resume_writing(self) -> None:
        self._paused = False
        if self._window is not None:
            self._window.refresh()

    def connection_lost(self, exc: Exception | None) -> None:
        self._end("cut off", on_purpose=False)

    # The session's life

    def _open(self) -> None:
        typed = self._channel.get_command() or ""
        self._sends_file = fetching.is_fetch(typed)
        self.room.sanctions.check_not("banned", self._person.id)
        if self._sends_file:
            self._fetch(fetching.parse_fetch(typed))
            return
        asked = command.parse(typed)
        if asked.verb == "help":
            self.hang_up(command.HELP, 0)
            return
        if not self._login.listed:
            code = asked.subject if asked.verb in ("join", "watch") else ""
            check_newcomer(self.room, self._person, self.address, code)
        if asked.verb == "make":
            maker = Visit(self.room, self, self._person, "", Terminal())
            self.hang_up("\n".join(command.make_ahead(asked, maker)), 0)
            return
        if not self.has_terminal and not asked.plain:
            raise Problem(NO_TERMINAL if self._terminal_allowed else TERMINAL_FORBIDDEN)
        display = display_settings(asked)
        if "theme" in display:
            load_theme(display["theme"])
        plain = asked.plain or self._channel.get_terminal_type() == "dumb"
        username = self._connection.get_extra_info("username")
        visit = self._visit = Visit(
            self.room, self, self._person, username, self._terminal(), plain=plain, **display
        )
        self.room.visits.add(visit)
        own_game = command.follow(asked, visit)
        log.note("connected", **self.identity.model_dump(), plain=plain)
        if visit.guest_code and not visit.guest_question:
            way_back = visit.join_line(visit.guest_code)
            self.write(f"You are a guest. To come back: {way_back}{self._newline}")
        window = (PlainWindow if plain else Window)(self, visit, own_game)
        for notice in self._greeting.notices(visit):
            window.announce(notice)
        self._start(window)

    def _start(self, window: AnyWindow) -> None:
        self._window = window
        self.task = asyncio.create_task(self._run(window), context=contextvars.Context())

    def _fetch(self, asked: fetching.Fetch) -> None:
        saves = fetching.FinishedSaves(self.room, self._person, asked.guest_code, self.address)
        self._person = saves.person
        if asked.name:
            path = saves.path_of(asked.name)
            log.note("fetched", **self.identity.model_dump(), save=path.stem)
            self._start(fetching.Download(self, path, self._all_arrived))
        else:
            self.write(f"{saves.listing()}\n".replace("\n", self._newline))
            self.hang_up("", 0)

    async def _all_arrived(self) -> None:
        """Wait until the client has it all, since a connection is cut soon after its end."""
        while self._channel.get_write_buffer_size() and not self._ended:
            await asyncio.sleep(0.02)
        await asyncssh_private.ping(self._connection)

    def _terminal(self) -> Terminal:
        """Most clients send TERM alone, and most terminals today speak UTF-8."""
        sent = self._channel.get_environment_bytes()
        environ = {key.decode("latin-1"): value.decode("latin-1") for key, value in sent.items()}
        environ["TERM"] = self._channel.get_terminal_type() or "ansi"
        return Terminal.detect(environ, is_utf8(environ))

    async def _run(self, window: AnyWindow) -> None:
        watches = [asyncio.create_task(self._ping()), asyncio.create_task(self._watch_idle())]
        try:
            await window.run()
            if self._visit is not None and not self._ended:
                self._visit.end(on_purpose=True)
            self.hang_up("", 0)
        except Exception as error:
            self._crash(error)
        finally:
            for watch in watches:
                watch.cancel()
            asyncio.get_running_loop().call_soon(
                self.room.garbage.closed_one, len(self.room.visits)
            )

    async def _ping(self) -> None:
        while not self._ended:
            sent = time.monotonic()
            try:
                async with asyncio.timeout(PING_TIMEOUT):
                    await asyncssh_private.ping(self._connection)
            except TimeoutError:
                self._connection.abort()
                return
            self._trips.append(time.monotonic() - sent)
            if self._window is not None:
                self._window.refresh()
            await asyncio.sleep(PING_EVERY if len(self._trips) > 2 else 0.5)

    async def _watch_idle(self) -> None:
        most = self.room.limits.idle_seconds
        while (left := self._heard + most - time.monotonic()) > 0:
            await asyncio.sleep(left)
        duration = f"{most / 60:g} minutes" if most >= 120 else f"{most:g} s"
        self.say_goodbye(f"No key for {duration}.")

    def _crash(self, error: Exception) -> None:
        log.fault("window_fault", error, address=self.address)
        self.say_goodbye("Something went wrong in this window.")

    def _end(self, why: str, *, on_purpose: bool) -> None:
        if self._ended:
            return
        self._ended, identity = True, self.identity
        window, visit, self._window, self._visit = self._window, self._visit, None, None
        if window is not None:
            window.close()
        if visit is not None:
            visit.end(on_purpose=on_purpose)
            self._on_leaving(identity)
        took = {"seconds": round(time.monotonic() - self._opened, 1), "lag": round(self.lag, 6)}
        log.note("closed", **identity.model_dump(), why=why[:60], **took)
        _close_soon(self._connection)


def _close_soon(connection: asyncssh.SSHServerConnection) -> None:
    """A client hangs up by itself after its last session; one that does not loses its place."""
    if not connection.is_closed():
        loop = asyncio.get_running_loop()
        loop.call_later(LINGER, connection.abort, context=contextvars.Context())
