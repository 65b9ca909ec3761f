import pytest
from hypothesis import settings

from cardtable.home import Home

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home of its own, so none can touch a real save."""
    monkeypatch.setenv("CARDTABLE_HOME", str(tmp_path / "home"))
    return Home.at(tmp_path / "home")
