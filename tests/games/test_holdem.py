"""Texas Hold'em, and with it the betting that all poker games share."""

from random import Random

import pytest

from cardtable.games.holdem.bot import HoldemBot
from cardtable.games.holdem.counter import COUNTERS
from cardtable.play.bots import search
from cardtable.play.bots.sight import Sight
from cardtable.rules import BACK, Move, cards
from cardtable.testing import Refused, dealt, play, settle
from cardtable.testing.positions import say
from tests.poker_tables import act, log, table, verbs

DRY = "2C 7D 9S 3H JC"
LIMIT = {"betting": "fixed_limit"}


def holdem(stacks, hands=(), board=DRY, **options):
    """Seat 0 has the button, unless the options say otherwise."""
    one, two, three, turn, river = board.split()
    rest = f"8C {one} {two} {three} 8D {turn} 8H {river}"
    return table("holdem", stacks, hands, rest if hands else "", **options)


def on_the_flop(stacks, **options):
    """Everyone has paid the big blind, and seat 0 is first to act."""
    game = holdem([chips + 10 for chips in stacks], button=len(stacks) - 1, **options)
    act(game, *["call"] * (len(stacks) - 1), "check")
    return game


def least_raise(game):
    size = game.legal(game.turn)[1].value
    return getattr(size, "low", size)


def test_blinds_sit_left_of_the_button_and_the_big_blind_may_raise_unraised():
    game = holdem([100] * 4, ["AS AH", "KS KH", "QS QH", "4S 5H"])
    assert (game.bets, game.turn) == ((0, 5, 10, 0), 3)
    act(game, "call", "call", "call")
    assert (game.turn, verbs(game)) == (2, ["check", "raise", "fold"])
    act(game, "check")
    assert (game.board, len(game.burned), game.turn) == (cards("2C 7D 9S"), 1, 1)


def test_heads_up_the_button_acts_first_before_the_flop_and_last_after():
    game = holdem([100, 100])
    assert (game.bets, game.turn) == ((5, 10), 0)
    act(game, "call", "check")
    assert game.turn == 1


def test_a_reraise_adds_at_least_the_last_raise():
    game = holdem([500] * 3)
    act(game, "raise 35")
    with pytest.raises(Refused, match="from 60 to 500"):
        play(game, "raise 59")


def test_the_bet_control_marks_min_half_pot_pot_and_all_in():
    marks = holdem([500] * 3).legal(0)[1].value.marks
    assert [amount for _, amount in marks] == [20, 22, 35, 500]


def test_only_going_all_in_and_folding_for_nothing_need_confirming():
    game = on_the_flop([100, 100, 40])
    assert verbs(game)[0] == "check"
    assert game.costly(0, Move("fold")) and game.costly(0, Move("bet", value=100))
    assert not game.costly(0, Move("bet", value=99))
    act(game, "bet 50")
    assert verbs(game)[0] == "call"
    assert not game.costly(1, Move("fold")) and not game.costly(1, Move("call"))
    assert game.costly(2, Move("call"))


@pytest.mark.parametrize("short", [130, 150])
def test_a_short_all_in_does_not_reopen_the_betting(short):
    game = on_the_flop([900, 900, short, 900])
    act(game, "bet 100", "call", f"raise {short}")
    assert least_raise(game) == short + 100
    act(game, "call")
    with pytest.raises(Refused, match="less than a full raise"):
        play(game, "raise 400")
    act(game, "call")
    assert verbs(game) == ["call", "fold"]


def test_short_all_ins_that_add_up_to_a_raise_reopen_it():
    game = on_the_flop([900, 900, 150, 200])
    act(game, "bet 100", "call", "raise 150", "raise 200")
    assert least_raise(game) == 300


def test_a_check_counts_as_acting_against_a_short_all_in_bet():
    game = on_the_flop([900, 4, 900])
    act(game, "check", "bet 4")
    assert least_raise(game) == 14
    act(game, "call")
    assert verbs(game) == ["call", "fold"]


@pytest.mark.parametrize(("most", "top"), [(3, 40), (4, 50)])
def test_fixed_limit_caps_raises_with_the_big_blind_as_the_bet(most, top):
    game = holdem([500, 500], max_raises=most, **LIMIT)
    act(game, *["raise"] * most)
    assert (game.high, verbs(game)) == (top, ["call", "fold"])


def test_fixed_limit_bets_double_on_the_turn():
    game = on_the_flop([500] * 3, **LIMIT)
    assert least_raise(game) == 10
    act(game, "check", "check", "check")
    assert least_raise(game) == 20


@pytest.mark.parametrize(("all_in", "next_raise", "reopens"), [(14, 20, False), (15, 25, True)])
def test_in_fixed_limit_half_a_step_counts_as_a_raise(all_in, next_raise, reopens):
    game = on_the_flop([500, all_in, 500], **LIMIT)
    act(game, "bet", "raise")
    assert least_raise(game) == next_raise
    act(game, "call")
    assert ("raise" in verbs(game)) == reopens


def test_each_all_in_wins_only_what_it_matched():
    game = holdem([100, 300, 500], ["AS AH", "KS KH", "QS QH"])
    act(game, "raise 100", "raise 300", "call")
    assert game.stacks == (300, 400, 200)


def test_folded_chips_stay_in_and_an_uncalled_bet_goes_back():
    game = holdem([50, 120, 200, 500], ["AS AH", "KS KH", "QS QH", "4S 5H"])
    act(game, "raise 20", "raise 50", "raise 120", "raise 200")
    play(game, "fold")
    assert game.stacks[2] == 80
    assert [say(note) for note in game.pot_notes(0)] == ["Main pot 170", "Side pot 140"]


def test_the_odd_chip_goes_left_of_the_button():
    game = holdem([100] * 3, ["AS KH", "4S 5H", "AD KC"])
    act(game, "call", "fold", *["check"] * 7)
    assert game.stacks == (102, 95, 103)


def test_antes_do_not_count_toward_a_call_and_a_short_blind_is_called_in_full():
    game = holdem([100, 100, 9], ante=2)
    assert (game.pot, game.bets, game.owed(0)) == (18, (0, 5, 7), 10)


def test_the_last_seat_with_chips_only_calls_or_folds_and_the_board_runs_out_face_up():
    game = holdem([50, 500], ["AS AH", "KS KH"])
    act(game, "raise 50")
    assert verbs(game) == ["call", "fold"]
    play(game, "call")
    settle(game, 1)
    assert not game.board and BACK not in game.view(1).hands[0]


def test_a_small_blind_that_covers_an_all_in_big_blind_is_not_asked():
    game = holdem([500, 3])
    assert not game.to_act() and game.put_in == (3, 3)


def test_the_last_river_bettor_shows_first_and_a_beaten_hand_is_mucked():
    game = holdem([500] * 3, ["QS QH", "AS AH", "KS KH"])
    act(game, "call", "call", *["check"] * 9, "bet 10", "call", "call")
    assert game.shown == (0, 1)
    assert game.view(0).hands[2] == [BACK, BACK]
    assert set(game.view(2).lit()) == set(cards("AS AH JC 9S 7D"))
    assert say(game.view(None).outcome(0)) == "Ben wins 60 with a pair of aces."


def test_show_all_turns_over_beaten_hands_and_a_kicker_is_named():
    game = holdem([500] * 2, ["JS KH", "JH AH"], show_all=True)
    act(game, "call", *["check"] * 7)
    assert game.shown == (1, 0)
    assert log(game)[-1] == "Ben wins 20 with a pair of jacks, ace kicker."


def test_the_last_one_in_wins_unseen():
    game = holdem([100] * 3)
    act(game, "raise 30", "fold", "fold")
    assert game.stacks == (115, 95, 90) and game.view(1).hands[0] == [BACK, BACK]


@pytest.mark.parametrize("loser", range(3))
def test_nobody_posts_the_big_blind_twice_on_going_heads_up(loser):
    hands = ["AS KH", "AD KC", "AH KD"]
    hands[loser] = "4S 5H"
    game = holdem([100] * 3, hands)
    act(game, "raise 100", "call", "call")
    settle(game)
    assert game.blinds[1] == {0: 1, 1: 0, 2: 0}[loser]
    assert game.blinds[0] == game.button


def test_blinds_and_antes_double_on_schedule():
    game = holdem([500] * 2, blinds_double_every=2, ante=1)
    pots = []
    for _ in range(5):
        pots.append(game.pot)
        play(game, "fold")
        settle(game)
    assert pots == [17, 17, 34, 34, 68]


def test_seats_out_on_one_hand_rank_by_the_chips_they_brought():
    game = holdem([500, 40, 90, 40], ["AS AH", "KS KH", "QS QH", "4S 5H"])
    act(game, "raise 40", "raise 500", "call", "call")
    settle(game)
    assert game.winners == (0,)
    assert [game.place(seat) for seat in range(4)] == [1, 3, 2, 3]


def test_when_the_hands_run_out_equal_stacks_share_the_win():
    game = holdem([100] * 2, ["AS KH", "AD KC"], max_hands=1)
    act(game, "call", *["check"] * 7)
    settle(game)
    assert game.winners == (0, 1)


@pytest.mark.parametrize("name", ["holdem", "five-card-draw"])
@pytest.mark.parametrize("betting", ["no_limit", "fixed_limit"])
def test_no_chip_is_ever_made_or_lost(name, betting):
    rng = Random(1)
    for seed in range(12):
        options = {"betting": betting, "starting_chips": 101, "ante": 7}
        game = dealt(name, 2 + seed % 5, options=options, seed=seed)
        game.events = None
        while not game.over:
            search.advance(game, rng, lambda g, seat: search.random_move(g, seat, rng))
            assert sum(game.stacks) + game.pot == 101 * game.seats
            assert min(*game.stacks, *game.bets) >= 0


def test_the_counter_names_the_best_five_and_refuses_four_cards():
    count = COUNTERS["poker"](cards("7C 9H KH AD JD KS AC"), False)
    assert count.fields == {"category": "two pair", "best": ["AD", "AC", "KH", "KS", "JD"]}
    with pytest.raises(ValueError, match="5 to 7 cards"):
        COUNTERS["poker"](cards("7C 9H KH AD"), False)


def bot(game):
    return HoldemBot(Sight(game.turn, game.view(game.turn), None, ()), Random(0))


@pytest.mark.parametrize(("hand", "verb"), [("AS AH", "call"), ("4S 2H", "fold")])
def test_hard_calls_an_all_in_with_aces_but_not_with_rags(hand, verb):
    game = holdem([500] * 2, ["KS KH", hand])
    act(game, "raise 500")
    assert bot(game).hard().verb == verb


def test_hard_bluffs_a_seat_that_folds_but_not_one_that_never_does():
    game = holdem([500] * 2, ["4S 5H", "KS KH"])
    act(game, "call", *["check"] * 6)
    game.habits = (game.habits[0], (30, 0, 30, 5, 0) * 4)
    thinker = bot(game)
    assert "bluff" in thinker.explain(thinker.hard())
    game.habits = (game.habits[0], (30, 0, 0, 35, 0) * 4)
    assert bot(game).hard().verb == "check"


@pytest.mark.parametrize(("stack", "kind"), [(100, "hold"), (0, "pause")])
def test_a_showdown_waits_for_enter_only_while_a_person_is_in_the_match(stack, kind):
    game = table("holdem", [100, 100, 100, stack])
    game.people = (3,)
    while not game.awards:
        act(game, verbs(game)[0])
    assert game.shown and game.interlude.kind == kind
    assert ("skips to the result" in game.status()) == (kind == "pause")


def test_the_name_of_a_hand_says_whose_it_is():
    game = holdem([100, 100], ["10S 10H", "AS KD"])
    assert say(game.holding(0)) == "Ann has a pair of tens"
