import re
import signal

import pytest

from tests.host.real_host import ENTER, ESCAPE, until


def colour_codes(client):
    client.see("Your turn")
    return set(re.findall(rb"[\[;][34]8;([25]);", client.received))


def test_each_client_gets_its_own_colours_whoever_came_first(host):
    game = "play duel --seats me,easy"
    assert colour_codes(host.connect("ann", game, COLORTERM="truecolor")) == {b"2"}
    sixteen = host.connect("bob", game, TERM="xterm")
    assert colour_codes(sixteen) == set()
    assert re.search(rb"\[[0-9;]*\b40[;m]", sixteen.received)
    assert colour_codes(host.connect("cat", game)) == {b"5"}
    colourless = host.connect("dan", game, NO_COLOR="1").see("Your turn")
    assert not re.search(rb"\[([0-9]+;)*(3|4|9|10)[0-8](;[0-9]+)*m", colourless.received)


def test_a_client_can_keep_its_terminals_own_background(host):
    client = host.connect("ann", "play duel --seats me,easy --theme terminal").see("Your turn")
    grounds = [cell.bg for row in client.screen.buffer.values() for cell in row.values()]
    assert len(grounds) / 2 < grounds.count("default") < len(grounds)


@pytest.mark.parametrize(("flag", "env"), [("--ascii", {}), ("", {"LANG": "C"})])
def test_a_client_without_utf8_gets_ascii(host, flag, env):
    client = host.connect("ann", f"play duel --seats me,easy {flag}", **env).see("Your turn")
    assert client.received.isascii()


def test_a_small_window_gets_a_notice_and_a_huge_one_is_drawn_up_to_the_limit(host):
    ann, bob, _ = host.pair()
    ann.resize(20, 5)
    ann.see("enlarge")
    ann.resize(80, 24)
    ann.play(1)
    bob.child.setwinsize(9000, 9000)
    until(lambda: bob.read() or b"\x1b[80;" in bob.received)
    assert b"\x1b[81;" not in bob.received


def test_a_lone_escape_and_a_click_arrive(host):
    ann = host.connect("ann").see("Pull up a chair").press("zzz").see("No game matches")
    ann.press(ESCAPE).see("Lobby")
    y, line = next((y, line) for y, line in enumerate(ann.text.splitlines()) if "Lobby" in line)
    place = f"\x1b[<0;{line.index('Lobby') + 1};{y + 1}"
    ann.press(place, "M", place, "m").see("Have a code?")


def test_leaving_puts_the_terminal_back_and_no_key_reaches_the_host(host):
    before = set(host.folder.iterdir())
    ann = host.connect("ann", key=None).see("Pull up a chair")
    ann.press("\x10", "\x1a", "\x1c", "\x1b[<0;1e9;;M", "\x1b[99999999999u", "\x15", "duel", ENTER)
    ann.see("Set up").press("\x03")
    assert ann.status() == 0
    assert [line["lag"] > 0 for line in host.logged("closed") if line["why"] == "left"][-1]
    assert b"\x1b[?25h\x1b[?1049l" in ann.received
    assert set(host.folder.iterdir()) - before <= {host.folder / "known_hosts"}


def test_a_client_that_stops_reading_holds_up_nobody_and_then_catches_up(host):
    ann, bob, code = host.pair()
    eve = host.connect("eve", f"join {code}").see("Watching")
    eve.child.kill(signal.SIGSTOP)
    for number, player in enumerate((ann, bob, ann, bob), 1):
        player.play(number)
    eve.child.kill(signal.SIGCONT)
    eve.see("bob wins.")


def test_ctrl_l_paints_over_stray_text_and_ctrl_z_does_nothing(host):
    ann = host.connect("ann", "play duel --seats me,easy").see("Your turn").see("q leave")
    ann.stream.feed(b"\x1b[2J\x1b[9;9Hstray")
    ann.press("\x1a", "\x0c").see("Your turn").see("q leave")
    assert "stray" not in ann.text and b"\x1b[?1049l" not in ann.received


@pytest.mark.parametrize("ctrl_c", ["\x03", "\x1b[1089;5u"])
def test_a_russian_layout_gets_a_word_about_it_and_can_still_leave(host, ctrl_c):
    ann = host.connect("ann", "play duel --seats me,easy").see("Your turn")
    ann.press("й").see("keyboard layout").press(ctrl_c)
    assert ann.status() == 0
    assert re.findall(rb"\x1b\[[<>]\d*u", ann.received) == [b"\x1b[>0u", b"\x1b[<u"]
