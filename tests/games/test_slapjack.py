import pytest

from cardtable.catalog import Catalog
from cardtable.play.bots import decide
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import Move, cards
from cardtable.testing import Refused, dealt, play, position

A, B, C = range(3)
SLAP = Move("slap")


def table(centre, *stacks, **state):
    return position("slapjack", len(stacks), centre=centre, stacks=stacks, stock="", **state)


def test_every_card_is_dealt_and_the_first_to_get_one_starts():
    game = dealt("slapjack", 3)
    assert sorted(map(len, game.stacks)) == [17, 17, 18]
    assert len(game.stacks[game.turn]) == 18
    assert sum(map(len, dealt("slapjack", 3, options={"decks": 2}).stacks)) == 104


def test_the_first_slap_on_a_jack_wins_and_the_second_is_too_late():
    game = table("4H 9C", "2D JS", "3D", "4D")
    play(game, "flip")
    seen = game.step
    play(game, "slap", seat=B)
    assert sorted(game.stacks[B]) == sorted(cards("3D 4H 9C JS"))
    assert game.too_late(A, SLAP, seen)
    assert game.too_late(A, SLAP, game.step)
    assert game.turn == C


def test_a_false_slap_pays_the_flipper_once():
    game = table("4H QD", "2D", "3D 7C", "4D", flipper=A, turn=B)
    seen = game.step
    play(game, "slap", seat=B)
    assert (game.stacks[A], game.centre, game.turn) == (cards("7C 2D"), cards("4H QD"), B)
    assert not game.too_late(C, SLAP, seen)
    with pytest.raises(Refused, match="one go"):
        play(game, "slap", seat=B)


def test_a_false_slap_on_your_own_card_pays_the_next_player_still_in():
    game = table("QD", "2D 7C", "", "4D", flipper=A, turn=C, playing=(True, False, True))
    play(game, "slap", seat=A)
    assert game.stacks[C] == cards("7C 4D")


def test_a_covered_jack_is_lost_and_last_chance_players_stay_in():
    game = table("", "5C JD", "6C 2S", "")
    play(game, "flip")
    seen = game.step
    play(game, "flip", seat=B)
    assert game.too_late(C, SLAP, seen)
    assert not game.too_late(A, Move("flip"), seen)
    assert (game.playing[C], game.turn) == (True, A)


@pytest.mark.parametrize(
    ("slapper", "comeback", "still_in"),
    [(B, "once", False), (C, "once", True), (B, "always", True)],
)
def test_a_player_with_no_cards_has_a_last_chance(slapper, comeback, still_in):
    game = table("JH", "2D", "3D", "", options={"comeback": comeback})
    play(game, "slap", seat=slapper)
    assert game.playing[C] == still_in


def test_a_false_slap_with_no_cards_puts_you_out():
    game = table("5H", "2D", "3D", "", options={"comeback": "always"})
    play(game, "slap", seat=C)
    assert game.playing == (True, True, False)


def test_with_no_comeback_only_a_jack_keeps_your_last_card_alive():
    never = {"comeback": "never"}
    game = table("", "5H", "3D 4D", "4C", options=never)
    play(game, "flip")
    assert not game.playing[A]
    game = table("", "JH", "3D 4D", "4C", options=never)
    play(game, "flip")
    assert game.playing[A]
    play(game, "flip", seat=B)
    assert not game.playing[A]


def test_with_no_comeback_the_last_two_running_out_together_get_a_new_deal():
    game = table("2C 3C", "JH", "3D", options={"comeback": "never"})
    play(game, "flip", seat=A)
    play(game, "flip", "flip", seat=B)
    assert ([len(stack) for stack in game.stacks], game.over) == ([2, 2], False)


def test_a_pile_won_under_comes_back_oldest_first():
    game = table("8S 3C JC", "5D", "2D", options={"won_pile": "under"})
    play(game, "slap", seat=A)
    assert game.stacks[A][::-1] == cards("5D 8S 3C JC")


def test_a_flip_out_of_turn_is_refused():
    with pytest.raises(Refused, match="Ann's turn"):
        play(table("4H", "2D", "3D"), "flip", seat=B)


def test_a_lone_player_with_cards_keeps_flipping():
    game = table("4H", "2D 3D", "")
    play(game, "flip")
    assert (game.turn, game.over) == (A, False)


def test_a_penalty_can_pass_the_turn_and_bring_its_receiver_back():
    game = table("4H", "", "3D", "4D", flipper=A, turn=B, options={"penalty_cards": 3})
    play(game, "slap", seat=B)
    assert (game.stacks[A], game.turn) == (cards("3D"), C)


@pytest.mark.parametrize(
    "state", [{"options": {"false_slap": "burn"}}, {"playing": (False, True, True)}]
)
def test_a_burned_card_or_one_owed_to_a_player_who_is_out_goes_under_the_pile(state):
    game = table("4H", "", "3D JD", "4D", flipper=A, turn=B, **state)
    play(game, "slap", seat=B)
    assert (game.burned, game.called()) == (cards("JD"), "")


def test_the_simple_preset_ignores_false_slaps():
    game = table("4H", "2D", "", preset="simple")
    play(game, "slap", seat=A)
    play(game, "slap", seat=B)
    assert (game.stacks[A], game.playing) == (cards("2D"), (True, True))


def test_when_nobody_has_cards_the_last_flipper_deals_the_pile_out():
    game = table("4H 5H 6H", "", "7H", "", turn=B)
    play(game, "flip", seat=B)
    play(game, "flip", seat=B)
    assert ([len(stack) for stack in game.stacks], game.turn) == ([1, 1, 2], C)


def test_another_rank_can_be_the_one_to_slap():
    game = table("JH 10C", "2D", "3D", options={"slap_rank": "10"})
    play(game, "slap", seat=B)
    assert len(game.stacks[B]) == 3


def test_holding_every_card_wins_even_when_others_may_come_back():
    game = table("JH", "2D", "", options={"comeback": "always"})
    play(game, "slap", seat=A)
    assert game.winners == (A,)


def test_at_the_limit_the_next_flip_ends_the_game_and_ties_share_it():
    game = table("4H 5H 6H", "2D 3D", "2C 3C", "2S 3S", preset="quick", flips=155)
    play(game, "flip")
    assert not game.over
    play(game, "flip", seat=B)
    assert game.winners == (B, C)


def test_bots_hurry_only_once_every_person_is_out():
    entry = Catalog().find("slapjack")

    def wait(players, playing):
        controller = Controller.deal(entry, new_setup(entry, seat_players(players), seed=1))
        controller.game.playing, controller.game.turn = playing, B
        return decide(entry, controller.sight(B), "medium", 1).delay

    assert wait(["Ann", "medium", "medium"], (False, True, True)) < 1
    assert wait(["Ann", "medium", "medium"], (True, True, False)) >= 1
    assert wait(["medium", "medium", "medium"], (False, True, True)) >= 1
