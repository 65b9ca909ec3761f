"""Each answer is what sshd(8) documents, and is put to a real sshd where there is one."""

import codecs
import getpass
import os
import shutil
import socket
import subprocess
import time
from datetime import UTC, datetime, timedelta

import pytest

from cardtable.errors import Problem
from tests.host.real_host import PATIENCE, until

pytestmark = pytest.mark.filterwarnings("ignore:DSA is deprecated")

IN, NO_TERMINAL, OUT = "in", "no terminal", "out"
AS_SSHD_DOES = {
    "KEY": IN,
    '\t KEY with a "comment, café': IN,
    "# KEY": OUT,
    'expiry-time="20200101" KEY': OUT,
    'expiry-time="20990101" KEY': IN,
    'EXPIRY-TIME="202001011200Z" KEY': OUT,
    'expiry-time="20990101120000Z" KEY': IN,
    'expiry-time="20990101Z" KEY': IN,
    'expiry-time="20200101",expiry-time="20990101" KEY': OUT,
    'expiry-time="2099-01-01" KEY': OUT,
    'expiry-time="20991301" KEY': OUT,
    "expiry-time=20990101 KEY": OUT,
    'FROM="10.0.0.0/8" KEY': OUT,
    'From="10.0.0.0/8,127.0.0.0/8" KEY': IN,
    'from="127.0.0.?" KEY': IN,
    'from="127.0.0.[0-9]" KEY': OUT,
    'from="*,!127.0.0.1" KEY': OUT,
    'from="!127.0.0.0/24,127.*" KEY': OUT,
    'from="*,!127.1" KEY': OUT,
    'from="*,!10.*" KEY': IN,
    'from="!10.0.0.1" KEY': OUT,
    'from="::/0" KEY': OUT,
    'from="127.0.0.1/8" KEY': OUT,
    'from="127.0.0.0/255.0.0.0" KEY': OUT,
    'from="" KEY': OUT,
    'from="localhost" KEY': OUT,
    'from="*.example.org,127.0.0.1" KEY': IN,
    'from="*",from="*" KEY': OUT,
    'from="10.0.0.1" KEY\nno-pty KEY\nKEY': NO_TERMINAL,
    "no-port-forwarding,no-agent-forwarding,no-X11-forwarding,no-user-rc KEY": IN,
    'permitopen="192.0.2.1:80",permitlisten="8080",tunnel="0" KEY': IN,
    'environment="A=b \\"c\\", d",no-touch-required KEY': IN,
    "NO-PTY KEY": NO_TERMINAL,
    "restrict KEY": NO_TERMINAL,
    "restrict,pty KEY": IN,
    "pty,restrict KEY": NO_TERMINAL,
    'no-pty="yes" KEY': OUT,
    "no-pty, no-user-rc KEY": OUT,
    "cert-authority KEY": OUT,
    'principals="ann" KEY': OUT,
    "@revoked KEY": OUT,
    "@cert-authority KEY": OUT,
    "no-such-option KEY": OUT,
    'from="127.0.0.1 KEY': OUT,
    'from="127.0.0.1 KEY\nKEY': IN,
    "ssh-ed25519 AAAA\n\x00\nKEY": IN,
}
STRICTER_THAN_SSHD = [
    'command="true" KEY',
    "verify-required KEY",
    'from="*,!*.example.org" KEY',
    "KEY\n@revoked KEY",
    "@revoked * KEY\nKEY",
]


@pytest.fixture(scope="module")
def key():
    import asyncssh

    return asyncssh.generate_private_key("ssh-ed25519")


@pytest.fixture
def keys(tmp_path):
    from cardtable.host.ssh.authorized_keys import AuthorizedKeys

    return AuthorizedKeys(tmp_path / "keys")


def filled(text, key):
    return text.replace("KEY", key.export_public_key().decode().strip()) + "\n"


def answer(keys, key, text, address="127.0.0.1"):
    keys.path.write_text(filled(text, key), encoding="utf-8")
    access = keys.access(key, address)
    return OUT if access.refusal else IN if access.terminal else NO_TERMINAL


@pytest.mark.parametrize("address", ["127.0.0.1", "::ffff:127.0.0.1"])
def test_each_line_gets_sshds_answer(keys, key, address):
    assert {text: answer(keys, key, text, address) for text in AS_SSHD_DOES} == AS_SSHD_DOES


def test_a_real_sshd_gives_those_answers(tmp_path, key):
    sshd = shutil.which("sshd", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not (sshd and shutil.which("ssh")):
        pytest.skip("there is no sshd")
    secret, listed, log = tmp_path / "key", tmp_path / "keys", tmp_path / "log"
    secret.touch(0o600)
    secret.write_bytes(key.export_private_key())
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    serving = [f"ListenAddress=127.0.0.1:{port}", f"HostKey={secret}", "PidFile=none"]
    serving += [f"AuthorizedKeysFile={listed}", "StrictModes=no", "PermitUserRC=no"]
    asking = ["BatchMode=yes", "StrictHostKeyChecking=no", f"UserKnownHostsFile={os.devnull}"]
    asking += ["IdentityAgent=none", f"IdentityFile={secret}", "KexAlgorithms=curve25519-sha256"]
    ssh = ["ssh", "-tt", "-F", os.devnull, f"-p{port}", *(f"-o{each}" for each in asking)]

    def ask(text):
        listed.write_text(filled(text, key), encoding="utf-8")
        command = [*ssh, f"{getpass.getuser()}@127.0.0.1", "echo here"]
        done = subprocess.run(command, input=b"", capture_output=True, timeout=PATIENCE)
        if b"PTY allocation request failed" in done.stderr:
            return NO_TERMINAL
        return IN if b"here" in done.stdout else OUT if b"denied" in done.stderr else done.stderr

    command = [sshd, "-De", "-f", os.devnull, *(f"-o{each}" for each in serving)]
    if (
        subprocess.run([*command, "-t", "-oPerSourcePenalties=no"], capture_output=True).returncode
        == 0
    ):
        command.append("-oPerSourcePenalties=no")
    with log.open("w") as stream, subprocess.Popen(command, stderr=stream) as process:
        try:
            until(lambda: "listening" in log.read_text() or process.poll() is not None)
            if process.poll() is not None or ask("KEY") != IN:
                pytest.skip(f"sshd cannot let this account in: {log.read_text()}")
            assert {text: ask(text) for text in AS_SSHD_DOES} == AS_SSHD_DOES
        finally:
            process.terminate()


@pytest.mark.parametrize("text", STRICTER_THAN_SSHD)
def test_a_restriction_that_is_not_enforced_keeps_the_key_out(keys, key, text):
    assert answer(keys, key, text) == OUT


@pytest.mark.parametrize(
    ("sources", "expected"),
    [("2001:DB8::/32", IN), ("2001:db8:*", IN), ("*,!2001:db8:0::7", OUT), ("0.0.0.0/0", OUT)],
)
def test_from_takes_ipv6(keys, key, sources, expected):
    assert answer(keys, key, f'from="{sources}" KEY', "2001:db8::7") == expected


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed")
def test_an_expiry_is_in_local_time_unless_it_ends_in_z(keys, key):
    soon = f"{datetime.now(UTC) + timedelta(hours=1):%Y%m%d%H%M}"
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", "EAST-9")
            time.tzset()
            assert answer(keys, key, f'expiry-time="{soon}" KEY') == OUT
            assert answer(keys, key, f'expiry-time="{soon}Z" KEY') == IN
    finally:
        time.tzset()


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode("cp1252"),
        lambda text: b"# joined\n\n" + codecs.BOM_UTF8 + text.strip().encode(),
    ],
)
def test_the_file_is_read_however_it_was_saved(keys, key, saved):
    keys.path.write_bytes(saved(filled("KEY José\n\n  # friends", key)))
    assert not keys.access(key, "127.0.0.1").refusal


def test_a_file_with_no_key_is_refused_and_one_that_goes_missing_lets_nobody_in(keys, key):
    keys.path.write_bytes(key.export_private_key())
    with pytest.raises(Problem, match="there is no public key in it"):
        keys.check()
    assert answer(keys, key, "KEY") == IN
    keys.path.unlink()
    assert keys.access(key, "127.0.0.1").refusal


def test_a_host_logs_each_bad_line_once_and_holds_keys_to_the_rest(start_host, tmp_path, key):
    listed = tmp_path / "listed"
    listed.write_text(filled('command="true" KEY', key))
    host = start_host("--authorized-keys", listed)
    with listed.open("a") as file:
        file.write(f'from="127.0.0.1 {host.public("ann")}\n{host.public("bob")}\n')
        file.write(f'restrict {host.public("cat")}\nexpiry-time="20200101" {host.public("dan")}\n')
    names = ("ann", "bob", "cat", "dan")
    assert [host.run("help", key=name).returncode for name in names] == [255, 0, 0, 255]
    assert [(line["line"], line["reason"]) for line in host.logged("key_line_skipped")] == [
        (1, "this host does not enforce command"),
        (2, "a quote is not closed"),
    ]
    assert host.logged("unlisted_key")[-1]["reason"] == "line 5 has expired"
    host.connect("cat").see("PTY allocation request failed")
    assert "allows your key no terminal" in host.run(key="cat").stdout
    assert "Welcome" in host.run("--plain", key="cat", typed="quit\n").stdout


def test_the_password_does_not_make_a_revoked_key_an_identity(start_host, tmp_path, key):
    listed = tmp_path / "listed"
    listed.write_text(filled("KEY", key))
    host = start_host("--authorized-keys", listed, env={"CARDTABLE_PASSWORD": "sesame"})
    listed.write_text(f"@revoked {host.public('ann')}\n")
    host.connect("ann").see("password:").press("sesame\r").see("Guest code")
