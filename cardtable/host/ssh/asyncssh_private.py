"""The places where the host reaches past asyncssh's public interface. Each has a test."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from asyncssh import SSHServerConnection
from asyncssh.packet import SSHPacket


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


def skip_wrong_guesses(connection: Any) -> None:
    """Drop a client's early key exchange packet unless both sides have the same first choices.

    That is RFC 4253's rule, by which Dropbear sends the packet again. asyncssh keeps the first
    whenever it can use it, and then takes the second for a breach of the protocol.
    """
    choose = connection.choose_server_host_key

    def choose_server_host_key(algorithms: Sequence[bytes]) -> object:
        theirs, guessed = _first_choices(connection._client_kexinit)
        ours, _ = _first_choices(connection._server_kexinit)
        connection._ignore_first_kex = guessed and theirs != ours
        return choose(algorithms)

    connection.choose_server_host_key = choose_server_host_key


def _first_choices(kexinit: bytes) -> tuple[list[Sequence[bytes]], bool]:
    """The preferred exchange and kind of host key, and whether a guessed packet follows."""
    packet = SSHPacket(kexinit)
    packet.get_bytes(1 + 16)  # its type and cookie
    lists = [packet.get_namelist() for _ in range(10)]
    return [names[:1] for names in lists[:2]], packet.get_boolean()


def second_step(connection: Any, enough: Callable[[], bool]) -> None:
    """Ask whether a proof is enough. If not, the client is told to go on with another."""
    succeed = connection.send_userauth_success

    async def send_userauth_success() -> None:
        if enough():
            await succeed()
        else:
            connection.send_userauth_failure(True)

    connection.send_userauth_success = send_userauth_success


async def let_in(connection: SSHServerConnection) -> None:
    """End a log-in with success, whatever the client has just asked."""
    await connection.send_userauth_success()
