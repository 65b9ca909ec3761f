"""A real host on a free loopback port, and the real `ssh` in a pseudo-terminal."""

import base64
import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pexpect
import pytest

from cardtable.catalog import Catalog
from cardtable.home import Home
from cardtable.host.room.people import Person
from cardtable.play.storage.saves import Saves
from tests.frames import WholeFrames

PATIENCE = 90
GAMES = Path(__file__).parent / "games"
ENTER, ESCAPE, UP, DOWN, RIGHT = "\r", "\x1b", "\x1b[A", "\x1b[B", "\x1b[C"


def until(condition, complaint=lambda: ""):
    """The condition's value, once it is true."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain\n{complaint()}"
        time.sleep(0.01)
    return value


class Host:
    def __init__(self, folder, *flags, env=None, **limits):
        self.folder, self.home = folder, Home.at(folder / "home")
        shutil.copytree(GAMES, self.home.games, dirs_exist_ok=True)
        limits = {"warning_seconds": 0} | limits
        self.flags = [*map(str, flags), *(f"--limit={k}={v}" for k, v in limits.items())]
        # A host whose own terminal shows nothing must still send its clients colour.
        own = {"CARDTABLE_HOME": str(self.home.data), "TERM": "dumb", "NO_COLOR": "1"}
        self.env = os.environ | own | (env or {})
        self.port, self.clients = 0, []
        self.start()

    def start(self):
        command = [sys.executable, "-m", "cardtable", "serve", "--port", str(self.port)]
        with (self.folder / "out").open("w") as out, (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [*command, *self.flags], env=self.env, stdout=out, stderr=log, cwd=self.folder
            )
        until(lambda: "Ctrl+C" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, (self.folder / "log").read_text()
        self.port = self.logged("listening")[0]["port"]

    @property
    def output(self):
        return (self.folder / "out").read_text()

    def logged(self, event=None):
        lines = [json.loads(each) for each in (self.folder / "log").read_text().split("\n")[:-1]]
        return [line for line in lines if event in (None, line["event"])]

    def key(self, name):
        path = self.folder / f"id_{re.sub('[^a-z]', '_', name)}"
        if not path.exists():
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
        return path

    def ssh_flags(self, key=None):
        options = {
            "UserKnownHostsFile": self.folder / "known_hosts",
            "GlobalKnownHostsFile": os.devnull,
            "StrictHostKeyChecking": "accept-new",
            "IdentityAgent": "none",
            "IdentitiesOnly": "yes",
            "IdentityFile": self.key(key) if key else "none",
            "SendEnv": "LANG COLORTERM NO_COLOR",
            "Port": self.port,
        }
        return ["-F", os.devnull, *(f"-o{name}={value}" for name, value in options.items())]

    def connect(self, user, command="", *, key=True, flags=(), **terminal):
        """With `key`, a name's own; or that of another name; or with None, no key at all."""
        flags = [*self.ssh_flags(user if key is True else key), *flags]
        words = ["-t", *flags, "-l", user, "--", "127.0.0.1", *command.split()]
        self.clients.append(Client(words, **terminal))
        return self.clients[-1]

    def run(self, command="", *, key="visitor", flags=(), typed=""):
        """`ssh` with no terminal."""
        words = ["ssh", *self.ssh_flags(key), "-oLogLevel=INFO", "-oBatchMode=yes", *flags]
        return subprocess.run(
            [*words, "--", "127.0.0.1", *command.split()],
            input=typed,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def connect_with(self, program, user, keys=(), command="", *, flags=(), **env):
        """`ssh`, `dbclient` or `plink`, offering these names' keys in this order."""
        if not shutil.which(program):
            pytest.skip(f"there is no {program}")
        if program == "ssh":
            own = self.ssh_flags(keys[0] if keys else None)
            own += [f"-oIdentityFile={self.key(name)}" for name in keys[1:]]
        elif program == "dbclient":
            own = ["-y", "-y", "-p", str(self.port)]
            own += [word for name in keys for word in ("-i", self._converted(name, "dropbear"))]
        else:
            fingerprint = re.search(r"SHA256:\S+", self.output)[0]
            own = ["-noagent", "-no-antispoof", "-hostkey", fingerprint, "-P", str(self.port)]
            own += [word for name in keys for word in ("-i", self._converted(name, "ppk"))]
        words = ["-t", *own, *flags, "-l", user, "127.0.0.1", *command.split()]
        self.clients.append(Client(words, program=program, HOME=str(self.folder), **env))
        return self.clients[-1]

    def _converted(self, name, form):
        key = str(self.key(name))
        made = f"{key}.{form}"
        tools = {
            "dropbear": ["dropbearconvert", "openssh", "dropbear", key, made],
            "ppk": ["puttygen", key, "-o", made],
        }
        subprocess.run(
            tools[form],
            check=True,
            capture_output=True,
            env={**os.environ, "HOME": str(self.folder)},
        )
        return made

    def public(self, name):
        """A name's line for the authorized keys."""
        return self.key(name).with_suffix(".pub").read_text().strip()

    def person(self, name):
        """The id that a name's key has on the host."""
        return Person.with_key(base64.b64decode(self.public(name).split()[1])).id

    def pair(self, request="duel", first="ann", second="bob", **terminal):
        """Two people at one table, just dealt, and its code."""
        one = self.connect(first, f"play {request} --pace instant", **terminal)
        code = one.find(r"join ([A-Z]{5})\b")
        other = self.connect(second, f"join {code} --pace instant", **terminal)
        one.see(f"Table {code}")
        other.see(f"Table {code}")
        return one, other, code

    def booking(self, code):
        return json.loads((self.home.data / "host" / "tables" / f"{code}.json").read_text())

    def save_of(self, code):
        return self.home.data / "host" / "tables" / f"{self.booking(code)['save']}.jsonl"

    def game(self, code):
        """The whole truth about a table, read from its save."""
        return Saves(self.folder, Catalog(self.home)).read(self.save_of(code))

    def drop_clients(self):
        while self.clients:
            self.clients.pop().drop()

    def stop(self):
        self.drop_clients()
        self.process.terminate()
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()


class Client:
    def __init__(self, words, size=(80, 24), program="ssh", **env):
        environ = {"PATH": os.environ["PATH"], "TERM": "xterm-256color", "LANG": "C.UTF-8"} | env
        self.child = pexpect.spawn(program, words, env=environ, dimensions=size[::-1])
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = 0
        self.stream = WholeFrames(*size)
        self.screen = self.stream.screen
        self.received = b""
        self.ended = False

    def read(self):
        try:
            while True:
                data = self.child.read_nonblocking(65536, 0)
                self.received += data
                self.stream.feed(data)
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            self.ended = True

    @property
    def text(self):
        self.read()
        return self.stream.text

    @property
    def ever_shown(self):
        """Every screen that was shown, however briefly, and the bytes that drew them."""
        self.read()
        return "\n".join([*self.stream.shown, self.received.decode(errors="replace")])

    def find(self, pattern):
        """The pattern's group, once it is on the screen."""
        until(lambda: re.search(pattern, self.text) or self.ended, lambda: self.text)
        found = re.search(pattern, self.text)
        assert found, f"no {pattern!r} in\n{self.text}"
        return found[found.re.groups]

    def see(self, text):
        self.find(re.escape(text))
        return self

    def hear(self, text):
        """For a line of chat, which fades from the screen."""
        until(lambda: text in self.ever_shown, lambda: self.text)
        return self

    def press(self, *keys):
        self.child.send("".join(keys).encode())
        return self

    def play(self, number):
        """Play this card of a duel, counting from one, and see it land."""
        self.see(f"{number - 1} played").see("Your turn").press(ENTER).see(f"{number} played")

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.child.setwinsize(height, width)

    def status(self):
        """How `ssh` exited, once it has."""
        until(lambda: self.read() or self.ended, lambda: self.text)
        return self.child.wait()

    def drop(self):
        """End `ssh` with no goodbye."""
        if self.child.isalive():
            self.child.kill(9)
            with contextlib.suppress(pexpect.ExceptionPexpect):
                self.child.wait()
        self.child.close()
