import asyncio
import json
import os
import socket
import stat

import pytest

from cardtable.errors import Problem
from cardtable.home import Home
from cardtable.host.admin import local_socket
from cardtable.host.admin.local_socket import Order, send_order, socket_folder, taking_orders

pytestmark = pytest.mark.skipif(not hasattr(socket, "AF_UNIX"), reason="no Unix sockets")


def echo(order):
    return list(order)


def ask(home, *order):
    return asyncio.to_thread(send_order, home, Order(*order))


@pytest.fixture
def home(tmp_path):
    return Home.at(tmp_path)


async def test_an_order_is_answered_through_a_folder_that_only_its_user_can_open(home):
    socket_folder(home).mkdir(mode=0o755)
    async with taking_orders(home, echo):
        assert stat.S_IMODE(socket_folder(home).stat().st_mode) == 0o700
        assert await ask(home, "say", "", "héllo\n") == ["say", "", "héllo\n"]
    assert list(socket_folder(home).iterdir()) == []


@pytest.mark.parametrize("has_proc", [True, False])
async def test_a_home_may_be_too_deep_for_a_sockets_address(tmp_path, monkeypatch, has_proc):
    home, here = Home.at(tmp_path / ("deep" * 40)), os.getcwd()  # noqa: PTH109
    home.data.mkdir()
    if not has_proc:
        monkeypatch.setattr(local_socket, "Path", lambda name: tmp_path / "missing")
    async with taking_orders(home, echo):
        assert await ask(home, "who") == ["who", "", ""]
    assert os.getcwd() == here  # noqa: PTH109


async def test_the_socket_of_a_killed_host_means_no_host_and_is_replaced(home):
    with pytest.raises(Problem, match="no host is running"):
        await ask(home, "who")
    socket_folder(home).mkdir()
    with socket.socket(socket.AF_UNIX) as dead, local_socket._address_in(socket_folder(home)) as at:
        dead.bind(at)
    with pytest.raises(Problem, match="no host is running"):
        await ask(home, "who")
    async with taking_orders(home, echo):
        assert await ask(home, "who")


async def test_another_user_is_refused(home, monkeypatch):
    one, other = socket.socketpair()
    with one, other:
        assert local_socket._peer_user(one) in (os.geteuid(), None)
    obeyed = []
    monkeypatch.setattr(local_socket, "_peer_user", lambda link: os.geteuid() + 1)
    async with taking_orders(home, obeyed.append):
        with pytest.raises(Problem, match="only the user who runs the host"):
            await ask(home, "ban", "ann")
    assert obeyed == []


@pytest.mark.parametrize("line", [b"who", b"[]", b'{"verb": 1}', b'{"x": ""}', b"\xff"])
async def test_a_line_that_is_no_order_is_refused(home, line):
    async with taking_orders(home, echo):
        with local_socket._address_in(socket_folder(home)) as address:
            reader, writer = await asyncio.open_unix_connection(address)
        writer.write(line + b"\n")
        assert "could not read" in json.loads(await reader.readline())["problem"]
        writer.close()


async def test_a_folder_that_is_a_link_gets_no_socket(home, caplog):
    (elsewhere := home.data / "elsewhere").mkdir()
    socket_folder(home).symlink_to(elsewhere)
    async with taking_orders(home, echo):
        assert list(elsewhere.iterdir()) == []
    assert caplog.messages == ["no_admin"]


async def test_without_unix_sockets_the_host_runs_and_the_command_says_why_not(
    home, monkeypatch, caplog
):
    monkeypatch.delattr(socket, "AF_UNIX")
    async with taking_orders(home, echo):
        with pytest.raises(Problem, match="needs Unix sockets"):
            send_order(home, Order("who"))
    assert caplog.messages == ["no_admin"]
