"""OpenSSH's client, Dropbear's and PuTTY's, with no key, one key or several."""

import shutil
import subprocess

import pytest

from tests.host.real_host import ENTER, Host, until

pytestmark = pytest.mark.filterwarnings("ignore:DSA is deprecated")

MENU = "Pull up a chair"
every_client = pytest.mark.parametrize("program", ["ssh", "dbclient", "plink"])
# plink takes only one key from its command line.
clients_with_several_keys = pytest.mark.parametrize("program", ["ssh", "dbclient"])


@pytest.fixture(scope="module")
def private_host(tmp_path_factory, open_host):
    """It has a password, and lists the key `member`."""
    folder = tmp_path_factory.mktemp("private")
    key = folder / "id_member"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    password = {"CARDTABLE_PASSWORD": "open sesame"}
    host = Host(folder, "--authorized-keys", key.with_suffix(".pub"), env=password)
    yield host
    host.stop()


def last_to_come(host):
    return host.logged("connected")[-1]["person"]


def make_known(host, name):
    (host.home.data / "host" / "people" / host.person(name)).mkdir(parents=True, exist_ok=True)


@every_client
def test_a_key_is_the_same_person_each_time_and_finds_its_game(host, program):
    first = host.connect_with(program, "ann", ["ann"], "play duel --seats me,easy --pace instant")
    first.see("Your turn").press(ENTER).see("2 played")
    assert last_to_come(host) == host.person("ann")
    first.drop()
    host.connect_with(program, "ann", ["ann"]).see("Continue")


@every_client
@pytest.mark.parametrize(("user", "keys"), [("gus", []), ("guest", ["gus"])])
def test_a_guest_is_asked_nothing(host, program, user, keys):
    host.connect_with(program, user, keys).see("Guest code").see(MENU)


@every_client
@pytest.mark.parametrize("keys", [[], ["ann"]])
def test_the_password_lets_in_a_guest_or_an_unlisted_key(private_host, program, keys):
    client = private_host.connect_with(program, "ann", keys).see("assword:")
    client.press("open sesame", ENTER).see(MENU)
    assert last_to_come(private_host).startswith(private_host.person("ann") if keys else "guest-")


@every_client
def test_a_listed_key_is_not_asked_for_the_password(private_host, program):
    private_host.connect_with(program, "ann", ["member"]).see(MENU)
    assert last_to_come(private_host) == private_host.person("member")


@clients_with_several_keys
@pytest.mark.parametrize("keys", [["one", "member"], ["one", "two", "member"], ["member", "one"]])
def test_a_listed_key_is_tried_wherever_it_comes(private_host, program, keys):
    assert b"assword" not in private_host.connect_with(program, "ann", keys).see(MENU).received
    assert last_to_come(private_host) == private_host.person("member")


@clients_with_several_keys
def test_a_known_key_is_found_behind_a_new_one_but_still_needs_the_password(private_host, program):
    make_known(private_host, "old")
    client = private_host.connect_with(program, "ann", ["new", "old"]).see("assword:")
    client.press("open sesame", ENTER).see(MENU)
    assert last_to_come(private_host) == private_host.person("old")


def test_unlisted_keys_alone_do_not_get_past_the_password(private_host):
    more = [f"-oIdentityFile={private_host.key('two')}"]
    assert "Permission denied" in private_host.run("help", key="one", flags=more).stderr


@clients_with_several_keys
def test_a_known_key_behind_new_ones_is_the_known_person(host, program):
    host.connect("ann", "play duel --seats me,easy").see("Your turn").drop()
    host.connect_with(program, "ann", ["one", "two", "ann", "three"]).see("Continue")
    assert last_to_come(host) == host.person("ann")


def test_plink_finds_a_known_key_behind_the_new_one_in_its_agent(host, tmp_path_factory):
    if not (shutil.which("plink") and shutil.which("ssh-agent")):
        pytest.skip("there is no plink or no ssh-agent")
    make_known(host, "ann")
    agent = {"SSH_AUTH_SOCK": str(tmp_path_factory.mktemp("a") / "s")}
    command = ["ssh-agent", "-D", "-a", agent["SSH_AUTH_SOCK"]]
    add = [shutil.which("ssh-add"), host.key("one"), host.key("two"), host.key("ann")]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            until(lambda: subprocess.run(add, env=agent, capture_output=True).returncode == 0)
            host.connect_with("plink", "ann", flags=["-agent", "-batch"], **agent).see(MENU)
        finally:
            process.terminate()
    assert last_to_come(host) == host.person("ann")


@pytest.mark.parametrize(
    ("program", "flags", "count"),
    [
        ("ssh", [], 3),
        ("ssh", ["-oBatchMode=yes"], 1),
        ("ssh", ["-oBatchMode=yes"], 3),
        ("ssh", ["-oBatchMode=yes"], 45),
        ("ssh", ["-oPreferredAuthentications=publickey"], 2),
        ("dbclient", [], 3),
        ("plink", ["-batch"], 1),
    ],
)
def test_a_newcomer_is_their_first_key_and_is_asked_nothing(host, program, flags, count):
    keys = [f"key{'x' * number}" for number in range(count)]
    host.connect_with(program, "ann", keys, flags=flags).see(MENU)
    assert last_to_come(host) == host.person(keys[0])


def test_a_newcomer_gives_one_passphrase_once(host):
    for name in ("one", "two"):
        lock = ["ssh-keygen", "-q", "-p", "-P", "", "-N", "secret", "-f", host.key(name)]
        subprocess.run(lock, check=True, capture_output=True)
    client = host.connect_with("ssh", "ann", ["one", "two"]).see("passphrase")
    assert client.press("secret", ENTER).see(MENU).received.count(b"passphrase") == 1


def test_a_known_public_key_without_its_secret_half_is_not_that_person(host):
    make_known(host, "ann")
    host.key("ann").write_text(host.public("ann"))
    host.connect_with("ssh", "eve", ["eve", "ann"]).see(MENU)
    assert last_to_come(host) == host.person("eve")


async def test_a_library_with_only_a_key_and_a_post_quantum_exchange_comes_in(host):
    import asyncssh

    only = {"kex_algs": ["mlkem768x25519-sha256"], "preferred_auth": "publickey"}
    unset = dict.fromkeys(("known_hosts", "agent_path", "config"))
    async with asyncssh.connect(
        "127.0.0.1", host.port, username="ann", client_keys=[host.key("ann")], **only, **unset
    ) as connection:
        assert "Welcome" in (await connection.run("--plain", input="quit\n")).stdout
    assert last_to_come(host) == host.person("ann")


def test_dropbear_comes_in_when_the_host_key_is_not_the_kind_that_it_guessed(start_host, tmp_path):
    key = tmp_path / "home" / "host" / "host_key"
    key.parent.mkdir(parents=True)
    subprocess.run(["ssh-keygen", "-q", "-t", "ecdsa", "-N", "", "-f", key], check=True)
    start_host().connect_with("dbclient", "guest").see(MENU)
