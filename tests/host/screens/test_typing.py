from tests.host.real_host import ENTER, RIGHT

LEFT, HOME, PAGE_UP, F2 = "\x1b[D", "\x1b[H", "\x1b[5~", "\x1bOQ"


def test_chat_keeps_its_capitals_and_can_be_corrected_before_and_after_the_deal(host):
    ann = host.connect("ann", "play duel")
    code = ann.find(r"join ([A-Z]{5})\b")
    ann.press("/", "Heats", LEFT, LEFT, "r", ENTER).see("ann: Hearts")
    bob = host.connect("bob", f"join {code}").see("Waiting for ann…")
    bob.press("/", "Good grief", "\x17", "Luck", ENTER)
    ann.hear("bob: Good Luck")


def test_the_chat_scrolls_back_to_what_was_said_earlier(host):
    ann = host.connect("ann", "play duel").see("Private table")
    for number in range(10):
        ann.press("/", f"line {number}", ENTER).see(f"ann: line {number}")
    assert "line 0" not in ann.press("/").see("Send").text
    ann.press(PAGE_UP).see("ann: line 0")


def test_a_code_can_be_corrected_in_the_lobby(host):
    code = host.connect("ann", "play duel").find(r"join ([A-Z]{5})\b")
    bob = host.connect("bob").see("no public tables").press(ENTER).see("Have a code?")
    bob.press(code[1:].lower(), HOME, code[0], ENTER).see("Waiting for ann…")


def test_the_settings_are_one_key_from_a_hosts_menu(host):
    guest = host.connect("ann", key=None).see("Guest code").see("Esc leave")
    guest.press(F2).see("Your name")


def test_a_shared_game_goes_on_beneath_the_settings(start_host):
    ann, bob, _ = start_host().pair()
    ann.play(1)
    ann.press(F2).see("Your name")
    bob.play(2)
    ann.press(RIGHT, ENTER).see("2 played").play(3)
