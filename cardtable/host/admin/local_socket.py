"""The socket between `cardtable admin` and a running host: a line of JSON each way."""

from __future__ import annotations

import asyncio
import contextlib
import json
import os
import socket
import stat
import struct
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from cardtable.errors import Problem
from cardtable.home import Home
from cardtable.host import log

SOCKET = "socket"
LONGEST_PATH = 100
"""A socket's address holds little more than this many bytes."""
PATIENCE = 20
NO_SOCKETS = "`cardtable admin` needs Unix sockets, which Python does not have on this system"


class Order(NamedTuple):
    """`target` is a name, an id, a fingerprint or a table's code."""

    verb: str
    target: str = ""
    text: str = ""


def socket_folder(home: Home) -> Path:
    """It lies beside the host's folder, since not every tool for back-ups can copy a socket."""
    return home.data / "admin"


def send_order(home: Home, order: Order) -> Any:
    """The answer of the host that is running from this home, or a Problem."""
    if not hasattr(socket, "AF_UNIX"):
        raise Problem(NO_SOCKETS)
    try:
        with socket.socket(socket.AF_UNIX) as link:
            link.settimeout(PATIENCE)
            with _address_in(socket_folder(home)) as address:
                link.connect(address)
            link.sendall(json.dumps(order._asdict()).encode() + b"\n")
            with link.makefile("rb") as replies:
                reply = json.loads(replies.readline())
    except (FileNotFoundError, NotADirectoryError, ConnectionRefusedError):
        advice = "start one with `cardtable serve`, or set CARDTABLE_HOME to the host's"
        raise Problem(f"no host is running from {home.data}; {advice}") from None
    except PermissionError:
        raise Problem(f"only the user who runs the host in {home.data} may do that") from None
    except (OSError, ValueError):
        raise Problem("the host did not answer; its log may say why") from None
    if "problem" in reply:
        raise Problem(reply["problem"])
    return reply["answer"]


@contextlib.asynccontextmanager
async def taking_orders(home: Home, obey: Callable[[Order], object]) -> AsyncIterator[None]:
    """Only for a host that holds the home's lock. With no socket, it goes on without orders."""
    folder = socket_folder(home)
    with contextlib.ExitStack() as stack:
        try:
            listener = stack.enter_context(_listening_in(folder))
            server = await asyncio.start_unix_server(partial(_answer, obey), sock=listener)
            stack.callback(server.close)
        except (OSError, Problem) as error:
            log.warn("no_admin", folder=folder, reason=str(error))
        yield


@contextlib.contextmanager
def _listening_in(folder: Path) -> Iterator[socket.socket]:
    if not hasattr(socket, "AF_UNIX"):
        raise Problem(NO_SOCKETS)
    _make_private(folder)
    (folder / SOCKET).unlink(missing_ok=True)  # a host that was killed leaves its socket behind
    with socket.socket(socket.AF_UNIX) as listener:
        with _address_in(folder) as address:
            listener.bind(address)
        try:
            yield listener
        finally:
            with contextlib.suppress(OSError):
                (folder / SOCKET).unlink()


def _make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.is_symlink() or folder.stat().st_uid != os.geteuid():
        raise Problem("the folder is a link, or is another user's")
    folder.chmod(0o700)
    if stat.S_IMODE(folder.stat().st_mode) & 0o077:
        raise Problem("this disk cannot keep other users out of the folder")


@contextlib.contextmanager
def _address_in(folder: Path) -> Iterator[str]:
    """A way to name the socket that fits in an address, however deep the folder lies."""
    if len(os.fsencode(folder / SOCKET)) <= LONGEST_PATH:
        yield str(folder / SOCKET)
    elif Path("/proc/self/fd").is_dir():
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            yield f"/proc/self/fd/{descriptor}/{SOCKET}"
        finally:
            os.close(descriptor)
    else:
        with contextlib.chdir(folder):
            yield SOCKET


def _peer_user(link: socket.socket) -> int | None:
    """The user at the other end, where the system tells."""
    if sys.platform == "linux":
        return int(
            struct.unpack("iII", link.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[1]
        )
    if hasattr(socket, "LOCAL_PEERCRED"):  # macOS and FreeBSD, whose `xucred` opens with a version
        return int(struct.unpack_from("II", link.getsockopt(0, socket.LOCAL_PEERCRED, 256))[1])
    return None


async def _answer(
    obey: Callable[[Order], object], reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    with contextlib.closing(writer), contextlib.suppress(OSError):
        try:
            order = await _read_order(reader)
            if (user := _peer_user(writer.get_extra_info("socket"))) not in (None, 0, os.geteuid()):
                log.warn("admin_refused", user=user)
                raise Problem("only the user who runs the host may do that")
            reply = {"answer": obey(order)}
        except Problem as problem:
            reply = {"problem": str(problem)}
        except Exception as error:
            log.fault("admin_fault", error)
            reply = {"problem": "something went wrong; the host's log says what"}
        writer.write(json.dumps(reply).encode() + b"\n")
        await writer.drain()


async def _read_order(reader: asyncio.StreamReader) -> Order:
    with contextlib.suppress(OSError, ValueError, TypeError):
        order = Order(**json.loads(await asyncio.wait_for(reader.readline(), PATIENCE)))
        if all(isinstance(part, str) for part in order):
            return order
    raise Problem("the host could not read that order; it may be too long")
