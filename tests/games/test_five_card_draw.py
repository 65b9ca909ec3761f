"""Five-Card Draw."""

from random import Random

import pytest

from cardtable.games.five_card_draw.bot import DrawBot
from cardtable.play.bots.sight import Sight
from cardtable.rules import BACK, Move, cards
from cardtable.testing import Refused, play, settle
from tests.poker_tables import act, table, verbs

TENS, TWO_PAIR = "10S 10H AD KC QS", "2S 2H 3D 3C 7S"
PAT = Move("draw")


def draw(stacks, hands=(), **options):
    """The last seat deals, so seat 0 acts first."""
    return table("five-card-draw", stacks, hands, button=len(stacks) - 1, **options)


def throw(game, count):
    act(game, Move("draw", tuple(game.hands[game.turn][:count])))


def test_limit_bets_double_after_the_draw_and_cap_at_three_raises():
    game = draw([500] * 3)
    act(game, "bet 10", "raise 20", "fold", "call")
    assert game.pot == 55
    act(game, PAT, PAT, "bet 20", "raise 40", "raise 60", "raise 80")
    assert verbs(game) == ["call", "fold"]


def test_a_checked_round_goes_to_the_draw_and_only_the_count_is_public():
    game = draw([500] * 2, [TENS, TWO_PAIR], rest="4C 5C 6C")
    act(game, "check", "check", "draw AD KC QS")
    assert sorted(game.hands[0]) == sorted(cards("10S 10H 4C 5C 6C"))
    rival = game.view(1)
    assert (rival.drew[0], rival.discards[0]) == (3, [BACK] * 3)


def test_equal_flushes_split_with_the_odd_chip_left_of_the_dealer():
    game = draw([100] * 3, ["AH JH 9H 5H 3H", "AS JS 9S 5S 3S", "2C 4D 6C 8D KC"])
    act(game, "bet", "call", "fold", PAT, PAT, "check", "check")
    assert game.stacks == (103, 102, 95)


def test_an_empty_stock_is_refilled_from_earlier_discards_but_not_your_own():
    game = draw([500] * 6)
    act(game, *["check"] * 6)
    assert len(game.stock) == 22
    for _ in range(4):
        throw(game, 5)
    last_two, earlier = set(game.stock), {card for pile in game.discards for card in pile}
    own = game.hands[4][:4]
    throw(game, 4)
    assert last_two <= set(game.hands[4]) and len(earlier & set(game.hands[4])) == 2
    assert (len(game.stock), game.discards[4]) == (18, own)


def test_an_all_in_seat_still_draws_and_hands_show_only_afterwards():
    game = draw([3, 500], [TENS, TWO_PAIR])
    settle(game)
    assert (game.pot, verbs(game), game.shown) == (6, ["draw"], ())
    act(game, PAT, PAT)
    assert set(game.shown) == {0, 1} and game.stacks == (0, 503)


def test_jacks_or_better_bars_tens_from_opening_but_not_from_raising():
    game = draw([500] * 2, [TENS, TWO_PAIR], jacks_or_better=True)
    with pytest.raises(Refused, match="jacks or better"):
        play(game, "bet 10")
    act(game, "check", "bet", "raise")


def test_an_unopened_pot_carries_over_and_the_last_hand_needs_no_openers():
    game = draw([500] * 2, jacks_or_better=True, max_hands=2)
    act(game, "check", "check")
    settle(game)
    assert (game.hand_number, game.button, game.pot) == (2, 0, 20)
    act(game, "check", "check", PAT, PAT, "bet", "fold")
    assert game.stacks == (490, 510)


def test_openers_are_waived_when_the_ante_puts_someone_all_in():
    game = draw([500, 500, 5], [TENS, TWO_PAIR, "4C 5D 9C JD KD"], jacks_or_better=True)
    assert "bet" in verbs(game)


def test_blinds_replace_the_ante_and_the_opening_rule():
    game = draw([500] * 2, [TWO_PAIR, TENS], forced_bets="blinds", jacks_or_better=True)
    assert (game.put_in, game.turn, verbs(game)) == ((10, 5), 1, ["call", "raise", "fold"])


def test_no_limit_bets_start_at_the_small_bet_in_both_rounds():
    game = draw([500] * 2, betting="no_limit")
    act(game, "check", "check", PAT, PAT)
    assert game.legal(0)[1].value[:2] == (10, 495)


def test_drawing_four_takes_an_ace_and_shows_it():
    game = draw([500] * 2, [TENS, TWO_PAIR], max_draw="4_with_ace")
    act(game, "check", "check")
    with pytest.raises(Refused, match="if you keep an ace"):
        play(game, "draw 10S 10H AD KC")
    act(game, "draw 10S 10H KC QS")
    assert game.view(1).hands[0] == [*cards("AD"), *[BACK] * 4]


@pytest.mark.parametrize(("options", "count"), [({"max_draw": 3}, 4), ({"min_draw": 1}, 0)])
def test_draws_outside_the_limits_are_refused(options, count):
    game = draw([500] * 2, **options)
    act(game, "check", "check")
    with pytest.raises(Refused):
        throw(game, count)


@pytest.mark.parametrize(
    ("hand", "thrown"),
    [
        (TENS, "AD KC QS"),
        ("4H 7H 9H KH AC", "AC"),
        ("5C 6D 7H 8S KC", "KC"),
        ("5C 6D 7H 8S 9C", ""),
    ],
)
def test_hard_draws_by_the_book_and_prices_that_above_breaking_the_hand(hand, thrown):
    game = draw([500] * 2, [hand, TWO_PAIR])
    act(game, "check", "check")
    bot = DrawBot(Sight(0, game.view(0), None, ()), Random(0))
    move = bot.hard()
    assert set(move.cards) == set(cards(thrown))
    assert bot.weigh([Move("draw", tuple(cards(hand)[:1])), move])[0].move == move
