"""Opens the card room, expires what is unused, and closes it cleanly."""

from __future__ import annotations

import asyncio
import contextlib
import errno
import importlib
import ipaddress
import math
import os
import pkgutil
import signal
import socket
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import asyncssh

from cardtable import ui
from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.home import Home, lock
from cardtable.host import log
from cardtable.host.admin.local_socket import taking_orders
from cardtable.host.admin.orders import Operator
from cardtable.host.garbage import settle_memory
from cardtable.host.limits import Limits
from cardtable.host.room.card_room import DAY, Room
from cardtable.host.ssh.connection import Connection, Connections
from cardtable.host.ssh.credentials import Credentials, host_key
from cardtable.host.ssh.greeting import Greeting
from cardtable.host.workers.pool import WorkerPool

SWEEP_EVERY = 60
RETRY_EVERY = 5
KEYS_EVERY = 1
REMINDERS = (60, 30, 10)
"""The seconds before a stop at which a longer warning is given again."""
GOODBYE = "The host is stopping."
GOODBYE_SECONDS = 3
_IN_USE, _FORBIDDEN, _NO_ADDRESS = (
    "address already in use",
    "permission denied",
    "this machine has no such address",
)
_CANNOT_LISTEN = {
    errno.EADDRINUSE: _IN_USE,
    errno.EACCES: _FORBIDDEN,
    errno.EADDRNOTAVAIL: _NO_ADDRESS,
    # Windows numbers its sockets' errors apart, and `os.strerror` has no words for them.
    10048: _IN_USE,
    10013: f"{_FORBIDDEN}, as the port is reserved or another program holds it",
    10049: _NO_ADDRESS,
}


@dataclass(frozen=True)
class HostConfig:
    """How to host. `name` is what friends call this machine, if not `host`."""

    host: str
    port: int
    name: str
    workers: int
    limits: Limits
    credentials: Credentials
    motd: Path | None = None


async def serve(home: Home, config: HostConfig, tell: Callable[[str], None]) -> None:
    """Host until a signal stops it. `tell` gets the lines for whoever started it."""
    folder = home.data / "host"
    if config.credentials.authorized_keys:
        config.credentials.authorized_keys.check()
    greeting = Greeting(config.motd)
    greeting.message()
    with _claimed(folder):
        key, catalog = host_key(folder / "host_key"), _load_games(home)
        workers = WorkerPool(config.workers, config.limits.think_seconds)
        room = Room(folder, catalog, config.limits, workers)
        room.restore()
        connections = Connections(room, config.credentials, greeting)
        signals = asyncio.Queue[None]()
        for number in _stop_signals():
            with contextlib.suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(number, signals.put_nowait, None)
        _load_screens()
        settle_memory()
        listener = await _listen(connections, config, key)
        port = listener.get_port()
        room.ssh_line = _ssh_line(config, port)
        chores = (_sweep(connections), _retry_saves(room), _enforce_keys(connections))
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            async with taking_orders(home, Operator(connections).obey):
                facts = {"host": config.host, "port": port, "tables": len(room.tables)}
                log.note("listening", **facts, pid=os.getpid())
                tell(_welcome(config, room, key))
                await signals.get()
                listener.close()
                await _give_warning(connections, signals, tell)
        finally:
            for task in tasks:
                task.cancel()
            listener.close()
            await _close(connections)


async def _give_warning(
    connections: Connections, signals: asyncio.Queue[None], tell: Callable[[str], None]
) -> None:
    """Until the time is up, everyone has left, or there is another signal."""
    seconds, clock = connections.room.limits.warning_seconds, asyncio.get_running_loop().time
    if not seconds or not connections.sessions():
        return
    log.note("warning", seconds=seconds, connections=len(connections.sessions()))
    with contextlib.suppress(OSError):  # its terminal may be what has gone
        tell(f"Stopping in {seconds:g} s, to warn the players. Ctrl+C again stops at once.")
    end, told = clock() + seconds, dict[object, int]()
    while (left := end - clock()) > 0 and signals.empty() and connections.sessions():
        stage, whole = sum(left <= mark for mark in REMINDERS), math.ceil(left)
        for session in connections.sessions():
            if told.get(session) != stage:
                told[session] = stage
                when = f"{whole} second{'s' * (whole != 1)}"
                session.announce(
                    f"The host stops in {when}. Games go on when it is back.", lasting=True
                )
        await asyncio.sleep(min(left, 0.05))


def _stop_signals() -> list[signal.Signals]:
    """A closed terminal stops the host too, unless it was started with `nohup`."""
    hang_up = getattr(signal, "SIGHUP", None)
    heeded = [hang_up] if hang_up and signal.getsignal(hang_up) != signal.SIG_IGN else []
    return [signal.SIGTERM, signal.SIGINT, *heeded]


@contextlib.contextmanager
def _claimed(folder: Path) -> Iterator[None]:
    """Two hosts in one folder would each think that they held its tables."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file = (folder / "lock").open("a")
    except OSError as error:
        raise Problem(f"{folder}: {error.strerror}") from None
    with file:
        if not lock(file.fileno()):
            advice = "stop it, or set another CARDTABLE_HOME"
            raise Problem(f"another host is using {folder}; {advice}")
        yield


def _load_games(home: Home) -> Catalog:
    """Import every game now: later it would stall the tables, and a fault would show a path."""
    catalog = Catalog(home)
    for entry in list(catalog):
        try:
            entry.configure()
        except Problem as problem:
            catalog.problems.append(str(problem))
            del catalog.entries[entry.id]
    for reason in catalog.problems:
        log.note("game_skipped", reason=reason)
    return catalog


def _load_screens() -> None:
    """At home these load on first use; here, that would stall every table."""
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        importlib.import_module(module.name)
    importlib.import_module("rich.markdown")


async def _listen(
    connections: Connections, config: HostConfig, key: asyncssh.SSHKey
) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            config.host,
            config.port,
            server_factory=partial(Connection, connections),
            server_host_keys=[key],
            server_version="cardtable",
            config=None,
            backlog=256,
            login_timeout=0,  # each Connection keeps this time, and says why it hangs up
            max_auth_tries=None,  # and counts the tries, of which someone with many keys needs more
            compression_algs=None,
            gss_host=None,
            agent_forwarding=False,
            x11_forwarding=False,
            line_editor=False,
            encoding="utf-8",
            errors="replace",
        )
    except (OSError, UnicodeError) as error:
        where, why = f"{config.host} port {config.port}", _why_not_listening(error)
        advice = "choose another --host or --port"
        raise Problem(f"cannot listen on {where}: {why}; {advice}") from None


def _why_not_listening(error: Exception) -> str:
    number = getattr(error, "winerror", None) or getattr(error, "errno", None)
    if not number or isinstance(error, socket.gaierror):
        return "there is no such address"
    if number in _CANNOT_LISTEN:
        return _CANNOT_LISTEN[number]
    return os.strerror(number).lower() if number < 10000 else f"socket error {number}"


def _ssh_line(config: HostConfig, port: int) -> str:
    everywhere = config.host in ("", "0.0.0.0", "::")
    name = config.name or (socket.gethostname() if everywhere else config.host)
    return f"ssh -t {name}" if port == 22 else f"ssh -t -p {port} {name}"


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _welcome(config: HostConfig, room: Room, key: asyncssh.SSHKey) -> str:
    lines = ["The card room is open. Share this line:", "", f"    {room.ssh_line}", ""]
    if _is_loopback(config.host):
        lines.append("Only this machine can reach it. To let friends in, add --host 0.0.0.0.")
    if not config.credentials.private:
        lines.append(
            "Anyone who reaches it may play; --authorized-keys or --password-file limit it."
        )
    lines += [f"Host key: {key.get_fingerprint()}", f"Tables are kept in {room.folder}"]
    stopping = "Ctrl+C stops the host. Each move is saved, and the log says if one cannot be."
    return "\n".join([*lines, stopping])


async def _sweep(connections: Connections) -> None:
    room, rounds = connections.room, 0
    while True:
        room.sweep()
        connections.logins.sweep()
        if rounds % 60 == 0:
            kept = room.limits.keep_days * DAY
            await asyncio.to_thread(room.homes.forget_guests, kept, room.guests_in_use())
        rounds += 1
        await asyncio.sleep(SWEEP_EVERY)


async def _retry_saves(room: Room) -> None:
    while True:
        await asyncio.sleep(RETRY_EVERY)
        room.retry_saves()


async def _enforce_keys(connections: Connections) -> None:
    while connections.credentials.authorized_keys:
        await asyncio.sleep(KEYS_EVERY)
        connections.enforce_keys()


async def _close(connections: Connections) -> None:
    everyone = [*connections.admitted, *connections.refused]
    log.note("stopping", connections=len(everyone))
    endings: list[asyncio.Future[None]] = []
    for each in everyone:
        if each.session is not None and each.session.task is not None:
            each.session.say_goodbye(GOODBYE, 0)
            endings += [each.session.task, asyncio.ensure_future(each.ssh.wait_closed())]
        else:
            each.ssh.abort()
    if endings:
        await asyncio.wait(endings, timeout=GOODBYE_SECONDS)
    for each in everyone:
        each.ssh.abort()
    unsaved = connections.room.close()
    await connections.room.workers.close()
    log.note("stopped", unsaved=unsaved)
