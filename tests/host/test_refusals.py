import os
import socket
import subprocess
import sys

import pytest

from tests.host.real_host import ENTER, PATIENCE, until

pytestmark = pytest.mark.filterwarnings("ignore:DSA is deprecated")

AS_A_GUEST = {"username": "guest"} | dict.fromkeys(
    ("known_hosts", "client_keys", "agent_path", "config")
)


def test_no_terminal_gets_one_line(host):
    done = host.run()
    assert (
        done.stdout
        == "cardtable needs a terminal: use `ssh -t`, or add --plain for lines of text.\n"
    )
    assert done.returncode == 2


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("touch made", "This is a card room."),
        ("scp -t made", "This is a card room."),
        ("serve", "This is a card room."),
        ("resume made --plain", "This is a card room."),
        ("play duel; touch made --plain", "there is no game called"),
        ("play duel --plain --seed 7", "nobody may choose the seed"),
        ("play duel --plain --deck AS", "nobody may choose the seed"),
        ("play duel --plain --set seed=7", "unknown key seed"),
        ("play duel --plain --seats me", "Duel seats 2-4, not 1"),
        ("play duel --plain --theme ../made", "there is no theme"),
        ("join AAAAA --plain", "No table or guest has that code."),
    ],
)
def test_any_other_command_is_refused_in_a_line(host, command, reason):
    done = host.run(command)
    assert reason in done.stdout and done.stdout.count("\n") == 1
    assert done.returncode == 2
    assert not (host.folder / "made").exists()


def test_sftp_is_refused(host):
    assert "subsystem request failed" in host.run("sftp", flags=["-s"]).stderr


def test_ports_are_not_forwarded_either_way(host):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        target = f"127.0.0.1:{listener.getsockname()[1]}"
        assert "open failed" in host.run(flags=["-W", target]).stderr
        back = ["-oExitOnForwardFailure=yes", "-N", "-R", f"127.0.0.1:0:{target}"]
        assert "remote port forwarding failed" in host.run(flags=back).stderr
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize("name", [b"auth-agent-req@openssh.com", b"x11-req"])
async def test_agents_and_displays_are_not_forwarded(host, name):
    """`ssh` asks for an agent without wanting an answer, so another client puts the question."""
    import asyncssh
    from asyncssh.packet import Boolean, String, UInt32

    display = [Boolean(False), String("MIT-MAGIC-COOKIE-1"), String("00"), UInt32(0)]
    async with asyncssh.connect("127.0.0.1", host.port, **AS_A_GUEST) as connection:
        channel, _ = await connection.create_session(asyncssh.SSHClientSession, "--plain")
        assert not await channel._make_request(name, *(display if name == b"x11-req" else []))
        with pytest.raises(asyncssh.ChannelOpenError, match="One window"):
            await connection.create_session(asyncssh.SSHClientSession, "--plain")


async def test_packets_that_are_not_keys_count_towards_the_input_limit(host):
    import asyncssh

    async with asyncssh.connect("127.0.0.1", host.port, **AS_A_GUEST) as connection:
        for _ in range(100):
            connection.send_debug("x" * 30_000)
        await connection.wait_closed()
    assert host.logged("refused")[-1]["reason"] == "Too much input at once."


def test_each_limit_has_a_clear_refusal(start_host):
    limits = {"chat_length": 10, "chat_lines": 1, "input_bytes": 500}
    host = start_host(per_address=2, tables=1, guesses=2, **limits)

    def alone(command):
        """Tries again if the host has not yet counted the last connection out."""
        return until(lambda: host.run(command).stdout)

    ann = host.connect("ann", "play duel")
    code = ann.find(r"join ([A-Z]{5})\b")
    assert "no room for another table" in alone("play duel --plain")
    assert "No table or guest" in alone("join BBBBB --plain")
    assert "No table or guest" in alone("join CCCCC --plain")
    assert "Too many wrong codes" in alone(f"join {code} --plain")

    ann.press("/", "abcdefghijk").see("A line of chat holds 10 characters.")
    ann.press(ENTER).see("ann: abcdefghij ").press("/", "again", ENTER).see("Not so fast")

    bob = host.connect("bob").see("Pull up a chair")
    assert "Your address already has its 2 connections." in host.run().stderr
    assert bob.press("x" * 501).see("Too much input at once.").status() == 1


def test_a_full_host_says_so_and_frees_the_places_of_the_silent(start_host):
    host = start_host(connections=1, login_seconds=3, idle_seconds=0.5)
    with socket.create_connection(("127.0.0.1", host.port), PATIENCE) as silent:
        heard = silent.makefile("rb")
        assert heard.readline().startswith(b"SSH-2.0-")
        refusal = host.run().stderr
        assert b"Logging in took more than 3 s." in heard.read()
    reasons = [line["reason"] for line in host.logged("refused")]
    if "full" in reasons[0]:  # on a slow machine the silent one may have been thrown out first
        assert "This card room is full" in refusal
    host.connect("ann").see("No key for 0.5 s.")


def test_only_listed_keys_enter_a_host_with_authorized_keys(start_host, tmp_path):
    listed = tmp_path / "listed"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / "id_ann"])
    listed.write_text((tmp_path / "id_ann.pub").read_text())
    host = start_host("--authorized-keys", listed)
    assert host.run("help", key="ann").returncode == 0
    assert "Permission denied (publickey)" in host.run("help", key="bob").stderr
    host.connect("guest", key=None).see("Permission denied (publickey)")
    listed.write_text((tmp_path / "id_bob.pub").read_text())
    assert host.run("help", key="bob").returncode == 0
    assert host.run("help", key="ann").returncode == 255


def test_a_room_password_is_asked_of_everyone_and_a_key_is_still_an_identity(start_host):
    host = start_host(env={"CARDTABLE_PASSWORD": "open sesame"}, guesses=2)
    assert "Permission denied" in host.run("help", key="ann").stderr
    ann = host.connect("ann").see("Room password:").press("open sesame", ENTER)
    assert "Guest code" not in ann.see("Pull up a chair").text
    host.connect("guest", key=None).see("password:").press("open sesame", ENTER).see("Guest code")
    eve = host.connect("eve")
    for tries, guess in enumerate(("a", "b", "open sesame"), 1):
        until(lambda tries=tries: eve.text.count("password:") == tries, lambda: eve.text)
        eve.press(guess, ENTER)
    eve.see("Too many wrong passwords.")
    assert "sesame" not in str(host.logged())


def test_a_second_host_is_told_what_is_in_its_way(host, tmp_path):
    def serve(home, *flags):
        command = [sys.executable, "-m", "cardtable", "serve", *flags]
        env = os.environ | {"CARDTABLE_HOME": str(home)}
        done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE)
        assert done.returncode == 2
        return done.stderr

    assert "another host is using" in serve(host.home.data, "--port", "0")
    assert "already in use" in serve(tmp_path, "--port", str(host.port))
    assert "did you mean tables?" in serve(tmp_path, "--port", "0", "--limit", "tabels=3")
