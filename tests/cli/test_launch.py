"""The real program in a real pseudo-terminal."""

import os
import signal
import sys
import time

import psutil
import pytest

from cardtable.play.save_format import journal
from tests import frames

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


class Terminal:
    def __init__(self, *argv, shell=None, **environ):
        import pexpect

        self.stream, self.raw = frames.WholeFrames(), b""
        self.screen = self.stream.screen
        env = {
            key: value
            for key, value in os.environ.items()
            if not key.startswith(("LC_", "COLORTERM", "NO_COLOR"))
        }
        env |= {"TERM": "xterm-256color", "LANG": "C.UTF-8"} | environ
        command = ["sh", "-c", shell] if shell else [sys.executable, "-m", "cardtable", *argv]
        self.child = pexpect.spawn(command[0], command[1:], env=env, dimensions=(24, 80))

    def text(self):
        return self.stream.text

    def wait(self, *wanted, unless="\0"):
        """Read until one of these texts shows; with none, until the program ends."""
        import pexpect

        deadline = time.monotonic() + 90
        while unless in self.text() or not any(each in self.text() for each in wanted):
            assert time.monotonic() < deadline, self.text()
            try:
                chunk = self.child.read_nonblocking(65536, 0.1)
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                assert not wanted, self.text()
                return
            if frames.QUESTION in self.raw[1 - len(frames.QUESTION) :] + chunk:
                self.child.send(frames.ANSWER)
            self.raw += chunk
            self.stream.feed(chunk)

    def table(self):
        self.wait("End turn")
        self.wait("q leave")
        return self.screen.display[1:19]


@pytest.fixture
def terminal():
    opened = []
    yield lambda *argv, **environ: opened.append(Terminal(*argv, **environ)) or opened[-1]
    for each in opened:
        each.child.close(force=True)


def started(terminal, **environ):
    game = terminal(
        "play", "kings", "--seed", "2", "--seats", "Ann,easy", "--pace", "instant", **environ
    )
    game.wait("How to play")
    game.child.send("\r")
    game.wait("stock", unless="How to play")
    return game


def steps_saved(home):
    return len(journal.read(next(home.saves.glob("*.jsonl")))[1])


def test_a_whole_game_by_hints(terminal):
    game = started(terminal)
    while "Game over" not in game.text():
        game.child.send("h")
        game.wait("Hint:", "Game over")
        game.child.send("\r")
        game.wait("Your turn", "Game over", unless="Hint:")
    game.child.send("q")
    game.wait()
    assert game.child.wait() == 0


@pytest.mark.parametrize("ending", ["q", "ctrl-c", "sigterm", "closed terminal", "kill -9"])
def test_however_it_ends_the_game_resumes_at_the_same_position(terminal, home, ending):
    game = started(terminal)
    game.child.send("e")
    game.wait("Otter plays")
    before, steps, process = game.table(), steps_saved(home), psutil.Process(game.child.pid)
    if ending in ("q", "ctrl-c"):
        game.child.send("q" if ending == "q" else "\x03")
    elif ending == "closed terminal":
        game.child.ptyproc.fileobj.close()
    else:
        game.child.kill(signal.SIGTERM if ending == "sigterm" else signal.SIGKILL)
    if ending in ("q", "ctrl-c", "sigterm"):
        game.wait()
        for switch, off in ((b"?1049", b"l"), (b"?25", b"h"), (b"?1000", b"l")):
            assert game.raw.rpartition(b"\x1b[" + switch)[2][:1] == off
        assert game.child.getecho()
    deadline = time.monotonic() + 60
    while game.child.isalive():
        assert time.monotonic() < deadline, f"process {process.pid} outlived its terminal"
        time.sleep(0.02)
    assert steps_saved(home) == steps

    def cards_only(lines):
        return ["".join(char for char in line if char not in " ▲◀•") for line in lines]

    assert cards_only(terminal("resume").table()) == cards_only(before)


def test_a_terminal_that_is_not_utf8_gets_ascii_by_itself(terminal):
    game = started(terminal, LC_ALL="C")
    assert game.raw.isascii()


def test_no_color_sends_no_colours(terminal):
    game = started(terminal, NO_COLOR="1")
    cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
    assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
    assert any(cell.reverse for cell in cells)


@pytest.mark.parametrize("environ", [{"LANG": "C"}, {"LANG": "POSIX"}])
def test_the_c_locale_gets_ascii_though_python_changes_it(terminal, environ):
    assert started(terminal, **environ).raw.isascii()


def test_the_table_shows_when_errors_are_sent_to_a_file(terminal, tmp_path):
    game = terminal(shell=f"exec {sys.executable} -m cardtable 2>{tmp_path / 'log'}")
    game.wait("Pull up a chair")
    game.child.send("\x03")
    game.wait()
    assert (tmp_path / "log").read_text() == ""
