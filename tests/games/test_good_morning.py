import pytest

from cardtable.rules import Move, cards
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say

A, B, C = range(3)
SHED = "slowest_takes"


def table(centre, *stacks, **state):
    return position("good-morning", len(stacks), centre=centre, stacks=stacks, stock="", **state)


@pytest.mark.parametrize(
    ("seats", "decks", "size"), [(5, "auto", 52), (6, "auto", 104), (6, 1, 52), (2, 2, 104)]
)
def test_six_players_get_a_second_pack(seats, decks, size):
    assert sum(map(len, dealt("good-morning", seats, options={"decks": decks}).stacks)) == size


@pytest.mark.parametrize(
    ("top", "verb"), [("AH", "slap"), ("KH", "salute"), ("QH", "greet"), ("JH", "raise")]
)
def test_the_first_right_reaction_wins_the_pile_and_flips_next(top, verb):
    game = table(f"3C 8D {top}", "2C", "2D", "2H")
    seen = game.step
    play(game, verb, seat=B)
    assert (game.stacks[B][::-1], game.turn) == (cards(f"2D 3C 8D {top}"), B)
    assert game.too_late(A, Move(verb), seen)


def test_a_wrong_reaction_costs_a_card_and_uses_up_your_go():
    game = table("5S QD", "2C 9C", "2D", "2H")
    seen = game.step
    play(game, "salute", seat=A)
    assert game.standing(A) == "salutes"
    with pytest.raises(Refused):
        play(game, "greet", seat=A)
    assert not game.too_late(C, Move("greet"), seen)
    play(game, "greet", seat=C)
    assert game.stacks[C][::-1] == cards("2H 9C 5S QD")


def test_a_penalty_ace_calls_for_nothing():
    game = table("10H", "2C", "2D AS")
    play(game, "slap", seat=B)
    assert (game.burned, game.called()) == (cards("AS"), "")


def test_nobody_flips_over_a_calling_card_until_all_have_got_it_wrong():
    game = table("JC", "2C 3C", "2D 3D", "2H 3H", turn=B)
    for seat in (A, C, B):
        with pytest.raises(Refused, match="settled"):
            play(game, "flip", seat=B)
        play(game, "slap", seat=seat)
    play(game, "flip", seat=B)
    assert game.centre == cards("JC 2D")


def test_a_reaction_to_a_covered_card_is_too_late_and_does_not_use_up_your_go():
    game = table("", "2C 7D", "2D AH", "2H")
    play(game, "flip", seat=A)
    seen = game.step
    play(game, "flip", seat=B)
    assert game.too_late(C, Move("slap"), seen)
    assert Move("slap") in game.legal(C)


@pytest.mark.parametrize(("seat", "verb"), [(A, "salute"), (C, "greet")])
def test_with_no_cards_you_are_out_on_a_rivals_win_or_your_own_mistake(seat, verb):
    for preset, still_in in (("classic", False), ("gentle", True)):
        game = table("KH", "2C", "2D", "", preset=preset)
        play(game, verb, seat=seat)
        assert game.playing[C] == still_in


def test_only_the_gentle_game_names_the_reaction():
    assert "Salute" in say(table("KH", "2C", "2D", preset="gentle").prompt(A))
    assert "alute" not in say(table("KH", "2C", "2D").prompt(A))


def test_when_nobody_has_cards_the_pile_is_dealt_out_again():
    game = table("4H 5H 6H", "", "7H", "", turn=B)
    play(game, "flip", seat=B)
    settle(game)
    assert ([len(stack) for stack in game.stacks], game.turn) == ([1, 1, 2], C)


def test_a_last_card_that_calls_is_raced_for_before_any_new_deal():
    game = table("4H", "KH", "")
    play(game, "flip")
    play(game, "salute", seat=B)
    assert game.winners == (B,)


@pytest.mark.parametrize(("stack", "winners"), [("", (A,)), ("2C", ())])
def test_in_shed_mode_the_slowest_takes_the_pile_without_acting(stack, winners):
    game = table("4H AD", stack, "2D", "2H", preset=SHED)
    play(game, "slap", seat=C)
    assert game.centre
    play(game, "slap", seat=A)
    assert (len(game.stacks[B]), game.turn, game.winners) == (3, B, winners)


def test_in_shed_mode_a_mistake_takes_the_pile_and_all_empty_stacks_share_the_win():
    game = table("4H", "", "2D", "", preset=SHED, turn=B)
    play(game, "greet", seat=B)
    assert game.winners == (A, C)


def test_in_shed_mode_the_first_to_run_out_wins_if_everyone_does():
    game = table("", "2C 3C", "2D", preset=SHED)
    for seat in (A, B, A):
        play(game, "flip", seat=seat)
    assert game.winners == (B,)


@pytest.mark.parametrize(("preset", "winner"), [("classic", A), (SHED, B)])
def test_at_the_limit_the_goal_decides_which_stack_wins(preset, winner):
    game = table("4H", "2C 3C", "2D", preset=preset, flips=500)
    play(game, "flip")
    assert game.winners == (winner,)


def test_a_flip_leaves_the_plate_when_the_pile_is_taken():
    game = table("3C", "2C KH", "2D", "2H")
    play(game, "flip")
    assert [game.just_did(seat) for seat in (A, B, C)] == [None, "", ""]
    play(game, "salute", seat=B)
    assert [game.just_did(seat) for seat in (A, B, C)] == ["", "", ""]


def test_the_result_says_that_time_ran_out():
    game = table("3C", "2C 4C", "2D", "2H")
    game.flips = game.options.max_flips
    play(game, "flip")
    assert say(game.result) == "Time ran out, so Ann wins with the most cards."
