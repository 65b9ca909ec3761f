"""The host sends no ignore packets, which is safe only while it offers no CBC cipher."""

import asyncssh
import pytest

from cardtable.host.ssh.ignore_packets import MSG_IGNORE

ALONE = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}


def connect(host, **options):
    return asyncssh.connect("127.0.0.1", host.port, username="guest", **ALONE, **options)


async def test_a_session_is_sent_no_ignore_packet(host, monkeypatch):
    kinds = []
    monkeypatch.setattr(
        asyncssh.SSHClientConnection, "log_received_packet", lambda _, kind, *__: kinds.append(kind)
    )
    async with connect(host) as connection:
        assert "join" in (await connection.run("help")).stdout
    assert kinds and MSG_IGNORE not in kinds


async def test_the_host_offers_no_cipher_that_would_need_them(host):
    with pytest.raises(asyncssh.KeyExchangeFailed):
        await connect(host, encryption_algs="*cbc*")
