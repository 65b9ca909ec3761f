import errno
import json
import os
import re
import shlex
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from cardtable.errors import Problem
from cardtable.host.limits import Limits
from cardtable.host.room.shared_table import REBUILT
from tests.host.real_host import ENTER, PATIENCE, Host, until

pytestmark = pytest.mark.filterwarnings("ignore:DSA is deprecated")

LEFT_THE_OTHER_SCREEN = b"\x1b[?1049l"


class HostInATerminal(Host):
    """Its log is on its screen, which no limit on the size of files can touch."""

    launcher = ()

    def start(self):
        import pexpect

        command = [*self.launcher, sys.executable, "-m", "cardtable", "serve", "--port", "0"]
        command += self.flags
        self.terminal = pexpect.spawn(command[0], command[1:], env=self.env, timeout=PATIENCE)
        self.terminal.expect(r'"port": (\d+),')
        self.port = int(self.terminal.match[1])
        self.process = psutil.Process(self.terminal.pid)
        self.terminal.expect("Ctrl.C")

    def close_terminal(self):
        self.terminal.ptyproc.fileobj.close()

    def stop(self):
        self.drop_clients()
        self.terminal.close(force=True)


class HostUnderNohup(HostInATerminal):
    launcher = ("sh", "-c", 'trap "" HUP; exec "$@"', "sh")


@pytest.fixture
def start_in_terminal(start_host, tmp_path):
    started = []
    yield lambda kind=HostInATerminal: started.append(kind(tmp_path)) or started[-1]
    for host in started:
        host.stop()


def own_game(host):
    client = host.connect("dan", "play duel --seats me,easy --pace instant")
    return client.see("Your turn").press(ENTER).see("2 played")


def test_closing_the_hosts_terminal_says_goodbye_as_sigterm_does(start_in_terminal):
    host = start_in_terminal()
    dan, idle = own_game(host), host.connect("eve").see("Pull up a chair")
    for worker in host.process.children():
        worker.send_signal(signal.SIGHUP)
    host.close_terminal()
    assert dan.see("The host is stopping. Your game is saved").status() == 0
    assert LEFT_THE_OTHER_SCREEN in dan.received
    assert idle.see("The host is stopping.").status() == 0 and "saved" not in idle.text
    assert host.terminal.wait() == 0


def test_a_host_that_ignores_hang_ups_plays_on_without_its_terminal(start_in_terminal):
    host = start_in_terminal(HostUnderNohup)
    dan = own_game(host)
    host.close_terminal()
    dan.press(ENTER).see("Game over")
    assert host.run("help").returncode == 0


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="no limit can be set on a process")
@pytest.mark.parametrize("recovers", [False, True])
def test_the_goodbye_after_four_refused_moves_is_true(start_in_terminal, recovers):
    host = start_in_terminal()
    ann, bob, code = host.pair("duel --set plays=8")
    usual = host.process.rlimit(psutil.RLIMIT_FSIZE)
    host.process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    for number, client in enumerate((ann, bob, ann, bob), 1):
        client.see(f"{number - 1} played").press(ENTER).see(f"{number} played")
    if recovers:
        host.process.rlimit(psutil.RLIMIT_FSIZE, usual)
    host.process.terminate()
    truth = "Your game is saved" if recovers else "Your latest moves could not be saved"
    assert ann.see(f"The host is stopping. {truth}").status() == 0
    log = [json.loads(line) for line in host.terminal.read().splitlines() if line.startswith(b"{")]
    events = [line["event"] for line in log if line.get("what") == "table"]
    assert events == ["unsaved", "saved" if recovers else "lost"]
    assert bool(log[-1]["unsaved"]) != recovers
    assert len(host.game(code).game.discard) == (4 if recovers else 0)


def test_players_see_that_their_table_was_rebuilt(start_host):
    host = start_host()
    ann, _, code = host.pair()
    ann.play(1)
    host.stop()
    path = host.home.data / "host" / "tables" / f"{code}.json"
    path.write_bytes(path.read_bytes()[:40])
    host.start()
    host.connect("bob", "--pace instant").hear(REBUILT).see("Your turn").press(ENTER)
    until(lambda: len(host.game(code).game.discard) == 2)
    assert REBUILT in host.run("--plain", key="ann", typed="quit\n").stdout


def test_on_windows_a_second_host_in_one_home_is_refused(tmp_path, monkeypatch):
    from cardtable import home
    from cardtable.host import server

    def locking(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(home, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))
    with pytest.raises(Problem, match="another host is using"), server._claimed(tmp_path):
        pass


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (OSError(10048, "error while attempting to bind"), "already in use"),
        (OSError(10013, "error while attempting to bind"), "the port is reserved"),
        (OSError(10049, "error while attempting to bind"), "this machine has no such address"),
        (OSError(errno.EADDRNOTAVAIL, "cannot assign"), "this machine has no such address"),
        (socket.gaierror(11001, "getaddrinfo failed"), "there is no such address"),
    ],
)
async def test_a_host_that_cannot_listen_names_the_cause(monkeypatch, error, cause):
    from cardtable.host import server
    from cardtable.host.ssh import credentials

    async def listen(*where, **how):
        raise error

    monkeypatch.setattr(server.asyncssh, "listen", listen)
    config = server.HostConfig("127.0.0.1", 2222, "", 1, Limits(), credentials.Credentials())
    with pytest.raises(Problem, match=cause):
        await server._listen(None, config, None)


def test_the_manuals_forced_command_passes_on_requests_and_refusals(start_host):
    host = start_host(per_address=1)
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    flags = re.search(r"ForceCommand /usr/bin/ssh (.*)", manual)[1].replace("-p 2222", "")

    def forced(request):
        command = f"ssh {shlex.join(host.ssh_flags('ann'))} {flags}"
        env = os.environ | {"SSH_ORIGINAL_COMMAND": request}
        said = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.run(
            command, shell=True, env=env, input="", timeout=PATIENCE, **said
        ).stdout

    assert (
        forced("join BBBBB --plain") == "No table or guest has that code. Check it and try again.\n"
    )
    until(lambda: "Pull up a chair" in seat(host))
    assert "Your address already has its 1 connections." in forced("help")


def seat(host):
    """The first thing that a new window shows: the menu, or a refusal."""
    return host.connect("bob").find("Pull up a chair|already has")
