"""Naming draws and counting their outs."""

import pytest

from cardtable.kit.poker.outs import draws, draws_name
from cardtable.rules import cards


@pytest.mark.parametrize(
    ("hand", "board", "name"),
    [
        ("AH 7H", "KH 9H 2C", "a flush draw, 9 outs"),
        ("AH 7C", "KH 9H 2H", "a flush draw, 9 outs"),
        ("9C 8D", "7H 6S KD", "an open-ended straight draw, 8 outs"),
        ("2C 3D", "4H 5S KD", "an open-ended straight draw, 8 outs"),
        ("KC QD", "JH 10S 2D", "an open-ended straight draw, 8 outs"),
        ("9C 8D", "6H 5S KD", "a gutshot, 4 outs"),
        ("AC KD", "QH JS 2D", "a gutshot, 4 outs"),
        ("AC 2D", "3H 4S 9D", "a gutshot, 4 outs"),
        ("JC 9D", "8H 7S 5D", "a double gutshot, 8 outs"),
        ("AC 7D", "3H 4S 5D", "a double gutshot, 8 outs"),
        ("QC 5D", "9H 8S 6D JC", "a double gutshot, 8 outs"),
        ("9H 8H", "6H 5H KD", "a flush draw and a gutshot, 12 outs"),
        ("9H 8H", "7H 6H KD", "a flush draw and an open-ended straight draw, 15 outs"),
        ("9H 8H", "7H 6H 5D", "a flush draw, 9 outs"),
        ("10C 2D", "5H 6S 7D 8C", "a gutshot, 4 outs"),
        ("2H 5H 9H KH 3C", "", "a flush draw, 9 outs"),
        ("5H 6D 7C 8S 8H", "", "an open-ended straight draw, 8 outs"),
    ],
)
def test_a_draw_is_named_with_its_outs(hand, board, name):
    assert draws_name(draws(cards(hand), cards(board))) == name


@pytest.mark.parametrize(
    ("hand", "board"),
    [
        pytest.param("AH KH", "", id="before the flop"),
        pytest.param("AH 7H", "KH 9H 2C 3D 4S", id="on the river"),
        pytest.param("AC 7D", "KH 9H 2H 3H", id="the board's own flush draw"),
        pytest.param("AC KD", "5H 6S 7D 8C", id="the board's own straight draw"),
        pytest.param("KC AD", "2H 3S 9D", id="round the corner"),
        pytest.param("9H 8H", "7H 6H 2H", id="a flush already"),
    ],
)
def test_these_hands_have_no_draw(hand, board):
    assert draws(cards(hand), cards(board)) == []


def test_the_outs_are_the_cards_that_fill_the_draw():
    flush, straight = draws(cards("9H 8H"), cards("6H 5H KD"))
    assert set(flush.outs) == set(cards("AH KH QH JH 10H 7H 4H 3H 2H"))
    assert set(straight.outs) == set(cards("7C 7D 7H 7S"))
