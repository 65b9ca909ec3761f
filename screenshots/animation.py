"""Films the real program as it is played, for the top of the README."""

from __future__ import annotations

import asyncio
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from rich.segment import Segment
from textual.pilot import Pilot

from cardtable.catalog import Catalog
from cardtable.home import Home
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, usual_players
from cardtable.play.simulation import level_chooser, play_out
from cardtable.testing.driver import next_key
from cardtable.ui.app import CardApp
from cardtable.ui.draw.palette import Terminal
from cardtable.ui.profile import Profile
from cardtable.ui.screens.table import TableScreen
from screenshots.paint import image_of

SIZE = (100, 32)
FRAME = 0.08
THINKING, KEY_GAP = 1.1, 0.3

Rows = list[list[Segment]]


class Clip(NamedTuple):
    """Some seconds of a game, from a step that may be counted back from its end."""

    game: str
    seed: int
    start: int
    seconds: float


CLIPS = (Clip("holdem", 3, 0, 11), Clip("cribbage", 3, 3, 7), Clip("crazy-eights", 2, -3, 8))


def position(catalog: Catalog, clip: Clip) -> Controller:
    """Bots play up to where the clip starts."""
    entry = catalog.find(clip.game)
    controller = Controller.deal(entry, new_setup(entry, usual_players(entry), seed=clip.seed))
    choosers = [level_chooser("medium")] * controller.game.seats
    if clip.start < 0:
        play_out(controller, choosers)
        return controller.fork(controller.step + clip.start)
    play_out(controller, choosers, clip.start)
    return controller


async def play(pilot: Pilot, page: TableScreen) -> None:
    """Make the first seat's moves by its keys, at about a person's speed."""
    controller, choose = page.controller, level_chooser("medium")
    while not controller.over:
        await asyncio.sleep(THINKING)
        if page.viewer.held:
            await pilot.press("enter")
        elif page.table_display.can_move:
            step, move = controller.step, choose(controller, 0).move
            while controller.step == step:
                await pilot.press(next_key(page.table_display.controls, move))
                await asyncio.sleep(KEY_GAP)


async def film(catalog: Catalog, clip: Clip) -> list[tuple[Rows, float]]:
    """Each different screen, with the seconds for which it showed."""
    controller, screens = position(catalog, clip), list[tuple[Rows, float]]()
    with tempfile.TemporaryDirectory() as folder:
        profile = Profile(Home.at(Path(folder)), catalog, Terminal())
        profile.introduce(controller)
        app = CardApp(profile, lambda app: app.table(controller))
        async with app.run_test(size=SIZE) as pilot:
            page, end = app.screen, time.monotonic() + clip.seconds
            assert isinstance(page, TableScreen)
            player = asyncio.create_task(play(pilot, page))
            while (now := time.monotonic()) < end:
                rows = [list(row) for row in page.widget.render_lines(page.widget.region)]
                if page.picture.strokes and (not screens or rows != screens[-1][0]):
                    screens.append((rows, now))
                await asyncio.sleep(FRAME)
            player.cancel()
    ends = [*(began for _, began in screens[1:]), end]
    return [(rows, until - began) for (rows, began), until in zip(screens, ends, strict=True)]


async def paint_animation(catalog: Catalog, path: Path) -> None:
    """Save the clips as one looping GIF."""
    screens = [each for clip in CLIPS for each in await film(catalog, clip)]
    images = [image_of(rows) for rows, _ in screens]
    samples, (width, height) = images[::8], images[0].size
    together = Image.new("RGB", (width, height * len(samples)))
    for number, image in enumerate(samples):
        together.paste(image, (0, height * number))
    palette = together.quantize(255, Image.Quantize.MAXCOVERAGE)  # one for all, or colours flicker
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    durations = [max(20, round(seconds * 1000)) for _, seconds in screens]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
