import logging
import os

import pytest
from hypothesis import settings

from cardtable.cli import main
from cardtable.faults import LOGGER
from cardtable.home import Home
from cardtable.play.storage.saves import Saves
from cardtable.ui.draw.palette import Terminal
from cardtable.ui.profile import Profile
from tests.tables import catalog

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of terminals and hosts spend much time waiting."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home of its own, so none can touch a real save."""
    monkeypatch.setenv("CARDTABLE_HOME", str(tmp_path / "home"))
    return Home.at(tmp_path / "home")


@pytest.fixture(autouse=True)
def faults(home):
    """Players are spared a bot's fault, but a test fails on any that it does not clear."""
    logged = []

    def keep(record):
        logged.append(record)
        return True

    LOGGER.addFilter(keep)
    yield logged
    LOGGER.removeFilter(keep)
    assert [logging.Formatter().format(record) for record in logged] == []
    assert not home.faults.exists(), home.faults.read_text()


@pytest.fixture
def saves(home):
    return Saves(home.saves, catalog())


@pytest.fixture
def profile(home):
    return Profile(home, catalog(), Terminal(), pace="instant")


@pytest.fixture
def run(capsys):
    """Runs the command line in this process; gives its status, output and errors."""

    def run(*argv):
        try:
            status = main([str(each) for each in argv])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run
