"""Spares the host the empty packet that asyncssh encrypts and sends before each real one."""

from __future__ import annotations

from typing import Any

MSG_IGNORE = 2


def leave_out_ignore_packets(connection: Any) -> None:
    """They protect only CBC ciphers (RFC 4251, 9.3.1), and the host offers none of those."""
    send = connection.send_packet

    def send_packet(kind: int, *parts: bytes, **options: object) -> None:
        if kind != MSG_IGNORE:
            send(kind, *parts, **options)

    connection.send_packet = send_packet
