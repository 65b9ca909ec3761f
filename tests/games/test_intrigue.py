import re
from collections import Counter
from random import Random

import pytest

from cardtable.errors import Problem
from cardtable.games.intrigue.bot import regular
from cardtable.rules import BACK, Move, codes
from cardtable.rules.events import Said
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say

ANN, BOB, CY = range(3)


def court(ann="BNK COU", bob="SMG PSN", cy="HLR COU", coins=(2, 2, 2), **more):
    return position("intrigue", 3, hands=[ann, bob, cy], coins=coins, **more)


def answer(game, **speakers):
    """Everyone in the window passes, but for those named."""
    for seat in list(game.to_act()):
        play(game, speakers.get(("ann", "bob", "cy")[seat], "pass"), seat=seat)


def block(role):
    return Move("block", value=role)


def held(game):
    return [len(hand) for hand in game.hands]


def test_everyone_starts_with_two_cards_and_two_coins():
    game = dealt("intrigue", 6)
    assert held(game) == [2] * 6 and game.coins == (2,) * 6 and len(game.stock) == 3


def test_the_starter_of_two_has_one_coin():
    game = dealt("intrigue", 2)
    assert (game.coins[game.turn], game.coins[1 - game.turn]) == (1, 2)


def test_a_proved_levy_costs_the_challenger_a_card_and_the_banker_is_replaced():
    game = court()
    play(game, "levy")
    answer(game, bob="challenge")
    shuffles = game.shuffles
    play(game, "show", "lose PSN")
    assert held(game) == [2, 1, 2] and game.coins[ANN] == 5
    assert game.shuffles == shuffles + 1 and codes(game.lost[BOB]) == "PSN"


def test_a_bluffed_poison_is_refunded_and_harms_only_the_bluffer():
    game = court(coins=(3, 2, 2))
    play(game, "poison seat.1")
    assert game.coins[ANN] == 0
    answer(game, cy="challenge")
    assert game.legal(ANN) == [Move("concede")]
    play(game, "concede", "lose COU")
    assert held(game) == [1, 2, 2] and game.coins[ANN] == 3 and game.turn == BOB


def poisoned_and_blocked():
    game = court(coins=(3, 2, 2))
    play(game, "poison seat.1")
    answer(game)
    assert game.to_act() == (BOB,)
    answer(game, bob=block("Healer"))
    return game


def test_a_blocked_poison_is_not_refunded():
    game = poisoned_and_blocked()
    answer(game)
    assert held(game) == [2, 2, 2] and game.coins[ANN] == 0


def test_a_caught_healer_loses_both_cards_and_their_coins():
    game = poisoned_and_blocked()
    answer(game, ann="challenge")
    play(game, "concede", "lose SMG")
    assert held(game) == [2, 0, 2] and game.coins == (0, 0, 2) and game.turn == CY


@pytest.mark.parametrize(("has", "after"), [(0, (2, 0)), (1, (3, 0)), (5, (4, 3))])
def test_a_raid_takes_up_to_two_coins(has, after):
    game = court(coins=(2, has, 2))
    play(game, "raid seat.1")
    answer(game)
    answer(game)
    assert game.coins[:2] == after


def test_only_the_first_block_to_the_left_counts_and_the_other_is_never_told():
    game = court()
    play(game, "grant")
    play(game, block("Banker"), seat=CY)
    play(game, block("Banker"), seat=BOB)
    answer(game, ann="challenge")
    play(game, "concede", "lose SMG")
    assert held(game) == [2, 1, 2] and game.coins[ANN] == 4 and game.to_act() == (BOB,)
    assert not any("Cy" in say(e.phrase) for e in game.events if type(e) is Said)


def test_ten_coins_leave_only_banish():
    game = court(coins=(10, 2, 2))
    assert [str(move) for move in game.legal(ANN)] == ["banish seat.1", "banish seat.2"]
    with pytest.raises(Refused, match="must banish"):
        play(game, "wage")
    play(game, "banish seat.2", "lose HLR")
    assert game.coins[ANN] == 3 and held(game) == [2, 2, 1]


def test_an_action_that_cannot_be_paid_for_is_refused_with_its_price():
    with pytest.raises(Refused, match="costs 3 coins; you have 2"):
        play(court(), "poison seat.1")


def test_a_sealed_challenge_shows_in_no_other_view():
    game = court()
    play(game, "levy")
    before = game.view(CY).position()
    play(game, "challenge", seat=BOB)
    assert game.view(CY).position() == before


def test_a_target_who_lost_a_challenge_may_still_block():
    game = court(ann="SMG COU")
    play(game, "raid seat.1")
    answer(game, bob="challenge")
    play(game, "show", "lose PSN")
    assert game.legal(BOB) == [Move("pass"), block("Smuggler"), block("Courier")]


@pytest.mark.parametrize(("action", "coins"), [("raid", 5), ("poison", 0)])
def test_a_target_who_goes_out_first_gets_no_block(action, coins):
    game = court(ann="SMG PSN", bob="BNK", coins=(3, 5, 2))
    play(game, f"{action} seat.1")
    answer(game, bob="challenge")
    play(game, "show")
    assert game.coins == (coins, 0, 2) and game.to_act() == (CY,)


def test_a_player_who_holds_the_role_may_concede():
    game = court()
    play(game, "levy")
    answer(game, cy="challenge")
    play(game, "concede", "lose COU")
    assert codes(game.hands[ANN]) == "BNK" and game.coins[ANN] == 2


def test_a_swap_keeps_the_number_of_hidden_cards():
    game = court(ann="COU", stock="BNK HLR PSN")
    play(game, "swap")
    answer(game)
    play(game, "return COU HLR")
    assert codes(game.hands[ANN]) == "PSN" and len(game.stock) == 3


def test_the_game_ends_the_moment_one_player_is_left():
    game = court(bob="SMG", cy="")
    play(game, "levy")
    answer(game, bob="challenge")
    play(game, "show")
    assert game.winners == (ANN,) and game.coins[ANN] == 2


@pytest.mark.parametrize(("coins", "winners"), [((2, 9, 2), (ANN,)), ((2, 9, 3), (ANN, CY))])
def test_a_stalled_game_goes_to_most_cards_then_most_coins(coins, winners):
    game = court(bob="SMG", coins=coins, quiet_turns=59)
    play(game, "wage")
    assert game.winners == winners


def test_losing_a_card_restarts_the_stall_count():
    game = court(coins=(7, 2, 2), quiet_turns=59)
    play(game, "banish seat.1", "lose SMG")
    assert not game.over and game.quiet_turns == 0


def test_a_timed_window_runs_its_full_length_and_silence_passes():
    game = court(preset="brisk")
    play(game, "levy")
    answer(game)
    assert game.next_timer().seconds == 5 and game.coins[ANN] == 2
    settle(game)
    play(game, "levy")
    settle(game, 1)
    assert game.coins == (5, 5, 2)


def test_an_answer_meant_for_an_earlier_window_is_too_late():
    game = court()
    play(game, "raid seat.1")
    seen = game.step
    assert not game.too_late(BOB, Move("pass"), seen)
    answer(game)
    assert game.too_late(BOB, Move("pass"), seen)


def test_a_duel_keeps_one_chosen_role_and_deals_from_the_third_set():
    game = dealt("intrigue", preset="duel")
    play(game, "keep HLR", "keep HLR")
    in_play = Counter(codes([*game.hands[0], *game.hands[1], *game.stock]).split())
    assert in_play == {"HLR": 3, "BNK": 1, "PSN": 1, "SMG": 1, "COU": 1}
    assert len(game.stock) == 3 and game.view(ANN).hands[BOB] == [BACK, BACK]


def test_the_draft_is_for_two_players_only():
    with pytest.raises(Problem, match="two players"):
        dealt("intrigue", 3, options={"duel_setup": "draft"})


def test_bluffs_are_marked_for_their_owner_alone():
    game = court()
    view = game.view(ANN)
    assert view.prompt(ANN) == "Choose an action. Raid would be a bluff."
    assert game.view(None).prompt(ANN) == "Choose an action."
    assert view.guide(ANN) == game.view(None).guide(ANN)


def test_a_bot_always_challenges_a_role_whose_three_copies_it_can_see():
    game = court(ann="COU HLR", bob="BNK BNK", cy="HLR", lost=["", "", "BNK"])
    play(game, "levy")
    assert {regular(game.view(BOB), BOB, Random(n)).verb for n in range(20)} == {"challenge"}


def test_a_bot_sometimes_bluffs():
    view = court(ann="HLR HLR").view(ANN)
    assert {"levy", "grant"} <= {regular(view, ANN, Random(n)).verb for n in range(40)}


def test_the_list_of_actions_has_headings_and_two_spaces_between_columns():
    rows = [re.split("  +", line) for line in court().view(ANN).guide(ANN)]
    assert rows[0] == ["Action", "What it does", "You claim", "Blocked by"]
    assert ["Poison", "pay 3 to hit", "Poisoner", "Healer"] in rows


def test_while_a_claim_is_answered_the_list_has_only_its_action():
    game = court()
    play(game, "levy")
    assert [line.split()[0] for line in game.view(BOB).guide(BOB) if line] == ["Action", "Levy"]


def test_a_plate_has_a_short_form_of_what_its_seat_did():
    game = court()
    play(game, "wage")
    assert say(game.just_did(ANN)) == "took 1 coin"
    play(game, "grant")
    answer(game, cy=block("Banker"))
    assert [say(game.just_did(seat)) for seat in (BOB, CY)] == ["", "made a block"]
