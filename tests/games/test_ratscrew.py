import pytest

from cardtable.rules import Move, cards
from cardtable.testing import Refused, dealt, play, position
from cardtable.testing.positions import say

A, B, C = range(3)
NONE = {"slap_double": False, "slap_sandwich": False}


def table(centre, *stacks, **state):
    return position("ratscrew", len(stacks), centre=centre, stacks=stacks, stock="", **state)


def flip(game, *seats):
    for seat in seats:
        play(game, "flip", seat=seat)


@pytest.mark.parametrize(
    ("option", "value", "good", "bad"),
    [
        ("slap_double", True, ["7C 7D", "JK JK"], ["7C", "7C 8C 7D", "7C JK"]),
        ("slap_sandwich", True, ["5H 2C 5S", "5H JK 5S"], ["5H 2C 9D 5S", "5H 5S"]),
        ("slap_top_bottom", True, ["5H 2C 9D 5S", "5H 5S"], ["5H", "2C 5H 9D 5S"]),
        ("slap_tens", True, ["AD 9C", "5C 5D"], ["KS 10H", "JK 10H", "10H", "3C QD 7C"]),
        ("slap_tens_sandwich", True, ["3C QD 7C"], ["3C 2D 7C", "3C AD 7C", "3C JK 7C", "3C 7C"]),
        ("slap_marriage", True, ["KS QH", "QH KS"], ["KS 4C QH", "KS KH"]),
        ("slap_divorce", True, ["KS 4C QH", "QH 4C KS"], ["KS QH"]),
        ("slap_run", 4, ["QH KD AS 2C", "10S 9H 8D 7C"], ["4C 5D 6H 8S", "4C 5D 6H"]),
        ("slap_run", 3, ["4C 5D 6H", "2C AD KS"], ["4C 5D 4H", "JK AC 2C", "4C 5D"]),
        ("slap_joker", True, ["4C JK"], ["JK 4C"]),
    ],
)
def test_each_pattern_counts_only_when_it_is_switched_on(option, value, good, bad):
    def slappable(pile, options):
        return bool(table(pile, "2D", "3D", options=options).called())

    assert [pile for pile in good + bad if slappable(pile, NONE | {option: value})] == good
    assert not any(slappable(pile, NONE) for pile in good)


def test_jokers_are_dealt_only_when_they_can_be_slapped():
    sizes = [sum(map(len, dealt("ratscrew", preset=name).stacks)) for name in (None, "everything")]
    assert sizes == [52, 54]


def test_a_picture_card_answers_a_challenge_with_a_new_one():
    game = table("", "2C QS", "2D JH 4D", "2H 8C")
    flip(game, A, B, B, C)
    with pytest.raises(Refused):
        flip(game, A)
    play(game, "collect", seat=B)
    assert (game.stacks[B][::-1], game.turn) == (cards("2D QS 4D JH 8C"), B)


@pytest.mark.parametrize(("face", "chances"), [("JS", 1), ("QS", 2), ("KS", 3), ("AS", 4)])
def test_the_higher_the_card_the_more_chances(face, chances):
    game = table("", face, "2D 3D 4D 5D 6D")
    flip(game, A, *[B] * chances)
    assert game.legal(A)[0] == Move("collect")


def test_with_one_chance_an_ace_is_no_weaker_than_a_jack():
    game = table("", "AS", "2D 3D", preset="one_chance")
    flip(game, A, B)
    assert game.legal(A)[0] == Move("collect")


def test_a_slap_beats_a_collect_and_says_on_what():
    game = table("", "2C QS", "2D 6C 6D", "2H")
    flip(game, A, B, B)
    seen = game.step
    play(game, "slap", seat=C)
    assert (len(game.stacks[C]), game.turn, game.challenger) == (4, C, None)
    assert game.too_late(A, Move("collect"), seen)
    assert game.too_late(B, Move("slap"), seen)
    assert say(game.last_pile).endswith("a double: 6♦ 6♣")


@pytest.mark.parametrize("burned", ["4S", "9S"])
def test_a_burned_card_makes_no_pattern(burned):
    game = table("9H", "2C 4D", f"2D {burned}", preset="everything")
    play(game, "slap", seat=B)
    assert not game.called()
    flip(game, A)
    assert not game.called()


def test_a_burned_picture_card_starts_no_challenge_and_uses_no_chance():
    game = table("", "2C QS", "2D KD")
    flip(game, A)
    play(game, "slap", seat=B)
    assert (game.challenger, game.chances, game.turn) == (A, 2, B)


def test_burned_cards_come_back_first_in_the_order_burned():
    game = table("7C", "2C 7D", "2D 5S 4S", options={"burn_cards": 2})
    play(game, "slap", seat=B)
    flip(game, A)
    play(game, "slap", seat=A)
    assert game.stacks[A][::-1] == cards("2C 4S 5S 7C 7D")


def test_a_defender_who_runs_out_hands_on_the_chances_but_never_to_the_challenger():
    game = table("", "2C AS", "4D", "5H")
    flip(game, A, B)
    assert (game.turn, game.chances) == (C, 3)
    flip(game, C)
    assert game.legal(A)[0] == Move("collect")


def test_when_nobody_has_cards_the_last_flipper_collects_and_wins():
    game = table("4H", "2C 3C", "")
    flip(game, A, A)
    play(game, "collect", seat=A)
    assert game.winners == (A,)


def test_if_the_player_owed_the_pile_is_out_the_next_one_collects():
    game = table("", "JS", "2D 4D", "2H")
    flip(game, A, B)
    play(game, "slap", seat=A)
    assert not game.playing[A]
    play(game, "collect", seat=B)
    assert len(game.stacks[B]) == 3


@pytest.mark.parametrize("slap_in", [True, False])
def test_a_player_with_no_cards_stays_in_only_if_slapping_in_is_allowed(slap_in):
    game = table("7C 7D", "2C", "2D", "", options={"slap_in": slap_in})
    play(game, "slap", seat=A)
    assert game.playing[C] == slap_in


def test_with_no_burn_a_false_slap_costs_nothing():
    game = table("7C", "2C", "", options={"burn_cards": 0})
    play(game, "slap", seat=A)
    play(game, "slap", seat=B)
    assert (len(game.stacks[A]), game.playing) == (1, (True, True))


def test_an_owed_pile_is_collected_before_the_limit_ends_the_game():
    game = table("", "JS", "2D 4D", flips=1498)
    flip(game, A, B)
    play(game, "collect", "flip", seat=A)
    assert game.winners == (A,)
