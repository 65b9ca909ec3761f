"""What the operator does, and fetching a save, with a real host and the real `ssh`."""

import asyncio
import json
import re
import subprocess
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from cardtable.cli import main
from cardtable.host import server
from cardtable.host.limits import Limits
from cardtable.host.ssh.session import MOST_BACKLOG
from tests.host.real_host import ENTER, PATIENCE, until


@pytest.fixture
def cardtable(monkeypatch, capsys):
    def run(host, *words):
        monkeypatch.setenv("CARDTABLE_HOME", str(host.home.data))
        assert main(words) == 0
        return capsys.readouterr().out

    return run


def fetch(host, command, *flags, key="ann"):
    words = ["ssh", *host.ssh_flags(key), *flags, "--", "127.0.0.1", *command.split()]
    return subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE)


def test_the_operator_sees_tells_and_bans_by_the_fingerprint_in_the_log(host, cardtable):
    ann = host.connect("ann", "play duel --seats me,easy").see("Your turn").press("?")
    ann.see("Keys and rules")
    bob = host.connect("bob", "--plain").see("Welcome")
    row = {"name": "bob", "id": host.person("bob"), "address": "127.0.0.1", "table": None}
    assert row in json.loads(cardtable(host, "admin", "who", "--json"))
    cardtable(host, "admin", "say", "Pizza", "[b]now")
    for client in (ann, bob):
        client.see("Message from the host: Pizza [b]now")
    printed = subprocess.check_output(["ssh-keygen", "-lf", host.key("bob")], text=True)
    fingerprint, logged = printed.split()[1], host.logged("connected")[-1]
    assert (logged["name"], logged["key"]) == ("bob", fingerprint)
    cardtable(host, "admin", "ban", fingerprint)
    try:
        assert bob.see("has banned you").status() == 1
        assert "has banned you" in host.run("--plain", key="bob").stdout
        assert "no new guests" in host.run("--plain", key=None, flags=["-lguest"]).stdout
    finally:
        cardtable(host, "admin", "unban", "bob")
    assert "Welcome" in host.run("--plain", key="bob").stdout


def test_players_fetch_their_own_finished_save_byte_for_byte(host, cardtable, tmp_path):
    ann = host.connect("ann", "play duel --set plays=1 --pace instant")
    code = ann.find(r"join ([A-Z]{5})\b")
    gus = host.connect("guest", f"join {code} --plain", key=None)
    guest_code = gus.find(r"join ([A-Z-]{14})")
    ann.see("Your turn").press(ENTER).see("Game over")
    name = host.booking(code)["save"]
    ann.press("\x1bOS").see(f"save {name}")
    saves = host.home.data / "host" / "people" / host.person("ann") / "saves"
    kept = (saves / f"{name}.jsonl").read_bytes()
    assert fetch(host, "saves").stdout.split()[0] == name.encode()
    assert fetch(host, f"save {name}", "-tt").stdout == kept
    (tmp_path / "game.jsonl").write_bytes(
        fetch(host, f"save latest --guest {guest_code}", key=None).stdout
    )
    assert "Verified" in cardtable(host, "verify", str(tmp_path / "game.jsonl"))

    header, *steps = kept.splitlines(keepends=True)
    long = header + b"".join(steps) * (3 * MOST_BACKLOG // len(kept))
    (saves / "long.jsonl").write_bytes(long)
    (saves / "unfinished.jsonl").write_bytes(header + steps[0])
    fetched = fetch(host, "save long")
    assert (fetched.returncode, fetched.stdout == long) == (0, True)
    for command, key, why in (
        ("save unfinished", "ann", b"is not over"),
        (f"save ../../{host.person('ann')}/saves/{name}", "bob", b"no finished game"),
        (f"save {name} --guest {code}", None, b"a table's code"),
    ):
        refused = fetch(host, command, "-tt", key=key)
        assert (refused.returncode, refused.stdout) == (2, b"") and why in refused.stderr


async def test_a_warning_ends_by_itself_and_is_not_given_to_an_empty_room():
    told, printed = [], []
    ann = Mock(announce=lambda text, lasting: told.append(text))
    for sessions, seconds in (([], 600), ([ann], 0.5)):
        room = SimpleNamespace(limits=Limits(warning_seconds=seconds))
        connections = SimpleNamespace(room=room, sessions=sessions.copy)
        await server._give_warning(connections, asyncio.Queue(), printed.append)
    assert told == ["The host stops in 1 second. Games go on when it is back."]
    assert len(printed) == 1


def test_a_private_host_greets_ends_a_removed_key_and_warns_before_it_stops(start_host, tmp_path):
    keys, motd = tmp_path / "keys", tmp_path / "motd"
    for name in ("ann", "bob"):
        make = ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / f"id_{name}"]
        subprocess.run(make, check=True)
    lines = [(tmp_path / f"id_{name}.pub").read_text() for name in ("ann", "bob")]
    keys.write_text("".join(lines))
    motd.write_text("Cribbage at eight.\n")
    host = start_host("--authorized-keys", keys, "--motd", motd, warning_seconds=600)
    ann, plain, bob = (
        host.connect(*who).see("Cribbage at eight.")
        for who in (["ann", "play duel --seats me,easy"], ["ann", "--plain"], ["bob"])
    )
    keys.write_text(lines[0])
    assert bob.see("Your key no longer lets you").status() == 1
    host.process.terminate()
    until(lambda: all(re.search(r"stops in \d+ seconds", each.text) for each in (ann, plain)))
    assert host.process.poll() is None and "Ctrl+C again stops at once" in host.output
    host.process.terminate()
    assert ann.see("The host is stopping. Your game is saved").status() == 0
    assert host.process.wait(PATIENCE) == 0
