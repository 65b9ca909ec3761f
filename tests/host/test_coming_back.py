import signal

import psutil

from tests.host.real_host import DOWN, ENTER, until


def test_a_key_brings_back_its_seat_and_a_user_name_does_not(host):
    ann, bob, code = host.pair()
    ann.play(1)
    bob.drop()
    ann.see("bob is away. A bot takes over")
    host.connect("bob", f"join {code}", key="impostor").see(f"Watching {code}")
    bob = host.connect("anyone", key="bob")
    bob.play(2)
    ann.find(r"bob +plays")


def test_offering_a_public_key_without_its_secret_half_makes_only_a_guest(host):
    _, bob, code = host.pair()
    bob.drop()
    host.key("bob").write_text(host.key("bob").with_suffix(".pub").read_text())
    host.connect("bob", f"join {code}").see(f"Watching {code}")
    assert host.logged("connected")[-1]["person"].startswith("guest-")


def test_a_guest_comes_back_with_their_code(host):
    ann = host.connect("ann", "play duel --pace instant")
    code = ann.find(r"join ([A-Z]{5})\b")
    guest = host.connect("gus", f"join {code}", key=None).see("Waiting for ann…").press("/")
    own_code = guest.find(r"Guest code (\S+) brings")
    guest.drop()
    ann.play(1)
    host.connect("gus", f"join {own_code.lower()}", key=None).see("Your turn").press(ENTER)
    ann.see("2 played")
    assert own_code.replace("-", "") not in str(host.logged()) + str(host.booking(code))


def test_a_key_has_its_own_name_saves_and_records(host):
    ann, bob, _ = host.pair("duel --set plays=1")
    ann.play(1)
    ann.press("q").see("Pull up a chair").press("records", ENTER).see("Tab records")
    ann.press("\t").find(r"Duel.*people")
    assert "bob" not in ann.text
    ann.press("q").see("Pull up a chair").press("settings", ENTER).see("Themes and settings")
    ann.press("\x1b[F").see("Your name").press("\x15", "Annie", ENTER).see("Pull up a chair")
    own = host.connect("x", "play duel --seats me,easy --pace instant", key="ann")
    own.see("Annie").press(ENTER).see("2 played")
    again = host.connect("y", key="ann").see("Continue").press(ENTER).see("2 played")
    own.see("Your game goes on in another window.")
    again.press(ENTER).see("Game over")
    bob.press("q").see("Pull up a chair")
    assert "Continue" not in bob.text


def test_when_a_person_leaves_the_others_play_on_and_coming_back_restores_the_seat(start_host):
    host = start_host(grace_seconds=0, reading_seconds=0)
    ann, bob, code = host.pair("duel --set plays=6 --set sheet=yes")
    bob.press("q").see("Leave for a moment").press("q").see("Your tables")
    ann.play(1)
    ann.press(" ").see("2 played")
    bob.press(ENTER).see("2 played")
    ann.play(3)
    bob.play(4)
    assert [step.seat for step in host.game(code).steps if step.seat >= 0] == [0, 1, 0, 1]

    cat, dan, _ = host.pair("duel --set sheet=yes", "cat", "dan")
    cat.play(1)
    cat.press(ENTER)
    dan.see("Your turn")


def test_a_table_that_everyone_has_dropped_from_is_saved_and_let_go(host):
    ann, bob, code = host.pair()
    ann.play(1)
    save = host.booking(code)["save"]

    def is_open():
        return any(save in file.path for file in psutil.Process(host.process.pid).open_files())

    assert is_open()
    ann.drop()
    bob.drop()
    until(lambda: not is_open())
    assert len(host.game(code).game.discard) == 1


def test_every_table_resumes_after_kill_9_and_sigterm_says_goodbye(start_host):
    host = start_host()
    assert f"ssh -t -p {host.port} 127.0.0.1" in host.output and "--host 0.0.0.0" in host.output
    ann, bob, _ = host.pair()
    waiting = host.connect("cat", "play duel").find(r"join ([A-Z]{5})\b")
    own = host.connect("dan", "play duel --seats me,easy --pace instant")
    own.see("Your turn").press(ENTER).see("2 played")
    ann.play(1)
    shown = bob.see("Your turn").text.splitlines()[1:-1]
    workers = psutil.Process(host.process.pid).children()
    host.process.kill()
    host.process.wait()
    assert workers
    until(lambda: not any(map(is_running, workers)))

    host.start()
    bob = host.connect("bob", "--pace instant").see("Your turn").see("away")
    ann = host.connect("ann")
    until(lambda: bob.text.splitlines()[1:-1] == shown, lambda: bob.text)
    bob.play(2)
    ann.play(3)
    host.connect("cat").see(f"join {waiting}")
    host.connect("dan").see("Continue").press(ENTER).see("2 played").press(DOWN)

    host.process.send_signal(signal.SIGTERM)
    assert bob.see("The host is stopping.").status() == 0
    assert b"\x1b[?1049l" in bob.received
    assert host.process.wait() == 0
    assert host.logged()[-1]["event"] == "stopped"
    assert {line["level"] for line in host.logged()} == {"info"}


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
