"""Back Room."""

from random import Random

import pytest

from cardtable.games.back_room import town
from cardtable.games.back_room.bot import CareerBot
from cardtable.kit.poker import ranking
from cardtable.play.bots.sight import Sight
from cardtable.rules import BACK, Move, cards
from cardtable.testing import Refused, dealt, play, settle
from cardtable.testing.positions import say
from tests.poker_tables import act, log, rig, verbs

QUEENS, NINES, RAGS = "QS QH 7D 4C 2S", "9S 9H 7C 4D 2H", "3C 5D 8H JS KC"
PAT = Move("draw")


def career(options=None, **state):
    game = dealt("back-room", options=options)
    vars(game).update(state)
    return game


def dice(game, *rolls):
    """Make the next rolls these, and all later ones as high as they can be."""
    waiting = list(rolls)
    game.roll = lambda sides: waiting.pop(0) if waiting else sides - 1


def deal(game, hands=(RAGS, QUEENS, NINES), *rolls):
    """Deal with the player first to act."""
    dice(game, *rolls)
    rig(game, hands, button=2)
    play(game, "deal")


def leave_with(game, room, stack):
    play(game, f"sit {room}")
    game.stacks = (stack, *game.stacks[1:])
    play(game, "leave")


@pytest.mark.parametrize(("stack", "bankroll", "cleared"), [(210, 610, 1), (199, 599, 0)])
def test_leaving_with_twice_the_buy_in_opens_the_next_room(stack, bankroll, cleared):
    game = career()
    with pytest.raises(Refused, match="locked"):
        play(game, "sit 2")
    leave_with(game, 1, stack)
    assert (game.bankroll, game.cleared) == (bankroll, cleared)
    assert (Move("sit", value=2) in game.legal(0)) == bool(cleared)


def test_clearing_an_old_room_again_opens_nothing():
    game = career(cleared=2)
    leave_with(game, 1, 300)
    assert game.cleared == 2


def test_clearing_the_lighthouse_heads_up_wins_the_career():
    game = career(cleared=4, bankroll=4000)
    play(game, "sit 5")
    assert (game.stacks, game.seat_name(1)) == ((4000, 4000, 0), "Madame Orla")
    game.stacks = (8000, 0, 0)
    play(game, "leave")
    assert game.winners == (0,) and game.score(0) == 8900


def test_a_keepsake_pawns_for_its_worth_and_costs_a_fifth_more_to_buy_back():
    game = career(bankroll=40)
    play(game, "pawn watch")
    assert game.bankroll == 190
    play(game, "redeem watch")
    assert (game.bankroll, game.keepsakes) == (10, ("watch", "ring", "chain"))


@pytest.mark.parametrize(("left", "keepsakes", "lost"), [(99, (), True), (0, ("ring",), False)])
def test_the_career_is_lost_below_a_hundred_counting_keepsakes(left, keepsakes, lost):
    game = career(bankroll=100, keepsakes=keepsakes)
    leave_with(game, 1, left)
    assert (game.over, game.winners) == (lost, ())


def test_the_two_hundredth_sitting_ends_in_retirement():
    game = career(sittings=199)
    leave_with(game, 1, 120)
    assert say(game.result) == "Ann retires with 1420."


def test_a_sitting_ends_when_its_hands_are_played_and_not_in_the_middle_of_one():
    game = career({"sitting_hands": 10})
    play(game, "sit 1")
    for _ in range(10):
        deal(game)
        with pytest.raises(Refused, match="Finish the hand"):
            play(game, "leave")
        act(game, "fold", "fold")
    settle(game)
    assert (game.phase, game.bankroll) == ("lobby", 490)


@pytest.mark.parametrize(
    ("games", "room", "stakes"),
    [
        ("draw", 2, "ante 2, bets 10/20"),
        ("draw", 4, "ante 12, bets 50+"),
        ("holdem", 3, "blinds 10/20"),
    ],
)
def test_forcing_one_game_converts_the_stakes(games, room, stakes):
    game = career({"games": games}, cleared=4, bankroll=5000)
    play(game, f"sit {room}", "deal")
    assert str(game.stakes()) == stakes
    assert len(game.hands[0]) == (5 if games == "draw" else 2)


@pytest.mark.parametrize(
    ("regular", "room", "hand", "board", "chance"),
    [
        (town.DOT, 1, QUEENS, "", 60),
        (town.DOT, 1, NINES, "", 5),
        (town.DEACON, 4, "9H 8H", "KS KD 4C", 60),
        (town.DEACON, 4, "4H 8H", "KS KD 4C", 20),
        (town.ORLA, 5, "8H 8C", "", 60),
        (town.ORLA, 5, "AH JC", "", 60),
        (town.ORLA, 5, "AH 10H", "", 25),
        (town.ORLA, 5, "7H 7C", "", 25),
    ],
)
def test_a_tell_is_likely_only_when_the_hand_fits_it(regular, room, hand, board, chance):
    strong = town.is_strong(ranking.tally(cards(hand)), ranking.tally(cards(board)))
    assert town.tell_chance(regular, strong, room - 1) == chance


@pytest.mark.parametrize(("roll", "tells", "seen"), [(59, True, 1), (60, True, 0), (0, False, 0)])
def test_a_tell_is_rolled_once_a_round(roll, tells, seen):
    game = career({"tells": tells})
    play(game, "sit 1")
    deal(game)
    dice(game, roll, 0)
    act(game, "bet", "call", "fold")
    assert sum("stops knitting" in line for line in log(game)) == seen


def test_a_regular_who_calls_twice_in_a_round_gets_one_roll():
    game = career()
    play(game, "sit 1")
    deal(game)
    dice(game, 99, 99, 0)
    act(game, "bet", "call", "raise", "call", "call")
    assert not game.talk


def test_the_notebook_takes_three_showdowns_that_bear_the_tell_out():
    game = career()
    play(game, "sit 1")
    for hand in (QUEENS, "8S 8D 7D 4C 2S", QUEENS, QUEENS):
        assert "knitting" not in game.notebook(0)[0]
        deal(game, (RAGS, hand, NINES))
        dice(game, 0)
        act(game, "bet", "call", "fold", PAT, PAT, "check", "check")
    assert game.notebook(0) == ["Notebook: Dot stops knitting: strong"]


def test_a_peek_shows_one_hand_as_it_is_then_to_the_player_alone():
    game = career()
    play(game, "sit 1")
    deal(game, (RAGS, QUEENS, NINES), 9)
    dice(game, 30, 0)
    play(game, "peek")
    assert sorted(game.view(0).hands[1]) == sorted(cards(QUEENS))
    assert game.view(0).hands[2] == game.view(2).hands[1] == [BACK] * 5
    assert "peek" not in verbs(game)
    act(game, "check", "check", "check", PAT, "draw 7D 4C 2S")
    assert game.view(0).hands[1] == [BACK] * 5


def test_a_peek_lapses_after_the_first_turn_and_honest_careers_get_none():
    for options, first_turn in (({}, True), ({"peeking": False}, False)):
        game = career(options)
        play(game, "sit 1")
        deal(game, (RAGS, QUEENS, NINES), 0)
        assert ("peek" in verbs(game)) == first_turn
        act(game, "check", "bet", "call")
        assert "peek" not in verbs(game)


def caught(game, stack):
    deal(game, (RAGS, QUEENS, NINES), 0)
    game.stacks = (stack, *game.stacks[1:])
    dice(game, 29)
    play(game, "peek")


def test_being_caught_costs_half_of_everything_and_the_regulars_play_on():
    game = career(bankroll=501)
    play(game, "sit 1")
    caught(game, 85)
    assert (game.stacks[0], game.bankroll, game.live, game.turn) == (43, 201, (1, 2), 1)
    assert game.view(0).hands[1] == [BACK] * 5


def test_a_second_catch_ends_the_sitting_uncleared():
    game = career()
    play(game, "sit 1")
    for _ in range(2):
        caught(game, 500)
        act(game, "fold")
    settle(game)
    assert (game.phase, game.cleared, game.bankroll) == ("lobby", 0, 350)


@pytest.mark.parametrize(("seat", "share"), [(1, 0.2), (2, 0.7)])
def test_regulars_raise_their_share_of_strong_hands(seat, share):
    game = career()
    play(game, "sit 1")
    deal(game, (RAGS, QUEENS, "AS AH 7C 4D 2H"))
    act(game, "bet", *["call"] * (seat - 1))
    sight = Sight(seat, game.view(seat), None, ())
    made = [CareerBot(sight, Random(n)).medium().verb for n in range(400)]
    assert made.count("raise") / 400 == pytest.approx(share, abs=0.07)
    assert "fold" not in made


def test_the_log_keeps_a_regulars_name_once_the_room_has_changed():
    game = career()
    game.events = []
    play(game, "sit 1")
    deal(game, (RAGS, QUEENS, NINES))
    act(game, "bet 4", "fold", "raise 8", "fold")
    assert {"Dot Farrow folds.", "Benny Quill raises to 8."} <= set(log(game))


def test_a_split_pot_names_the_player_and_the_regulars():
    game = career()
    game.events = []
    play(game, "sit 1")
    deal(game, ("AH JH 9H 5H 3H", "AS JS 9S 5S 3S", "AD JD 9D 5D 3D"))
    act(game, *["check"] * 3, *[PAT] * 3, *["check"] * 3)
    assert log(game)[-1].endswith(", Dot Farrow and Benny Quill split 3 with a flush, ace high.")


def test_the_moves_listed_in_a_hand_hold_the_hint_and_never_a_peek():
    game = career()
    play(game, "sit 1")
    deal(game, (RAGS, QUEENS, NINES), 0)
    assert "peek" in verbs(game)
    bot = CareerBot(Sight(0, game.view(0), None, ()), Random(0), 0.1)
    hint = bot.hard()
    for listed in (bot.candidates(), [weight.move for weight in bot.alternatives(hint)]):
        assert hint in listed and listed[1:]
        assert "peek" not in {move.verb for move in listed}
