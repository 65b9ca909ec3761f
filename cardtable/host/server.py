"""Opens the card room, keeps it tidy, and closes it cleanly."""

from __future__ import annotations

import asyncio
import contextlib
import importlib
import ipaddress
import os
import pkgutil
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import asyncssh

from cardtable import ui
from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.home import Home
from cardtable.host import log
from cardtable.host.door import Door, Porch
from cardtable.host.limits import Limits
from cardtable.host.locks import Locks, host_key
from cardtable.host.room import DAY, Room
from cardtable.host.thinking import Thinkers
from cardtable.host.upkeep import settle_memory

SWEEP_EVERY = 60
GOODBYE = "The host is stopping. Your game is saved; connect again later to go on."
GOODBYE_SECONDS = 3


@dataclass(frozen=True)
class Plan:
    """How to host. `name` is what friends call this machine, if not `host`."""

    host: str
    port: int
    name: str
    workers: int
    limits: Limits
    locks: Locks


async def serve(home: Home, plan: Plan, tell: Callable[[str], None]) -> None:
    """Host until SIGTERM or SIGINT. `tell` gets the lines for whoever started it."""
    folder = home.data / "host"
    plan.locks.listed_keys()
    with _claimed(folder):
        key, catalog = host_key(folder / "host_key"), _load_games(home)
        thinkers = Thinkers(plan.workers, plan.limits.think_seconds)
        room = Room(folder, catalog, plan.limits, thinkers)
        room.restore()
        porch, stop = Porch(room, plan.locks), asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            with contextlib.suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        _load_screens()
        settle_memory()
        listener = await _listen(porch, plan, key)
        port = listener.get_port()
        room.ssh_line = f"ssh -t{f' -p {port}' * (port != 22)} {plan.name or _name_of(plan.host)}"
        log.note("listening", host=plan.host, port=port, tables=len(room.tables), pid=os.getpid())
        tell(_welcome(plan, room, key))
        sweeping = asyncio.create_task(_sweep(porch))
        try:
            await stop.wait()
        finally:
            sweeping.cancel()
            listener.close()
            await _close(porch)


@contextlib.contextmanager
def _claimed(folder: Path) -> Iterator[None]:
    """Two hosts in one folder would each think that they held its tables."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = (folder / "lock").open("w")
    except OSError as error:
        raise Problem(f"{folder}: {error.strerror}") from None
    with lock:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                advice = "stop it, or set another CARDTABLE_HOME"
                raise Problem(f"another host is using {folder}; {advice}") from None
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


async def _listen(porch: Porch, plan: Plan, key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            plan.host,
            plan.port,
            server_factory=partial(Door, porch),
            server_host_keys=[key],
            server_version="cardtable",
            config=None,
            backlog=256,
            login_timeout=0,  # the door keeps this time, and says why it hangs up
            compression_algs=None,
            gss_host=None,
            agent_forwarding=False,
            x11_forwarding=False,
            line_editor=False,
            encoding="utf-8",
            errors="replace",
        )
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        why = os.strerror(number).lower() if number > 0 else "there is no such address"
        advice = "choose another --host or --port"
        raise Problem(f"cannot listen on {plan.host} port {plan.port}: {why}; {advice}") from None


def _name_of(host: str) -> str:
    return socket.gethostname() if host in ("", "0.0.0.0", "::") else host


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _welcome(plan: Plan, room: Room, key: asyncssh.SSHKey) -> str:
    lines = ["The card room is open. Share this line:", "", f"    {room.ssh_line}", ""]
    if _is_loopback(plan.host):
        lines.append("Only this machine can reach it. To let friends in, add --host 0.0.0.0.")
    if not plan.locks.private:
        lines.append(
            "Anyone who reaches it may play; --authorized-keys or --password-file limit it."
        )
    lines += [f"Host key: {key.get_fingerprint()}", f"Tables are kept in {room.folder}"]
    return "\n".join([*lines, "Ctrl+C stops the host, and no game is lost."])


async def _sweep(porch: Porch) -> None:
    room, rounds = porch.room, 0
    while True:
        room.sweep()
        porch.logins.sweep()
        if rounds % 60 == 0:
            kept = room.limits.keep_days * DAY
            await asyncio.to_thread(room.homes.forget_guests, kept, room.guests_in_use())
        rounds += 1
        await asyncio.sleep(SWEEP_EVERY)


async def _close(porch: Porch) -> None:
    doors = [*porch.doors, *porch.refused]
    log.note("stopping", connections=len(doors))
    endings: list[asyncio.Future[None]] = []
    for door in doors:
        if door.session is not None and door.session.task is not None:
            door.session.hang_up(GOODBYE, 0)
            endings += [door.session.task, asyncio.ensure_future(door.connection.wait_closed())]
        else:
            door.connection.abort()
    if endings:
        await asyncio.wait(endings, timeout=GOODBYE_SECONDS)
    for door in doors:
        door.connection.abort()
    await porch.room.thinkers.close()
    log.note("stopped")
