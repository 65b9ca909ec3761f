import re
from itertools import pairwise

from cardtable.rules import SUIT_GLYPHS
from cardtable.ui.draw.cards import EDGE
from cardtable.ui.draw.lettering import big_letters
from tests.host.real_host import DOWN, ENTER, ESCAPE, RIGHT, until

_CORNER = rf"(?<={EDGE})(10|[2-9AJQK])"

F4 = "\x1bOS"


def test_two_people_finish_a_game_and_agree_on_a_rematch(host):
    ann, bob, code = host.pair()
    for number, player in enumerate((ann, bob, ann, bob), 1):
        player.play(number)
    ann.see("Game over").see("bob wins")
    banner = big_letters("You win!", "accent", "bar")
    for chars, _ in banner.cells(banner.width, banner.height, fine=True):
        bob.see("".join(chars).strip())
    first = host.game(code).setup
    ann.press("r").see("Waiting for bob to agree")
    bob.see("ann would like a rematch.").press("r").see("0 played")
    bob.play(1)
    assert host.game(code).setup.seed != first.seed


def cards_sent_to(client):
    """Every card in any frame, written in a line or as the rank over the suit of a face."""
    suits, text = "".join(SUIT_GLYPHS.values()), client.ever_shown
    found = set(re.findall(rf"(10|[2-9AJQK])([{suits}])", text))
    for screen in client.stream.shown:
        for above, below in pairwise(screen.splitlines()):
            for rank in re.finditer(_CORNER, above):
                found |= {(rank[0], s) for s in suits if below[rank.start() :].startswith(s)}
    return {rank + suit for rank, suit in found}


def test_the_bytes_sent_to_a_seat_or_a_spectator_hold_no_hidden_card_nor_the_seed(host):
    ann, bob, code = host.pair()
    eve = host.connect("eve", f"join {code} --pace instant").see(f"Watching {code}")
    ann.press("h").see("Hint:").press(ESCAPE)
    until(lambda: "Enter confirms" not in ann.text)
    for number, player in enumerate((ann, bob, ann), 1):
        player.play(number)
    for client in (ann, bob, eve):
        client.see("3 played").press(F4).see("Deal fingerprint").press(F4).see("3 played")
    truth = host.game(code)
    public = {str(card) for card in truth.game.discard}
    for client, hand in zip((ann, bob, eve), (*truth.game.hands, ()), strict=True):
        assert cards_sent_to(client) == public | {str(card) for card in hand}
        assert str(truth.setup.seed) not in client.ever_shown
        assert truth.setup.salt not in client.ever_shown
    bob.play(4)
    eve.see("Game over").press(F4).see(f"Seed {truth.setup.seed}")


def test_a_public_table_is_made_in_the_menu_and_found_in_the_lobby(host):
    private = host.connect("secretive", "play duel").find(r"join ([A-Z]{5})\b")
    bob = host.connect("bob").see("no public tables").press(ENTER).see("No public table")
    ann = host.connect("ann").see("Pull up a chair").press("duel", ENTER).see("friends, by code")
    ann.press(DOWN, RIGHT).see("in the lobby").press(ENTER).see("Public table")
    bob.find(r"Duel +ann +1 open seat")
    assert "secretive waiting at Duel" in bob.text and private not in bob.text
    bob.press(ENTER).see("Waiting for ann…")
    ann.play(1)


def test_bots_fill_the_seats_that_nobody_took(host):
    ann = host.connect("ann", "play duel --seats me,friend,hard --pace instant")
    code = ann.find(r"join ([A-Z]{5})\b")
    ann.press(ENTER).see("Your turn").press(ENTER).see("3 played")
    assert [player.level for player in host.game(code).players] == [None, "medium", "hard"]


def test_the_bell_rings_for_whoever_is_to_play(host):
    ann, bob, _ = host.pair()
    assert b"\a" not in bob.received
    ann.play(1)
    bob.see("Your turn")
    assert bob.received.count(b"\a") == 1


def test_undo_waits_for_the_other_player_to_agree(host):
    ann, bob, code = host.pair()
    ann.play(1)
    ann.press("u")
    bob.see("ann asks to take back").see("Agree").press("n")
    ann.hear("bob says no.")
    assert len(host.game(code).game.discard) == 1
    bob.hear("bob says no.")
    ann.press("u")
    bob.see("Agree").press("y")
    ann.see("0 played")


def test_a_score_sheet_waits_until_both_have_read_it(host):
    ann, bob, _ = host.pair("duel --set sheet=yes")
    ann.play(1)
    ann.press(ENTER).see("Waiting for bob to go on")
    bob.see("Go on").press(ENTER).see("Your turn")


def test_a_bot_plays_the_turn_of_someone_whose_clock_runs_out(host):
    ann = host.connect("ann", "play duel --seats me,easy --clock 1 --set plays=2 --pace instant")
    ann.see("Game over").press("/").see("ann ran out of time")


def test_names_and_chat_stay_text(host):
    ann, bob, code = host.pair(first="[bold]x[/]", second="李雷")
    eve = host.connect("../../x", f"join {code}", key="eve").see("Watching")
    eve.press("/", "\x1b[200~[red]hi[/] \x1b]0;title\x07{0}@0\x1b[201~", ENTER)
    bob.hear("../../x (watching): ").hear("[red]hi[/]").see("[bold]x[/]")
    ann.see("李雷").hear("{0}@0")
    assert b"\x1b]0;" not in ann.received
    assert all(re.fullmatch(r"(key|guest)-[0-9a-f]{32}", p.name) for p in people_of(host))
    assert not list(host.folder.rglob("x"))


def people_of(host):
    return (host.home.data / "host" / "people").glob("*")


def test_a_fault_in_one_game_stops_only_its_table_and_shows_no_card_or_path(host):
    ann, bob, _ = host.pair()
    cat, dan, _ = host.pair("duel --set jinx=yes", "cat", "dan")
    cat.see("Your turn").press(ENTER)
    dan.see("Stopped").see("The host's log has the details")
    assert "jinxed" not in dan.ever_shown and "rules.py" not in dan.ever_shown
    assert "jinxed" in host.logged("game_fault")[-1]["traceback"]
    ann.play(1)
    bob.play(2)


def test_someone_in_plain_lines_shares_a_table_with_someone_on_a_screen(host):
    ann = host.connect("ann", "play duel --set plays=2 --pace instant")
    code = ann.find(r"join ([A-Z]{5})\b")
    bob = host.connect("bob", f"join {code}", TERM="dumb").see(f"Table {code}")
    bob.press("/good luxk\x7f\x7fck", ENTER)
    ann.hear("bob: good luck").play(1)
    bob.see("Your turn.").press("1", ENTER).see("Game over. You win.")
    ann.see("Game over").press("r")
    bob.see("Type agree or refuse.").press("agree", ENTER)
    ann.see("0 played")
    assert b"\x1b" not in bob.received


def test_plain_lines_at_a_shared_table_take_the_same_commands(host):
    ann = host.connect("ann", "play duel --set plays=2 --pace instant")
    code = ann.find(r"join ([A-Z]{5})\b")
    bob = host.connect("bob", f"join {code}", TERM="dumb").see(f"Table {code}")
    ann.play(1)
    bob.see("Your turn.").press("table on", ENTER).see("Each turn will read the whole table.")
    bob.press("banana", ENTER).see("'banana' is not a choice.")
    bob.press("help", ENTER).see("moves lists your choices.")


def test_plain_lines_need_no_terminal(host):
    done = host.run("play duel --seats me,easy --plain", typed="1\n1\n")
    assert "Game over. Otter wins." in done.stdout
    assert done.returncode == 0
