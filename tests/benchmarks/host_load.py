"""Load on `cardtable serve`: python -m tests.benchmarks.host_load [--tables N --seconds S].

It starts a host of its own on loopback, seats two people at each table, and measures in turn:
key to repaint while all play, memory, idle CPU, and memory over many connects and drops.

A key is timed from its being sent to the first bytes that only it can have caused. On their turn a
person presses Enter, once their screen is still; off it, they open or close the chat box.
A move that passes the turn to a person is also timed, from its key to their "Your turn".
"""

import argparse
import asyncio
import gc
import itertools
import random
import re
import statistics
import tempfile
import time
import warnings
from pathlib import Path

import psutil

from cardtable.host.terminal.painter import END_FRAME
from tests.host.real_host import Host

with warnings.catch_warnings(action="ignore"):
    import asyncssh

GAMES = ("kings-corner", "crazy-eights")
KEY_EVERY = 2.0
STILL = 0.15
PATIENCE = 60
NO_REPAINT = 5.0
CHAT_OPEN = "Enter Send"
_CODE = re.compile(r"\x1b\[([?<>\d;]*)([A-Za-z])([^\x1b]*)")


class Player(asyncssh.SSHClientSession):
    """Keeps the screen's text. A real emulator would take more of the processor than the host."""

    def __init__(self):
        self.rows = [" " * 80] * 24
        self.painted = 0.0
        self.bytes = 0
        self.turns_begun, self.turns_passed = [], []
        """When the screen came to say "Your turn", and when each key that ended one was sent."""
        self._awaited = None
        self._unread = ""

    @classmethod
    async def connect(cls, port, command):
        alone = {"known_hosts": None, "client_keys": None, "agent_path": None, "config": None}
        connection = await asyncssh.connect("127.0.0.1", port, username="guest", **alone)
        channel, self = await connection.create_session(
            cls, command, term_type="xterm-direct", term_size=(80, 24)
        )
        self.connection, self.channel = connection, channel
        return self

    @property
    def text(self):
        return "\n".join(self.rows)

    @property
    def is_on_turn(self):
        return "Your turn" in self.rows[0]

    def data_received(self, data, datatype):
        now = time.perf_counter()
        self.bytes += len(data.encode())
        frames, _, self._unread = (self._unread + data).rpartition(END_FRAME)
        if frames:
            was_on_turn = self.is_on_turn
            self._paint(frames)
            if self.is_on_turn and not was_on_turn:
                self.turns_begun.append(now)
            self.painted = now
            pattern, arrival = self._awaited or ("", None)
            if arrival and not arrival.done() and re.search(pattern, self.text):
                arrival.set_result(now)

    def _paint(self, frames):
        rows, y, x = self.rows, 0, 0
        for numbers, action, text in _CODE.findall(frames):
            if action == "H":
                y, x = (int(number) - 1 for number in numbers.split(";"))
            elif action == "C":
                x += int(numbers)
            if text:
                rows[y] = rows[y][:x] + text + rows[y][x + len(text) :]
                x += len(text)

    async def _next(self, pattern, patience):
        self._awaited = (pattern, asyncio.get_running_loop().create_future())
        return await asyncio.wait_for(self._awaited[1], patience)

    async def find(self, pattern):
        if not re.search(pattern, self.text):
            await self._next(pattern, PATIENCE)
        return re.search(pattern, self.text)

    def _choose(self):
        """A key, and what its repaint will hold."""
        text = self.text
        if CHAT_OPEN in text:
            return "\r", rf"(?s)\A(?!.*{CHAT_OPEN})"
        if "How to play" in text or self.is_on_turn or "Go on" in text:
            return "\r", ""
        if "Rematch" in text and "Waiting for" not in text:
            return "r", ""
        return "/", CHAT_OPEN

    async def play(self, keys, rng):
        """Press this many keys; return how long each took to show."""
        waits, due = [], time.perf_counter() + rng.uniform(0, KEY_EVERY)
        for _ in range(keys):
            await asyncio.sleep(due - time.perf_counter())
            for _ in range(10):
                if time.perf_counter() - self.painted < STILL:
                    await asyncio.sleep(STILL)
            key, pattern = self._choose()
            sent, was_on_turn = time.perf_counter(), self.is_on_turn
            self.channel.write(key)
            try:
                waits.append(await self._next(pattern, NO_REPAINT) - sent)
            except TimeoutError:
                waits.append(NO_REPAINT)
            if was_on_turn and not self.is_on_turn and not re.search("Go on|Rematch", self.text):
                self.turns_passed.append(sent)
            due += KEY_EVERY
        return waits


def waits_for_moves(mover, rival):
    """How long each move that passed the turn took to show on the rival's screen."""
    return [
        next((begun - sent for begun in rival.turns_begun if begun > sent), NO_REPAINT)
        for sent in mover.turns_passed
    ]


def spread(seconds):
    waits = [1000 * each for each in seconds]
    cuts = statistics.quantiles(waits, n=100, method="inclusive")
    median, p95, p99 = cuts[49], cuts[94], cuts[98]
    return f"median {median:.1f} ms, p95 {p95:.1f}, p99 {p99:.1f}, worst {max(waits):.0f}"


def has_bot(number):
    return number % 4 == 3


async def seat_table(port, number):
    seats = "me,friend,hard" if has_bot(number) else "me,friend"
    game = GAMES[number // 4 % len(GAMES)]
    first = await Player.connect(port, f"play {game} --seats {seats}")
    code = (await first.find(r"join ([A-Z]{5})\b"))[1]
    second = await Player.connect(port, f"join {code}")
    for player in (first, second):
        await player.find("How to play")
    return first, second


async def in_batches(jobs, size=4):
    jobs, results = iter(jobs), []
    while batch := list(itertools.islice(jobs, size)):
        results += await asyncio.gather(*batch)
    return results


async def come_and_go(port, command):
    player = await Player.connect(port, command)
    await player.find("leave")
    player.connection.abort()


def megabytes(process):
    return process.memory_info().rss / 1e6


def cpu(process):
    return sum(process.cpu_times()[:2])


async def measure_play(host, server, args):
    await in_batches(come_and_go(host.port, f"play {game} --seats me,easy") for game in GAMES)
    empty, used = megabytes(server), cpu(server)
    tables = await in_batches(seat_table(host.port, n) for n in range(args.tables))
    players = [player for table in tables for player in table]
    each = (cpu(server) - used) / len(players)
    print(f"{len(players)} connections at {len(tables)} tables, {len(tables) // 4} with a hard bot")
    print(f"connecting: {1000 * each:.0f} ms of CPU each")

    gc.collect()
    gc.disable()  # the clients' own pauses would be blamed on the host
    used, began, rng = cpu(server), time.perf_counter(), random.Random(1)
    keys = round(args.seconds / KEY_EVERY)
    played = await asyncio.gather(*(player.play(keys, rng) for player in players))
    used, took = cpu(server) - used, time.perf_counter() - began
    gc.enable()
    waits = [wait for each in played for wait in each]
    moves = sum(len(p.read_bytes().splitlines()) - 2 for p in host.folder.rglob("tables/*.jsonl"))
    print(
        f"key to repaint: {spread(waits)} ({len(waits)} keys, {moves} moves,"
        f" {waits.count(NO_REPAINT)} keys unanswered)"
    )
    await asyncio.sleep(KEY_EVERY)  # the last moves may be on their way
    pairs = [table for number, table in enumerate(tables) if not has_bot(number)]
    passed = [w for a, b in pairs for w in (*waits_for_moves(a, b), *waits_for_moves(b, a))]
    if len(passed) > 1:
        print(f"move to the rival's screen: {spread(passed)} ({len(passed)} turns passed)")
    print(f"CPU in play: {1000 * used / len(waits):.1f} ms a key, {used / took:.0%} of a core")
    full, workers = megabytes(server), server.children()
    print(
        f"memory: {empty:.0f} MB empty, {full:.0f} MB full,"
        f" {(full - empty) / len(players):.2f} MB a connection;"
        f" {len(workers)} workers, {sum(map(megabytes, workers)):.0f} MB"
    )

    await asyncio.sleep(args.idle / 2)
    used = sum(map(cpu, (server, *workers)))
    await asyncio.sleep(args.idle)
    idle = (sum(map(cpu, (server, *workers))) - used) / args.idle
    print(f"idle with all connected: {idle:.1%} of a core")
    for player in players:
        player.connection.abort()


async def measure_drops(host, server, args):
    visits = itertools.cycle(("", f"play {GAMES[0]} --seats me,easy", f"play {GAMES[1]}"))
    marks = []
    for part in range(1, 6):
        await in_batches(come_and_go(host.port, next(visits)) for _ in range(args.drops // 5))
        marks.append(f"{megabytes(server):.1f} after {part * (args.drops // 5)}")
    print(f"MB over connects and drops: {', '.join(marks)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200, choices=range(201), metavar="0-200")
    parser.add_argument("--seconds", type=int, default=30, choices=range(4, 301), metavar="4-300")
    parser.add_argument("--idle", type=int, default=10, choices=range(1, 61), metavar="1-60")
    parser.add_argument("--drops", type=int, default=1000, choices=range(5001), metavar="0-5000")
    args = parser.parse_args()
    roomy = dict.fromkeys(("connections", "per_address", "logins", "tables_per_address"), 10**5)
    # Each part has a fresh host, so that a leak cannot hide in memory that the other part freed.
    for measure, wanted in ((measure_play, args.tables), (measure_drops, args.drops)):
        if not wanted:
            continue
        with tempfile.TemporaryDirectory() as folder:
            host = Host(Path(folder), tables=10**5, **roomy)
            try:
                asyncio.run(measure(host, psutil.Process(host.process.pid), args))
            finally:
                host.stop()
            for line in host.logged():
                if line["level"] != "info":
                    print("the host logged", line)


if __name__ == "__main__":
    main()
