"""Start-up, key latency, idle CPU and large saves: python -m tests.benchmarks.interface

The real program runs in a pseudo-terminal. The floor is an empty Textual app that validates one
pydantic model, started in turn with it in the same run.
"""

import compileall
import os
import select
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pexpect
import psutil

from cardtable.home import Home
from cardtable.play.consulting import RECALLED_AT_ONCE
from cardtable.play.simulation import simulate
from cardtable.play.storage.saves import Saves
from tests.tables import advance, catalog, deal

FLOOR = """
from pydantic import BaseModel
from textual.app import App
class Model(BaseModel):
    number: int
Model(number=1)
class Empty(App):
    def render(self):
        return "drawn"
    def get_default_screen(self):
        screen = super().get_default_screen()
        screen.render = self.render
        return screen
Empty().run()
"""
PLAY = ["-m", "cardtable", "play", "kings-corner", "--seed", "2", "--set", "hand_size=10"]
RUNS = 21
CURSORS = ("kings-corner", "thirteen", "go-fish", "double-solitaire", "holdem", "market-draft")


def start(argv, home, shown, size=(24, 80)):
    env = os.environ | {"CARDTABLE_HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    child = pexpect.spawn(sys.executable, argv, env=env, dimensions=size, timeout=60)
    child.delaybeforesend = None
    child.expect_exact(shown)
    return child


def cpu_seconds(pid):
    """From the scheduler's own count, which is finer than clock ticks."""
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def first_frames(cases):
    """The median CPU seconds and MB of each case when its first frame appears."""
    samples = {name: [] for name in cases}
    for _ in range(RUNS):
        for name, case in cases.items():
            child = start(*case)
            samples[name].append(
                (cpu_seconds(child.pid), psutil.Process(child.pid).memory_info().rss / 1e6)
            )
            child.close(force=True)
    return {
        name: [statistics.median(each) for each in zip(*runs, strict=True)]
        for name, runs in samples.items()
    }


def drain(child, quiet):
    """Read until the terminal has been quiet this long; return when the last byte came."""
    last = time.perf_counter()
    while select.select([child.child_fd], [], [], quiet)[0]:
        os.read(child.child_fd, 1 << 16)
        last = time.perf_counter()
    return last


def keys_and_idle(home, game, size):
    argv = PLAY if game == "kings-corner" else [*PLAY[:3], game, "--seed", "2", "--pace", "instant"]
    child, times = start(argv, home, "leave", size), []
    drain(child, 1)
    child.send("x")  # past the introduction
    drain(child, 2)
    for _ in range(200):
        sent = time.perf_counter()
        child.send("\x1b[C")
        select.select([child.child_fd], [], [], 5)
        times.append(drain(child, 0.03) - sent)
    drain(child, 1)
    before = cpu_seconds(child.pid)
    time.sleep(5)
    idle = (cpu_seconds(child.pid) - before) / 5
    child.close(force=True)
    return sorted(times)[190], idle


def with_saves(folder, count):
    home = Home.at(folder)
    controller = advance(deal(saves=Saves(home.saves, catalog())), 20)
    controller.close()
    for number in range(count - 1):
        shutil.copy(controller.journal.path, home.saves / f"{number}.jsonl")
    return folder


def your_games(folder):
    """CPU seconds from F4 to the list of 1,000 saves, and from Page Down to the next page."""
    child = start(["-m", "cardtable"], with_saves(folder, 1000), "Continue")
    drain(child, 1)
    spent = []
    for key in ("\x1bOS", *["\x1b[6~"] * 7):
        before = sum(psutil.Process(child.pid).cpu_times()[:2])
        child.send(key)
        drain(child, 1)
        spent.append(sum(psutil.Process(child.pid).cpu_times()[:2]) - before)
    child.close(force=True)
    page = statistics.mean(spent[1:])
    print(f"1,000 saves: listed in {spent[0]:.2f} s of CPU, a page in {page:.2f} s")


def long_resume(folder):
    """CPU seconds to the screen, for a new game and a long save, and how long a bot holds keys."""
    saves = Saves(Home.at(folder).saves, catalog())
    rules = {
        "max_hands": 1000,
        "blinds_double_every": 0,
        "starting_chips": 100_000,
        "betting": "fixed_limit",
    }
    controller = advance(
        deal("holdem", "Ann" + ",easy" * 8, saves=saves, changes=rules), 20_000, "random"
    )
    controller.close()
    path = controller.journal.path
    del controller  # or the collector's passes over it would count against the bot
    whole = path.read_bytes()
    flags = [f"--set={key}={value}" for key, value in rules.items()]
    new = ["-m", "cardtable", "play", "holdem", "--seats", "Ann" + ",easy" * 8, *flags]
    resume = ["-m", "cardtable", "resume", str(path)]
    lines = whole.splitlines(keepends=True)
    worst = b"".join(lines[:-2])  # as many steps follow its last checkpoint as ever can
    bare = b"".join(line for line in lines if not line.startswith(b'{"checkpoint"'))
    cases = {
        "a new game": (new, whole),
        "20,000 steps": (resume, whole),
        "19,999 steps": (resume, worst),
        "20,000 steps with no checkpoint": (resume, bare),
    }
    samples = {name: [] for name in cases}
    for _ in range(7):
        for name, (argv, content) in cases.items():
            path.write_bytes(content)
            child = start(argv, folder, "leave")
            samples[name].append(cpu_seconds(child.pid))
            child.close(force=True)
    for name, seconds in samples.items():
        print(f"nine-seat hold'em on screen, {name}: {statistics.median(seconds):.2f} s of CPU")
    path.write_bytes(whole)
    resumed, longest, done = saves.read(path), 0.0, False
    while not done:
        started = time.process_time()
        done = resumed.recall(1, RECALLED_AT_ONCE)
        longest = max(longest, time.process_time() - started)
    print(f"the first bot's memory holds the keys for at most {longest * 1000:.1f} ms")


def main():
    for folder in ("cardtable", "games"):  # as an installation has it, and the floor too
        compileall.compile_dir(folder, quiet=1)
    with tempfile.TemporaryDirectory() as name:
        few, many = with_saves(Path(name, "few"), 5), with_saves(Path(name, "many"), 5000)
        table, menu = Path(name, "table"), ["-m", "cardtable"]
        start(PLAY, table, "How to play").close(force=True)
        frames = first_frames(
            {
                "floor": (["-c", FLOOR], few, "drawn"),
                "menu, 5 saves": (menu, few, "Continue"),
                "menu, 5,000 saves": (menu, many, "Continue"),
                "table": (PLAY, table, "stock"),
            }
        )
        for case, (cpu, memory) in frames.items():
            ratios = (
                f"{cpu / frames['floor'][0]:.2f}× CPU, {memory / frames['floor'][1]:.2f}× memory"
            )
            print(f"first frame, {case}: {cpu * 1000:.0f} ms, {memory:.1f} MB ({ratios})")
        for game, size in (("kings-corner", (24, 80)), *((game, (55, 200)) for game in CURSORS)):
            latency, idle = keys_and_idle(table, game, size)
            print(
                f"{game}, {size[1]}×{size[0]}: key to repaint {latency * 1000:.1f} ms (95th); "
                f"idle CPU {idle:.2%}"
            )
        your_games(Path(name, "list"))
        long_resume(Path(name, "long"))
    tally = simulate(catalog().find("kings"), ["random", "random"], 1000, seed=1)
    print(f"simulate, random bots: {tally.moves / tally.seconds:,.0f} moves a second")


if __name__ == "__main__":
    main()
