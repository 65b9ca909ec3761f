"""The kit's functions for dealing, telling, score sheets and tricks, on a bare table."""

import pytest

from cardtable.kit.rounds import deal_round, refill_stock
from cardtable.kit.sheets import first_cards, seat_sheet
from cardtable.kit.telling import confide
from cardtable.kit.tricks import (
    aces_low,
    card_led,
    gather_trick,
    play_to_trick,
    trick_cards,
    trick_prompt,
    trick_refusal,
    trick_taker,
)
from cardtable.rules import PACK, SPADES, Game, card, cards, hands, of_suit, pile, seat_pile, words
from cardtable.rules.events import Announced, Said


class Bare(Game):
    hands = hands()
    trick = seat_pile()
    last_trick = seat_pile()
    discard = pile()

    def setup(self):
        pass


def table(*held):
    game = Bare(None, 3, seed=1)
    game.start()
    for hand, text in zip(game.hands, held, strict=False):
        game.move(cards(text), game.stock, hand)
    game.events = []
    return game


def log(game, seat):
    return [event[0] for event in game.events if type(event) is Said and event[1] >> seat & 1]


def play_trick(game, leader, trumps=""):
    for seat in game.around(leader):
        play_to_trick(game, game.hands[seat][0], game.hands[seat], game.trick, leader, trumps)


def test_each_seat_hears_either_the_private_line_or_the_public_one():
    game, private, public = table(), words("It is {0}.", card("AS")), words("It is a card.")
    confide(game, (0, 2), private, public)
    assert [log(game, seat) for seat in range(3)] == [[private], [public], [private]]


def test_a_round_gathers_every_card_and_is_dealt_from_the_dealers_left():
    game = table("AS KS", "2H")
    game.stack = tuple(cards("3C 4C 5C 6C 7C 8C"))
    deal_round(game, game.hands, 1, 2)
    assert list(game.hands) == [cards("4C 7C"), cards("5C 8C"), cards("3C 6C")]
    assert len(game.stock) == 46


def test_a_seat_that_sits_out_is_dealt_nothing():
    game = table()
    deal_round(game, game.hands[1:], 0, None)
    assert [len(hand) for hand in game.hands] == [0, 26, 26]


def test_a_refilled_stock_leaves_the_top_discard():
    game = table()
    game.gather(game.stock, game.discard)
    refill_stock(game, game.discard)
    assert game.discard == [PACK[-1]]
    assert sorted(game.stock) == sorted(PACK[:-1])
    assert game.stock != list(PACK[:-1])


def test_a_sheet_has_a_named_row_for_each_seat_in_the_order_asked():
    sheet = seat_sheet("Round 1", {"Tricks": (4, 9), "Total": (10, 20)}, order=(1, 0))
    assert sheet.heads == ("", "Tricks", "Total")
    assert sheet.rows == [(words("@0", 1), 9, 20), (words("@0", 0), 4, 10)]


def test_a_column_that_misses_a_seat_is_an_error():
    with pytest.raises(ValueError, match="shorter"):
        seat_sheet("Round 1", {"Tricks": (4, 9), "Total": (10,)})


def test_only_a_hand_too_long_for_its_cell_gets_an_ellipsis():
    assert first_cards(cards("AS 2S"), 2) == words("{0}{1}", cards("AS 2S"), "")
    assert first_cards(cards("AS 2S 3S"), 2) == words("{0}{1}", cards("AS 2S"), " …")


def test_a_trick_goes_to_the_highest_trump_or_else_the_highest_of_the_suit_led():
    game = table("AH", "KH", "2S")
    assert card_led(game.trick, 1) is None
    play_trick(game, 1)
    assert card_led(game.trick, 1) == card("KH")
    assert trick_cards(game.trick, 1) == cards("KH 2S AH")
    assert trick_taker(game.trick, 1) == 0
    assert trick_taker(game.trick, 1, ranking=aces_low) == 1
    assert trick_taker(game.trick, 1, SPADES) == 2


def test_of_two_equal_cards_the_first_played_takes_the_trick():
    game = table()
    for played, text in zip(game.trick, ("AH", "2H", "AH"), strict=True):
        played.append(card(text))
    assert trick_taker(game.trick, 1) == 2


def test_failing_to_follow_suit_announces_a_void():
    game = table("AH", "2S", "3C")
    play_trick(game, 0, SPADES)
    voids = [(event[0], event[2]) for event in game.events if type(event) is Announced]
    assert voids == [(hand.name, tuple(of_suit("H"))) for hand in game.hands[1:]]
    said = [line.template for line in log(game, 0)]
    assert said == ["@0 lead[s] {1}.", "@0 trump[s] with {1}.", "@0 throw[s] away {1}."]


def test_a_card_is_refused_only_while_the_hand_can_follow_suit():
    hand = cards("2H 9C")
    assert "you still hold hearts" in trick_refusal(card("9C"), hand, card("KH"))
    assert not trick_refusal(card("2H"), hand, card("KH"))
    assert not trick_refusal(card("9C"), hand, card("KS"))
    assert not trick_refusal(card("9C"), hand, None)


def test_the_prompt_says_whether_to_lead_to_follow_or_to_throw_away():
    hand = cards("2H 9C")
    assert trick_prompt(hand, None) == "Lead any card."
    assert trick_prompt(hand, card("KH")) == "Follow suit: play one of your hearts."
    assert trick_prompt(hand, card("KS")) == "You have no spades, so play any card."


def test_a_gathered_trick_can_stay_on_show_until_the_next():
    game = table("AH 2C 2D", "KH 3C 3D", "QH 4C 4D")
    for _ in range(2):
        play_trick(game, 0)
        gather_trick(game, game.trick, game.discard, game.last_trick)
    assert game.discard == cards("AH KH QH")
    assert trick_cards(game.last_trick, 0) == cards("2C 3C 4C")
    play_trick(game, 0)
    gather_trick(game, game.trick, game.discard)
    assert game.discard[3:] == cards("2D 3D 4D")
    assert not any(game.trick)
