import pytest

from cardtable.kit.matching import sets_in
from cardtable.rules import BACK, JOKER, card, cards
from cardtable.testing import dealt, play, position, settle
from cardtable.testing.positions import say


def table(*hands, options=None, **state):
    """Ben is to pick from Ann."""
    return position("old-maid", len(hands), options=options, hands=hands, turn=1, giver=0, **state)


def take(game, code):
    play(game, f"take {game.hands[game.giver].index(card(code))}")
    settle(game)


def dealt_counts(game, first):
    return [len(game.hands[s]) + 2 * game.pairs[s] for s in game.around(first)]


def test_everything_is_dealt_and_the_dealers_left_picks_from_the_dealer():
    assert dealt_counts(dealt("old-maid", 3), 0) == [17, 17, 17]
    game = dealt("old-maid", 2)
    assert dealt_counts(game, game.turn) == [26, 25]
    game = dealt("old-maid", 2, preset="dealer_first")
    assert dealt_counts(game, game.turn) == [25, 26]


@pytest.mark.parametrize(
    ("options", "size", "missing"),
    [({}, 51, "QC"), ({"odd_card": "jack"}, 51, "JC"), ({"deck": "short"}, 23, "QC 8H 2S")],
)
def test_the_pack_leaves_one_card_without_a_partner(options, size, missing):
    pack = dealt("old-maid", options=options).pack()
    assert len(pack) == size
    assert not {*cards(missing)} & {*pack}


def test_the_joker_is_added_to_a_whole_pack_and_never_pairs():
    game = dealt("old-maid", options={"odd_card": "joker"})
    assert len(game.pack()) == 53
    assert any(JOKER in hand for hand in game.hands)


def test_three_of_a_rank_keeps_the_last_suit_and_four_is_two_pairs():
    hand = cards("5S 5C 5D 9C 9D 9H 9S KH")
    assert sets_in(hand, 2) == [cards("5C 5D"), cards("9C 9D"), cards("9H 9S")]


def test_pairing_by_colour_needs_the_same_colour():
    assert sets_in(cards("6H 6S 6D QS QH"), 2, "colour") == [cards("6D 6H")]
    game = table("6S 2C", "6H", options={"pairing": "colour"})
    take(game, "6S")
    assert len(game.hands[1]) == 2


def test_no_pair_is_left_in_a_hand_after_the_deal():
    for hand in dealt("old-maid", 3).hands:
        assert len({each.rank for each in hand}) == len(hand)


def test_opening_pairs_can_be_hidden():
    assert len(dealt("old-maid").view(None).discard) > 0
    assert dealt("old-maid", preset="dealer_first").view(None).discard == []


def test_any_two_queens_pair():
    game = table("QS 4D", "QH 4C", "QD")
    take(game, "QS")
    assert (game.hands[1], game.discard, game.turn) == (cards("4C"), cards("QH QS"), 2)


def test_pairing_your_last_card_makes_you_safe_and_the_holder_loses():
    game = table("7H QS", "7C")
    take(game, "7H")
    assert game.winners == (1,)
    assert say(game.result) == "Ann is left with the old maid. Ben wins."


def test_taking_the_old_maid_passes_the_turn():
    game = table("7H QS", "7C")
    take(game, "QS")
    assert (game.hands[0], game.turn, game.giver) == (cards("7H"), 0, 1)


def test_one_pick_can_make_two_players_safe():
    game = table("8D", "8S", "QH")
    take(game, "8D")
    assert game.winners == (0, 1)


def test_a_safe_player_is_passed_over_in_both_directions():
    game = table("2D", "QH", "2S")
    take(game, "2D")
    assert (game.turn, game.giver) == (2, 1)
    take(game, "QH")
    assert (game.turn, game.giver) == (1, 2)


def test_a_taken_card_is_seen_only_by_the_taker_and_the_giver():
    game = table("2D 5C", "QH", "2S 5D")
    play(game, "take 0")
    moved = next(event for event in game.events if hasattr(event, "target"))
    assert moved.seen == (0b011,)


def test_the_offered_hand_is_shuffled_before_each_pick():
    orders = set()
    for shuffles in range(8):
        game = table("2D 9C", "QH 3C 4C", "2S", shuffles=shuffles)
        take(game, "2D")
        orders.add(tuple(game.hands[1]))
    assert len(orders) > 3


@pytest.mark.parametrize(("lucky", "winners"), [(False, (2,)), (True, ())])
def test_two_hundred_picks_without_a_pair_are_a_draw_among_the_holders(lucky, winners):
    game = table("7H QS", "7C", "", misses=199, options={"holder_wins": lucky})
    take(game, "QS")
    assert (game.over, game.winners) == (True, winners)
    assert [game.is_draw_for(seat) for seat in range(3)] == [True, True, False]


@pytest.mark.parametrize("lucky", [False, True])
def test_a_stalemate_with_nobody_safe_has_no_winner(lucky):
    game = table("7H QS", "7C", misses=199, options={"holder_wins": lucky})
    take(game, "QS")
    assert (game.over, game.winners) == (True, ())


def test_the_holder_can_be_the_winner():
    game = table("8D", "8S", "QH", options={"holder_wins": True})
    take(game, "8D")
    assert game.winners == (2,)


def test_the_secret_card_is_shown_only_at_the_end():
    game = table("7H QS", "7C", aside="QC", options={"odd_card": "secret"})
    assert game.view(0).aside == [BACK]
    take(game, "7H")
    assert game.view(0).aside == cards("QC")


def test_the_game_can_end_at_the_deal():
    deck = " ".join(f"{r}{s}" for r in ("9", "10", "J", "K", "A") for s in "CDHS") + " QD QH QS"
    game = dealt("old-maid", 2, preset="quick", deck=deck)
    settle(game)
    assert [game.hands[seat] for seat in game.winners] == [[]]
