import pytest

from cardtable.errors import Problem
from cardtable.play.request import requested_children
from cardtable.play.setup import seat_players
from tests.tables import catalog, deal


def children(game, seats, typed):
    return requested_children(catalog().find(game), seat_players(seats.split(",")), typed)


def test_small_children_are_named_in_any_case_or_are_all_the_people():
    assert children("slapjack", "Mum,Sam,easy,Jo", "jo, SAM") == [1, 3]
    assert children("slapjack", "easy,Sam", "") == [1]
    assert children("go-fish", "Mum,easy,Sam", "") == [0, 2]


@pytest.mark.parametrize(
    ("game", "seats", "typed", "complaint"),
    [
        ("slapjack", "Mum,Sam", "", "who gets the head start, as in --children Sam"),
        ("slapjack", "Mum,Sam,easy", "Otter", "called 'Otter'; choose from Mum, Sam"),
        ("slapjack", "easy,easy", "", "needs a seat for a person"),
        ("cribbage", "Mum,Sam", "", "nothing different for small children"),
    ],
)
def test_a_wrong_request_for_small_children_says_what_to_do(game, seats, typed, complaint):
    with pytest.raises(Problem, match=complaint):
        children(game, seats, typed)


def test_an_option_that_is_set_outranks_the_one_for_small_children():
    assert deal("memory", children=[0]).setup.options["cards"] == 16
    assert deal("memory", children=[0], changes={"cards": 24}).setup.options["cards"] == 24


def test_open_hands_and_the_children_are_still_there_when_a_game_is_resumed(profile):
    deal("go-fish", "Mum,Sam", saves=profile.saves, keyboard=True, children=[1]).close()
    setup = profile.saves.read(profile.saves.latest()).setup
    assert (setup.children, setup.open_hands) == ((1,), True)
