"""The four places where the host reaches past asyncssh's public interface. Each has a test."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from asyncssh import SSHServerConnection


async def ping(connection: SSHServerConnection) -> None:
    """Wait for one round trip to the client."""
    await connection._make_global_request(b"keepalive@openssh.com")


def backlog(connection: SSHServerConnection) -> int:
    """Bytes that the network has not yet taken."""
    transport = connection._transport
    return transport.get_write_buffer_size() if transport else 0


def meter(connection: Any, allowed: Callable[[int], bool]) -> None:
    """Ask before reading each lot of bytes, of whatever kind of packet."""
    receive = connection.data_received

    def data_received(data: bytes) -> None:
        if allowed(len(data)):
            receive(data)

    connection.data_received = data_received


def second_step(connection: Any, enough: Callable[[], bool]) -> None:
    """Ask whether a proof is enough. If not, the client is told to go on with another."""
    succeed = connection.send_userauth_success

    async def send_userauth_success() -> None:
        if enough():
            await succeed()
        else:
            connection.send_userauth_failure(True)

    connection.send_userauth_success = send_userauth_success
