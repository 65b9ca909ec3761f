"""Poker hands, against an independent implementation."""

from itertools import pairwise

import pytest

from cardtable.kit.poker import ranking
from cardtable.rules import cards
from tests.poker_tables import oracle

HANDS = [(cards(" ".join(case["cards"])), case) for case in oracle("poker")]


def strength(text):
    return ranking.strength(cards(text))


def test_every_oracle_hand_has_its_category():
    for hand, case in HANDS:
        assert ranking.CATEGORIES[ranking.category(ranking.strength(hand))] == case["category"], (
            hand
        )


def test_oracle_hands_win_and_tie_in_the_oracles_order():
    ranked = sorted((case["rank"], ranking.strength(hand)) for hand, case in HANDS)
    for (rank, better), (next_rank, worse) in pairwise(ranked):
        assert better == worse if rank == next_rank else better > worse


def test_the_best_five_are_as_strong_as_the_whole_hand():
    for hand, _ in HANDS:
        five = ranking.best_five(hand)
        assert len(set(five) & set(hand)) == 5
        assert ranking.strength(five) == ranking.strength(hand)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("2S 3H 4D 5C 6S", "AS 2H 3D 4C 5S"),
        ("2S 2H 3D 4C 7S", "QS KH AD 2C 3S"),
        ("4S 4H 4D 2C 2S", "3S 3H 3D AC AS"),
        ("JS JH 8D 8C KS", "JD JC 8S 8H QS"),
        ("KS KD 9H 9C 4S QH QD", "KS KD 9H 9C 4S AH 2D"),
        ("2S 3D 4H 5C KD 6H 9S", "2S 3D 4H 5C KD AS AD"),
    ],
)
def test_the_better_hand_wins(better, worse):
    assert strength(better) > strength(worse)


def test_neither_suits_nor_a_sixth_card_break_a_tie():
    assert strength("AH JH 9H 5H 3H") == strength("AS JS 9S 5S 3S")
    assert strength("KS KD 9H 9C 4S AH 2D") == strength("KS KD 9H 9C 4S AC JD")


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        ("QS KH AD 2C 3S", "ace high"),
        ("6S 6H", "a pair of sixes"),
        ("KS KD 9H 9C 4S 4H 2D", "two pair, kings and nines"),
        ("AS 2H 3D 4C 5S", "a straight to the five"),
        ("3S 3H 3D AC AS AD 2C", "a full house, aces over threes"),
        ("10H JH QH KH AH", "a royal flush"),
    ],
)
def test_hands_are_named_as_players_name_them(hand, name):
    assert ranking.hand_name(strength(hand)) == name


def test_the_ace_is_read_last_in_the_lowest_straight():
    assert ranking.best_five(cards("AS 2H KD 3D 4C 5S")) == cards("5S 4C 3D 2H AS")


@pytest.mark.parametrize(
    ("hand", "drawing"),
    [("2H 7H 9H KH 4C", True), ("5C 6D 7H 8S KC", True), ("JC QD KH AS 3C", False)],
)
def test_a_draw_is_four_of_a_suit_or_an_open_ended_run(hand, drawing):
    assert ranking.is_drawing(ranking.tally(cards(hand))) == drawing
