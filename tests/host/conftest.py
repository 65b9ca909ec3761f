import logging
import shutil
from types import SimpleNamespace

import pytest

from cardtable.catalog import Catalog
from cardtable.host.limits import Limits
from cardtable.host.room.card_room import Room
from cardtable.play.live import think_in_thread
from cardtable.play.threads import in_thread
from tests.host.real_host import GAMES, Host


def _need_ssh():
    if not (shutil.which("ssh") and shutil.which("ssh-keygen")):
        pytest.skip("there is no ssh")


@pytest.fixture(scope="package")
def open_host(tmp_path_factory):
    _need_ssh()
    roomy = {"logins": 10_000, "tables_per_address": 500, "guesses": 1000}
    host = Host(tmp_path_factory.mktemp("host"), **roomy)
    yield host
    host.stop()


@pytest.fixture
def host(open_host):
    """One host for many tests. With new keys, each test's people are strangers to it."""
    earlier = len(open_host.logged())
    yield open_host
    open_host.drop_clients()
    for key in open_host.folder.glob("id_*"):
        key.unlink()
    errors = [line for line in open_host.logged()[earlier:] if line["level"] != "info"]
    assert [line for line in errors if "jinxed" not in line.get("traceback", "")] == []


@pytest.fixture
def start_host(tmp_path):
    """For a test that needs a host of its own."""
    _need_ssh()
    started = []

    def start(*flags, **limits):
        started.append(Host(tmp_path, *flags, **limits))
        return started[-1]

    yield start
    for each in started:
        each.stop()


@pytest.fixture
def limits():
    return Limits()


@pytest.fixture
def room(home, limits):
    """A card room with no network."""
    shutil.copytree(GAMES, home.games)
    workers = SimpleNamespace(think=think_in_thread, compute=in_thread)
    return Room(home.data / "host", Catalog(home), limits, workers)


@pytest.fixture
def events(caplog):
    """What was logged about saving since the last look."""
    caplog.set_level(logging.INFO, "cardtable.host")

    def look():
        about = [each for each in caplog.records if "what" in getattr(each, "facts", ())]
        caplog.clear()
        return [(each.msg, each.facts["what"]) for each in about]

    return look
