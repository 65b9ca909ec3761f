import json

import pytest

from cardtable.catalog import Catalog
from cardtable.errors import Problem
from cardtable.games.kings_cup.prompts import built_in
from cardtable.play.controller import Controller
from cardtable.play.setup import Setup, new_setup, seat_players
from cardtable.rules import Move
from cardtable.testing import Refused, dealt, play, position
from cardtable.testing.positions import NAMES, say
from cardtable.ui.display.hotseat import HotSeat
from cardtable.ui.display.table_display import TableDisplay

GAME = "kings-cup"
ENTRY = Catalog().find(GAME)
PEOPLE = seat_players(NAMES[:4])


def drawing(cards, seats=4, **state):
    """A game whose next draws are these cards, with more to follow."""
    return position(GAME, seats, stock=" ".join(["2D", *cards.split()[::-1]]), **state)


def notice(game):
    return " ".join(map(say, game.notice(0)))


def with_file(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return new_setup(ENTRY, PEOPLE, changes={"prompts_file": str(path)}, local=True, deck="3S")


@pytest.mark.parametrize(
    ("card", "layout", "tokens"),
    [
        ("4S", "standard", (0, 1, 0, 1)),
        ("6S", "standard", (1, 0, 1, 0)),
        ("5S", "shifted", (1, 0, 1, 0)),
        ("6S", "shifted", (0, 1, 0, 1)),
    ],
)
def test_evens_and_odds_count_seats_from_one(card, layout, tokens):
    game = drawing(card, options={"layout": layout})
    play(game, "draw")
    assert game.tokens == tokens


def test_a_shifted_four_is_fingers():
    game = drawing("4S", options={"layout": "shifted", "fingers": 5})
    play(game, "draw")
    assert "5 fingers" in notice(game) and "I have never" in notice(game)


@pytest.mark.parametrize(
    ("card", "buddies", "tokens"), [("3S", (0, 1), (1, 1, 0, 0)), ("6S", (0, 2), (1, 0, 1, 0))]
)
def test_buddies_share_a_forfeit_once(card, buddies, tokens):
    game = drawing(card, buddies=buddies, turn=1)
    play(game, "draw")
    assert game.tokens == tokens


def test_the_next_eight_parts_the_old_buddies():
    game = drawing("8S 3S", buddies=(0, 1), turn=2)
    play(game, "draw", "choose seat.0")
    game.turn = 1
    play(game, "draw")
    assert game.tokens == (0, 1, 0, 0)


def test_you_cannot_choose_yourself():
    with pytest.raises(Refused, match="other than yourself"):
        play(drawing("2S"), "draw", "choose seat.0")


@pytest.mark.parametrize(("end", "then"), [("deck", "draw"), ("fourth_king", "finish")])
def test_the_fourth_king_does_all_that_is_in_the_cup(end, then):
    game = drawing("KS KH KD KC", options={"end": end}, buddies=(3, 1))
    play(game, "draw", "write Hop", "draw", "write Sing", "draw", "accept", "draw")
    assert game.tokens == (0, 3, 0, 3) and game.legal(game.turn)[0].verb == then
    assert len(game.prompts) == 3 and game.prompts[:2] == ("Hop", "Sing")


def test_a_chain_goes_right_and_the_turn_goes_left():
    game = drawing("9S", turn=1)
    play(game, "draw")
    assert "Ben → Ann → Dee → Cy" in notice(game)
    play(game, "done")
    assert game.turn == 2 and game.tokens == (0, 0, 0, 0)


def test_several_may_lose_but_nobody_twice():
    game = drawing("7S", buddies=(1, 2))
    play(game, "draw", "lose seat.1", "lose seat.3")
    with pytest.raises(Refused, match="not yet forfeited"):
        play(game, "lose seat.2")
    assert game.tokens == (0, 1, 1, 1)


def test_fewest_tokens_wins_and_ties_share():
    game = position(GAME, stock="3S", tokens=(4, 3, 3, 8))
    play(game, "draw", "finish")
    assert game.tokens == (5, 3, 3, 8) and game.winners == (1, 2)


def test_a_rule_stays_in_view_as_typed_and_can_be_broken_between_cards():
    game = drawing("JS")
    play(game, "draw", Move("write", value="\x1b[31m{0} @1 " + "x" * 90), "broke seat.2")
    assert game.table_rules == ("{0} @1 " + "x" * 63,) and game.tokens == (0, 0, 1, 0)


def test_prompts_do_not_repeat_until_used_up_and_changing_one_costs_nothing():
    game, seen = drawing("3S"), []
    play(game, "draw")
    for _ in built_in().forfeits:
        seen += game.prompts
        play(game, "redraw")
    play(game, "skip")
    assert sorted(seen) == sorted(built_in().forfeits) and game.tokens == (1, 0, 0, 0)


def test_the_can_pops_on_a_secret_draw_before_the_cards_own_action():
    numbers = {dealt(GAME, options={"pop": True}, seed=seed).pops_at for seed in range(300)}
    assert numbers == set(range(20, 53))
    game = drawing("3S", pops_at=51)
    assert game.view(0).pops_at == 0
    play(game, "draw", "go_on")
    assert game.tokens == (2, 0, 0, 0)


def test_drinking_starts_only_once_agreed_and_keeps_no_score():
    game = dealt(GAME, preset="drinking", deck="3S")
    assert "Legal drinking age only" in notice(game)
    with pytest.raises(Refused):
        play(game, "draw")
    play(game, "agree", "draw")
    assert not any(game.tokens) and not game.prompts and "drinks" in notice(game)


def test_enough_prompts_ship():
    words = built_in()
    assert len(words.forfeits) >= 30
    assert min(map(len, (words.never, words.rhymes, words.categories, words.rules))) >= 15


def test_a_save_holds_the_prompts_and_not_their_path(tmp_path):
    text = 'Forfeits = ["Moo\\u0007 twice"]\r\n[CARDS.3]\r\nname = "Moi"\r\n'
    saved = with_file(tmp_path / "mine.toml", text.encode("utf-16")).model_dump_json()
    assert "mine.toml" not in saved
    game = Controller.deal(ENTRY, Setup(**json.loads(saved))).game
    play(game, "draw")
    assert game.prompts == ("Moo twice",) and "MOI Bad luck" in notice(game)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("forfeits = [", "end of document"),
        ('forfiets = ["a"]', "did you mean forfeits"),
        ("rules = []", "rules: a list needs"),
        ('never = "a"', "never"),
        ("rhymes = [1]", "rhymes.0"),
        ('rhymes = [" "]', "blank"),
        ('[cards.Z]\nname = "a"', "cards.Z"),
        ("version = 2", "newer"),
    ],
)
def test_a_bad_prompts_file_is_refused_by_name_and_key(tmp_path, text, named):
    with pytest.raises(Problem, match=f"mine.toml.*{named}"):
        with_file(tmp_path / "mine.toml", text)


def test_the_group_shares_one_screen_with_no_curtain():
    table = Controller.deal(ENTRY, new_setup(ENTRY, PEOPLE, changes={"pop": True}))
    screen = HotSeat(range(4))
    screen.update(table, 0.0)
    assert screen.awaited is None and screen.players == (table.game.turn,)


def test_ten_players_with_the_longest_rules_and_cup_fit_the_smallest_screen():
    long = [f"{n} " + "wordy " * 11 + "ok" for n in range(4)]
    full = {"table_rules": tuple(long), "cup": tuple(long[:3]), "tokens": (12,) * 10}
    game, display = drawing("KS", 10, drawn="KH KD KC", buddies=(0, 9), **full), TableDisplay(ENTRY)
    play(game, "draw")
    display.show(game.view(1), say, 1, [1])
    screen = display.draw(80, 24).text()
    assert not display.cut_off and screen.count("Rule:") == 4 and "CUP" in screen, screen


def test_a_rule_made_twice_is_listed_once():
    assert drawing("3C", table_rules=("Hop", "Hop")).rules_in_force(0) == ["Rule: Hop"]
