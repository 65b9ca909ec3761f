import pytest

from cardtable.catalog import Catalog
from cardtable.play.bots import decide
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import JOKER, PACK, Move, card, cards
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say

A, B = 0, 1


def table(left, right, mine, theirs="KC KD", **state):
    state = {"sides": ["2D 3S", "JD JC"]} | state
    return position("speed", left=left, right=right, slots=[mine.split(), theirs.split()], **state)


def plays(game, seat):
    return {(m.card.code, m.target) for m in game.legal(seat) if m.verb == "play"}


def flip(game):
    play(game, "vote", seat=A)
    play(game, "vote", seat=B)


def onto_left(code):
    return Move("play", (card(code),), "slots.1.0", "left")


@pytest.mark.parametrize(("side", "draw"), [(5, 15), (10, 10)])
def test_the_deal_leaves_two_cards_face_down_until_both_are_ready(side, draw):
    game = dealt("speed", options={"side_cards": side})
    assert [len(pile) for pile in (*game.draws, *game.sides)] == [draw, draw, side, side]
    assert all(len(slot) == 1 for hand in game.slots for slot in hand)
    play(game, "vote", seat=A)
    assert not any(game.centre)
    play(game, "vote", seat=B)
    assert [len(pile) for pile in (*game.centre, *game.sides)] == [1, 1, side, side]


def test_a_card_fits_one_rank_up_or_down_and_aces_wrap():
    game = table("4H", "KS", "5C 3D AD QH 9S")
    assert plays(game, A) == {("5C", "left"), ("3D", "left"), ("AD", "right"), ("QH", "right")}


def test_without_wrap_an_ace_is_not_next_to_a_king():
    assert not plays(table("4H", "KS", "AD", options={"wrap": False}), A)


def test_the_doubles_preset_lets_a_card_go_on_its_own_rank():
    assert not plays(table("4H", "KS", "4D"), A)
    assert plays(table("4H", "KS", "4D", preset="doubles"), A) == {("4D", "left")}


def test_a_refusal_names_both_tops():
    with pytest.raises(Refused, match="9♠ is not one rank from 4♥ or K♠"):
        play(table("4H", "KS", "9S"), "play 9S")


def test_the_drawn_card_takes_the_slot_that_was_emptied():
    game = table("4H", "KS", "9S 5C 9D", draws=["7H 8H"])
    play(game, "play 5C left")
    assert [list(slot) for slot in game.slots[A][:3]] == [cards("9S"), cards("8H"), cards("9D")]


def test_a_play_is_too_late_only_if_its_pile_changed_and_it_no_longer_fits():
    game = table("7D", "QS", "8S 7H 2C", "6C")
    seen = game.step
    play(game, "play 8S left", seat=A)
    assert game.too_late(B, onto_left("6C"), seen)
    assert not game.too_late(B, onto_left("6C"), game.step)
    assert not game.too_late(B, onto_left("6C")._replace(target="right"), seen)
    play(game, "play 7H left", seat=A)
    assert not game.too_late(B, onto_left("6C"), seen)


def test_a_vote_is_never_checked_against_the_hand():
    game = table("2C", "9H", "10D")
    flip(game)
    assert [pile.top for pile in game.centre] == cards("3S JC")


def test_a_play_clears_the_votes_and_makes_older_ones_too_late():
    game = table("2C", "9H", "5D", "10C KD")
    play(game, "vote", seat=A)
    seen = game.step
    play(game, "play 10C right", "vote", seat=B)
    assert game.voted == (False, True)
    assert game.too_late(A, Move("vote"), seen)


def test_a_repeated_vote_is_ignored():
    game = table("2C", "9H", "5D")
    play(game, "vote", seat=A)
    before = game.position()
    play(game, "vote", seat=A)
    assert game.position() == before


@pytest.mark.parametrize(("spare", "sides"), [("", [10, 9]), ("QH", [10, 10])])
def test_an_empty_side_pile_is_remade_from_the_whole_centre(spare, sides):
    left = " ".join(f"{rank}S" for rank in [*range(2, 11), "J", "Q"])
    right = " ".join(f"{rank}H" for rank in [*range(2, 11), "J"])
    game = table(left, right, "5D", sides=["", spare], stock="")
    flip(game)
    assert [len(pile) for pile in (*game.centre, *game.sides)] == [1, 1, *sides]


def test_a_stalled_round_goes_to_the_player_with_fewer_cards():
    game = table("2C", "9H", "5D 5C", "KC KD KH KS QD", draws=["", "QC"], idle_flips=19)
    flip(game)
    assert not game.over
    flip(game)
    assert game.winners == (A,)


def test_the_opening_turn_up_does_not_count_towards_a_stall():
    game = dealt("speed", options={"stall_flips": 5})
    for _ in range(6):
        flip(game)
    assert game.interlude is None
    flip(game)
    assert game.interlude.kind == "sheet"
    assert game.wins == (0, 0)


def test_a_match_of_drawn_rounds_stops_after_twice_the_target_plus_one():
    game = dealt("speed", options={"stall_flips": 5, "rounds_to_win": 2})
    while not game.over:
        flip(game)
        settle(game)
    assert (game.round, game.winners) == (5, ())


def test_the_first_last_card_wins():
    game = table("4H", "KS", "5C", "QD")
    play(game, "play QD right", seat=B)
    assert game.winners == (B,)


def test_whoever_calls_speed_first_wins_even_if_out_second():
    game = table("4H", "KS", "5C", "QD", preset="best_of_three")
    with pytest.raises(Refused):
        play(game, "call", seat=A)
    play(game, "play 5C left", seat=A)
    play(game, "play QD right", "call", seat=B)
    assert (game.wins, game.over) == ((0, 1), False)


def test_drawing_by_hand_fills_one_slot_and_keeps_the_votes():
    game = table("4H", "KS", "5C 9D", draws=["7H 8H"], options={"auto_draw": False})
    play(game, "play 5C left", seat=A)
    assert not game.slots[A][0]
    play(game, "vote", seat=B)
    play(game, "draw", seat=A)
    assert (game.slots[A][0], game.voted) == (cards("8H"), (False, True))


def test_each_player_gets_one_joker_and_it_is_wild_both_ways():
    game = dealt("speed", options={"jokers": True})
    for seat in (A, B):
        own = [each for zone in (game.draws[seat], *game.slots[seat]) for each in zone]
        assert (len(own), own.count(JOKER)) == (21, 1)
    game = table("4H", "JK", "JK 9S", options={"jokers": True})
    assert plays(game, A) == {("JK", "left"), ("JK", "right"), ("9S", "right")}


def test_the_table_says_the_same_whether_or_not_a_hand_can_play():
    stuck, able = (table("4H", "KS", hand) for hand in ("9S", "5C"))
    assert say(stuck.prompt(A)) == say(able.prompt(A))
    assert say(stuck.standing(A)) == say(able.standing(A))


def test_hard_starts_its_longest_run_and_the_hint_spells_it_out():
    entry = Catalog().find("speed")
    hand = ["3C", "5C", "6D", "7S", "10H"]
    others = [each.code for each in PACK if each.code not in hand and each.rank != 4][:35]
    dealt_out = [*others[:15], *hand[::-1]], others[15:]
    deck = [each for pair in zip(*dealt_out, strict=True) for each in pair] + ["4H", "4S"]
    setup = new_setup(entry, seat_players(["hard", "Ben"]), deck=" ".join(deck), seed=1)
    controller = Controller.deal(entry, setup)
    for seat in (A, B):
        controller.submit(seat, Move("vote"))
    choice = decide(entry, controller.sight(A), "hard", 1, explain=True)
    assert say(choice.reason) == "5♣ fits on 4♥, and then 6♦ 7♠ can follow."


def test_the_prompt_says_whose_agreement_a_flip_waits_for():
    game = table("2C", "9H", "10D")
    play(game, "vote", seat=A)
    assert "if Ben presses flip" in say(game.prompt(A))
