"""Checks an installed cardtable against the checkout that it was built from."""

import asyncio
import subprocess
import sys
import sysconfig
from pathlib import Path

from cardtable.catalog import Catalog
from cardtable.home import Home
from cardtable.ui.app import CardApp
from cardtable.ui.draw.palette import Terminal
from cardtable.ui.profile import Profile

checkout, site = Path(sys.argv[1]), Path(sysconfig.get_path("purelib"))
assert not (site / "games").exists() and not (site / "themes").exists()

tracked = ["git", "-C", str(checkout), "ls-files", "cardtable", "games", "themes"]
for name in subprocess.check_output(tracked, text=True).splitlines():
    assert (site / "cardtable" / name.removeprefix("cardtable/")).exists(), f"{name} is missing"

command = [str(Path(sys.executable).with_name("cardtable")), "play", "kings", "--plain"]
played = subprocess.run(command, input="hint\n\n" * 300, capture_output=True, text=True, check=True)
assert "Game over" in played.stdout


async def deal_on_screen():
    app = CardApp(Profile(Home.default(), Catalog(), Terminal(), pace="instant"))  # no flying cards
    async with app.run_test() as pilot:
        await pilot.press("enter", "enter", "enter")
        assert "stock" in app.screen.picture.text()


asyncio.run(deal_on_screen())
print("The installed package plays.")
