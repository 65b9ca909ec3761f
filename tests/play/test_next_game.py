import pytest

from cardtable.play.evening import Evening
from cardtable.play.next_game import can_seat, in_turn, rematch_of, seats_for
from tests.tables import catalog, deal, set_up


def names(setup):
    return [player.name for player in setup.seats]


@pytest.mark.parametrize(
    ("game", "people", "fits"),
    [
        ("gin-rummy", 3, False),
        ("sergeant-major", 2, True),
        ("kings-cup", 1, False),
        ("good-morning", 5, False),
        ("back-room", 2, False),
    ],
)
def test_a_game_seats_a_company_if_bots_can_fill_it_and_there_are_keys(game, people, fits):
    assert can_seat(catalog().find(game), people) == fits


@pytest.mark.parametrize(
    ("game", "people", "before", "seats"),
    [
        ("go-fish", "Mum Sam", "", "Mum Sam"),
        ("go-fish", "Mum", "", "Mum easy easy"),
        ("sergeant-major", "Mum Sam", "Dad hard hard", "Mum Sam hard"),
        ("go-fish", "Mum Sam", "Sam hard Mum", "Sam hard Mum"),
        ("go-fish", "Mum", "hard Dad", "hard Mum"),
    ],
)
def test_bots_fill_the_seats_that_a_company_needs(game, people, before, seats):
    entry = catalog().find(game)
    assert seats_for(entry, entry.preset(), people.split(), before.split(), "easy") == seats.split()


def test_people_take_turns_at_the_seat_that_always_begins():
    played = deal("kings-and-queens", "Mum,Sam", children=[1])
    again = rematch_of(played)
    assert (names(again), again.children) == (["Sam", "Mum"], (0,))
    played.resign(0)
    entry, setup = set_up("kings-and-queens", "Mum,Sam")
    assert names(in_turn(entry, setup, Evening().after(played))) == ["Sam", "Mum"]
    assert names(in_turn(entry, setup, Evening())) == ["Mum", "Sam"]


@pytest.mark.parametrize(
    ("game", "seats", "changes"),
    [
        ("go-fish", "Mum,Sam", {}),
        ("speed", "Mum,Sam", {}),
        ("trash", "Mum,Sam", {"first_player": "youngest"}),
        ("kings-and-queens", "Mum,easy", {}),
    ],
)
def test_nobody_moves_where_chance_or_a_choice_says_who_begins(game, seats, changes):
    played = deal(game, seats, changes=changes)
    assert rematch_of(played).seats == played.setup.seats
