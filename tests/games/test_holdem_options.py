"""Hold'em's house rules: blinds and antes, the dead button and the cash game."""

from random import Random

import pytest

from cardtable.errors import Problem
from cardtable.games.holdem.rules import CASH_OUT, LEAVE, REBUY
from cardtable.play.bots import search
from cardtable.rules import TABLE, Move
from cardtable.rules.moves import find
from cardtable.testing import choose, dealt, settle
from tests.poker_tables import act, log, table
from tests.tables import catalog

ACES_WIN = ["AS AH", "KS KH", "QS QH"]
DRY = "8C 2C 7D 9S 8D 3H 8H JC"
BIG_BLIND_ANTE = {"ante": 10, "ante_from": "big_blind"}


def next_hand(game, out=()):
    """Deal again, as if these seats had just lost their chips."""
    game.stacks = tuple(0 if seat in out else 100 for seat in range(game.seats))
    game.bets = game.put_in = (0,) * game.seats
    game.apply(TABLE, Move("deal"))


def test_a_small_blind_of_its_own_doubles_with_the_big_one():
    game = table("holdem", [100] * 3, small_blind=2, big_blind=5, blinds_double_every=1)
    assert game.bets == (0, 2, 5)
    next_hand(game)
    assert game.bets == (10, 0, 4)


def test_the_small_blind_may_not_exceed_the_big_one():
    entry = catalog().find("holdem")
    with pytest.raises(Problem, match="small blind cannot be more than the big blind of 10"):
        entry.check_seats(entry.configure(None, {"small_blind": 11}), 3)


def test_the_big_blinds_ante_is_in_the_pot_but_not_in_the_bet():
    game = table("holdem", [100] * 3, **BIG_BLIND_ANTE)
    assert (game.stacks, game.pot, game.owed(0)) == ((100, 95, 80), 25, 10)
    act(game, "fold", "fold")
    assert game.stacks == (100, 95, 105)


@pytest.mark.parametrize(("chips", "blind", "ante"), [(14, 10, 4), (10, 10, 0), (6, 6, 0)])
def test_a_short_big_blind_pays_the_blind_before_the_ante(chips, blind, ante):
    game = table("holdem", [100, 100, chips], ACES_WIN[::-1], DRY, **BIG_BLIND_ANTE)
    assert game.owed(0) == 10
    act(game, "call", "call", *["check"] * 6)
    assert game.stacks[2] == 3 * blind + ante


def test_the_shortest_all_in_wins_the_whole_big_blind_ante():
    game = table("holdem", [1, 100, 100], ACES_WIN, DRY, **BIG_BLIND_ANTE)
    act(game, "call", "call", *["check"] * 7)
    assert game.stacks == (13, 108, 80)


@pytest.mark.parametrize(
    ("out", "hands"),
    [
        pytest.param([1], [(1, {2: 5, 3: 10}), (2, {3: 5, 4: 10})], id="the small blind"),
        pytest.param([2], [(1, {3: 10}), (2, {3: 5, 4: 10})], id="the big blind"),
        pytest.param([3], [(1, {2: 5, 4: 10}), (2, {4: 5, 0: 10})], id="the next big blind"),
        pytest.param([1, 2], [(1, {3: 10}), (2, {3: 5, 4: 10})], id="both blinds"),
    ],
)
def test_with_a_dead_button_nobody_skips_the_big_blind_after_one_goes_out(out, hands):
    game = table("holdem", [100] * 5, dead_button=True)
    for button, posted in hands:
        next_hand(game, out)
        assert game.button == button
        assert {seat: bet for seat, bet in enumerate(game.bets) if bet} == posted


def test_behind_a_dead_button_the_same_player_acts_last_again():
    game = table("holdem", [100] * 4, dead_button=True)
    next_hand(game, [1])
    assert "Hand 2: the button is dead." in log(game)
    assert game.queue == (0, 2, 3)
    act(game, "call", "call", "check")
    assert game.queue == (2, 3, 0)


@pytest.mark.parametrize(("loser", "button", "big"), [(0, 2, 1), (1, 2, 0), (2, 1, 0)])
def test_a_dead_button_comes_alive_heads_up_and_has_the_small_blind(loser, button, big):
    game = table("holdem", [100] * 3, dead_button=True)
    next_hand(game, [loser])
    assert (game.button, game.turn, game.bets[button], game.bets[big]) == (button, button, 5, 10)


def cash(**options):
    return table("holdem", [100] * 3, ACES_WIN, DRY, format="cash", starting_chips=100, **options)


def test_in_a_cash_game_a_broke_bot_buys_in_again_at_the_same_blinds():
    game = cash(blinds_double_every=1)
    game.people = (0,)
    act(game, "raise 100", "call", "fold")
    settle(game, 1)
    assert game.brought == (210, 100, 90)
    assert [game.score(seat) for seat in range(3)] == [110, -100, -10]
    assert game.stakes().unit == 10


@pytest.mark.parametrize(("answer", "chips"), [(REBUY, 100), (LEAVE, 0)])
def test_a_person_who_goes_broke_is_asked_whether_to_buy_in_again(answer, chips):
    game = cash()
    game.people = (0, 1)
    act(game, "raise 100", "call", "fold")
    settle(game)
    assert (game.turn, list(game.legal(1))) == (1, [REBUY, LEAVE])
    assert choose(game, 1, "hard") == REBUY
    act(game, answer)
    settle(game, 1)
    assert (game.brought[1], game.score(1)) == (chips, -100)


def test_a_cash_game_is_won_by_net_winnings_and_not_by_the_biggest_stack():
    game = cash(max_hands=1)
    game.rebuys = (2, 0, 0)
    act(game, "raise 100", "call", "fold")
    settle(game)
    assert game.winners == (2,)
    assert [game.place(seat) for seat in range(3)] == [2, 3, 1]


def test_whoever_cashes_out_keeps_their_result_and_is_dealt_no_more():
    game = cash()
    act(game, "call", CASH_OUT, "fold")
    settle(game, 1)
    assert (set(game.live), game.score(1), game.standing(1)) == ({0, 2}, -5, "left")
    act(game, CASH_OUT)
    settle(game)
    assert game.over


def test_a_cash_game_ends_when_its_only_person_cashes_out():
    game = cash()
    game.people = (0,)
    act(game, CASH_OUT, "fold")
    settle(game)
    assert game.winners == (2,)


def test_cashing_out_while_ahead_is_a_draw_and_no_win():
    game = cash()
    game.people, game.taken_away = (0,), (50, 0, 0)
    act(game, CASH_OUT, "fold")
    settle(game)
    assert game.over and game.is_draw_for(0)


def test_bots_never_cash_out_and_nobody_can_in_a_tournament():
    game = cash()
    assert CASH_OUT not in game.bot_moves(0, game.legal(0))
    assert CASH_OUT not in table("holdem", [100] * 3).legal(0)


@pytest.mark.parametrize("kind", ["tournament", "cash"])
def test_under_every_option_the_winnings_add_up_and_the_bots_play_legally(kind):
    rng = Random(1)
    options = {"format": kind, "starting_chips": 100, "max_hands": 8, "dead_button": True}
    options |= {"small_blind": 7, "big_blind": 25, **BIG_BLIND_ANTE}

    def policy(game, seat):
        if game.brought[game.button] and game.brought[game.blinds[0]]:
            return search.random_move(game, seat, rng)
        move = choose(game, seat, rng.choice(["easy", "medium", "hard"]))
        assert find(move, game.bot_moves(seat, game.legal(seat)))
        return move

    for seed in range(4):
        game = dealt("holdem", 6, options=options, seed=seed)
        while not game.over:
            search.advance(game, rng, policy)
            assert sum(map(game.net, range(6))) == 0
