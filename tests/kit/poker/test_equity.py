"""The chances of hands that are face up, and what the table says of chances and draws."""

import pytest

from cardtable.kit.poker import equity
from cardtable.kit.poker.equity import Equity, equities
from cardtable.rules import cards
from cardtable.testing import play, settle
from cardtable.testing.positions import say
from tests.poker_tables import act, log, table


def shares(*hands, board=""):
    return equities(tuple(tuple(cards(hand)) for hand in hands), tuple(cards(board)))


def test_on_the_turn_the_chance_is_the_outs_among_the_unseen_cards():
    # Of nine hearts, the two and the three fill up the set.
    assert shares("AH QH", "KS KC", board="KH 9H 2C 3D") == ((7 / 44, True), (37 / 44, True))


def test_on_the_flop_every_turn_and_river_is_counted():
    # Only both of the other kings beat three aces.
    assert shares("KS KC", "AS AC", board="AH 7D 2D")[0] == (1 / 990, True)


def test_a_tie_counts_as_a_share():
    assert [each.share for each in shares("AS KC", "AC KS", board="2H 7D 9D")] == [0.5, 0.5]


def test_before_the_flop_aces_beat_kings_about_four_times_in_five():
    aces, _ = shares("AS AH", "KC KD")
    assert (aces.share, aces.exact) == (pytest.approx(0.8126, abs=0.02), False)


@pytest.mark.parametrize(
    ("share", "exact", "text"),
    [
        (0, True, "0%"),
        (0.001, True, "under 1%"),
        (0.999, True, "over 99%"),
        (1, True, "100%"),
        (0, False, "about 1%"),
    ],
)
def test_only_a_certainty_reads_as_one(share, exact, text):
    assert str(Equity(share, exact)) == text


def on_the_flop(people):
    game = table("holdem", [100] * 2, ["AH QH", "KS KC"], "8C KH 9H 2C 8D 3D 8S 4S")
    game.people = people
    act(game, "call", "check")
    return game


def test_the_chances_are_told_when_hands_are_turned_up_and_again_on_the_turn():
    game = on_the_flop(people=(0,))
    play(game, "bet 90", "call")
    assert "%" not in game.view(None).just_did(0)
    settle(game, 2)
    assert game.view(None).just_did(0) == "16% to win"
    settle(game, 3)
    told = [line for line in log(game) if line.startswith("Chances")]
    assert len(told) == 2
    assert told[1].endswith("16%.")


def test_nothing_is_worked_out_where_only_bots_play(monkeypatch):
    monkeypatch.delattr(equity, "equities")
    game = on_the_flop(people=())
    act(game, "bet 90", "call")
    assert game.stacks == (0, 200)


def test_the_table_names_your_own_draw_and_nobody_elses():
    game = on_the_flop(people=(0,))
    assert say(game.view(0).hand_notes(0)[1]) == "Flush draw: 9 outs"
    assert game.view(1).hand_notes(0) == [""]


def test_in_draw_poker_a_draw_is_named_only_until_you_have_drawn():
    game = table("five-card-draw", [100] * 2, ["2C 2D 4S 9S KD", "9H 8H 7H 6H KC"])
    assert game.hand_notes(1)[1:] == ["Flush draw, open-ended", "15 outs"]
    act(game, "check", "check", "draw")
    assert game.hand_notes(1)[1:] == []
