"""The keyboard's state does not matter. The bytes are those that kitty 0.26 sent for each key."""

import re
import signal
import sys
import time

import psutil
import pytest

from cardtable.play.save_format import journal
from tests.cli import test_launch

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
started, terminal = test_launch.started, test_launch.terminal

# What kitty sends while it reports every key, as it would if it ignored being told not to.
ALT, SHIFT, CAPS_LOCK, NUM_LOCK = "\x1b[57443;3u", "\x1b[57441u", "\x1b[57358u", "\x1b[57360;129u"
REPORTED_CTRL_C = {
    "caps lock": "\x1b[57442;65u\x1b[99;69u",
    "russian": "\x1b[57442u\x1b[1089;5u",
    "russian with caps lock": "\x1b[57442;65u\x1b[1089;69u",
}
RELEASE = "\x1b[97;1:3u"
"""From the protocol's own description, since nothing here asks for releases."""
CARDTABLE = f"{sys.executable} -m cardtable"


def dealt(terminal, game):
    table = terminal("play", game, "--seed", "2", "--seats", "Ann,Ben")
    table.wait("How to play")
    table.child.send("\r")
    table.wait("q leave", unless="How to play")
    return table


def moves_saved(home):
    return [line()["move"][0] for line in journal.read(next(home.saves.glob("*.jsonl")))[1]]


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_the_terminal_is_told_to_send_ordinary_keys_and_is_put_back(terminal):
    game = started(terminal)
    game.child.send("Q")
    game.wait()
    assert re.findall(rb"\x1b\[[<>=]\d*u", game.raw) == [b"\x1b[>0u", b"\x1b[<u"]


def test_a_modifier_alone_or_a_release_does_not_lift_the_curtain(terminal):
    game = dealt(terminal, "gin")
    for key in (ALT, SHIFT, CAPS_LOCK, NUM_LOCK, RELEASE):
        time.sleep(0.6)  # keys in quick succession never lift it
        game.child.send(key)
    game.child.send("й")
    game.wait("keyboard layout")
    assert "Pass the keyboard" in game.text()
    time.sleep(0.6)
    game.child.send("\r")
    game.wait("deadwood", unless="keyboard layout")


@pytest.mark.parametrize("keys", ["\x03", *REPORTED_CTRL_C.values()], ids=["any", *REPORTED_CTRL_C])
def test_ctrl_c_leaves_on_any_layout(terminal, keys):
    game = started(terminal)
    game.child.send(keys)
    game.wait()
    assert game.child.wait() == 0


def test_caps_lock_leaves_both_players_their_keys_in_ratscrew(terminal, home):
    game = dealt(terminal, "ratscrew")
    deadline = time.monotonic() + 60
    while moves_saved(home).count("flip") < 2:
        assert time.monotonic() < deadline, game.text()
        game.child.send("Z,")
        time.sleep(0.4)


def test_ctrl_l_paints_over_stray_text(terminal):
    game = started(terminal)
    before = game.table()
    game.stream.feed(b"\x1b[2J\x1b[9;9Hstray")
    game.child.send("\x0c")
    game.wait("q leave", unless="stray")
    assert game.table() == before


def in_a_shell(terminal, command):
    shell = terminal(shell="PS1='ready> ' exec sh -i")
    shell.wait("ready>")
    shell.child.sendline(command)
    shell.wait("How to play")
    shell.child.send("\r")
    shell.wait("q leave", unless="How to play")
    return shell


def suspend(shell):
    shell.child.send("\x1a")
    shell.wait("Stopped", "suspended")
    assert shell.raw.rpartition(b"\x1b[?1049")[2][:1] == b"l"
    shell.screen.reset()


@pytest.mark.parametrize("launcher", ["{}", "sh -c '{}; true'"])
def test_ctrl_z_gives_back_the_shell_and_fg_the_whole_table(terminal, launcher):
    shell = in_a_shell(terminal, launcher.format(f"{CARDTABLE} play kings --seed 2 --pace instant"))
    before = shell.table()
    suspend(shell)
    shell.child.sendline("fg")
    assert shell.table() == before
    shell.child.send("?")
    shell.wait("Rules", "rules")


def test_a_clock_stands_still_while_the_game_is_suspended_and_then_runs_on(terminal, home):
    shell = in_a_shell(terminal, f"{CARDTABLE} play quick-words --set pair_seconds=90")
    shell.wait("starting with")
    suspend(shell)
    time.sleep(5)
    shell.child.sendline("fg")
    shell.wait("q leave")
    left = int(re.search(r"(\d+) s\b", shell.screen.display[0])[1])
    assert left > 85
    shell.wait(f"{left - 1} s", f"{left - 2} s")


def test_what_was_typed_is_still_there_after_a_suspension(terminal):
    menu = terminal()
    menu.wait("Pull up a chair")
    menu.child.send("zzz")
    menu.wait("No game matches")
    menu.screen.reset()
    menu.child.send("\x1a")
    menu.wait("No game matches")
    menu.child.send("y")
    menu.wait("zzzy")


def test_a_suspended_game_can_be_killed(terminal):
    shell = in_a_shell(terminal, f"{CARDTABLE} play kings --seed 2")
    suspend(shell)
    (game,) = psutil.Process(shell.child.pid).children()
    game.terminate()
    game.send_signal(signal.SIGCONT)
    until(lambda: not game.is_running() or game.status() == psutil.STATUS_ZOMBIE)


def test_ctrl_z_with_no_shell_to_come_back_from_does_not_hang(terminal):
    game = started(terminal)
    before = game.table()
    game.screen.reset()
    game.child.send("\x1a")
    assert game.table() == before
