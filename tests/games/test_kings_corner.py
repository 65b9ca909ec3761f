from random import Random

import pytest

from cardtable.errors import Problem
from cardtable.games.kings_corner.bot import KingsBot, shape_of
from cardtable.games.kings_corner.rules import END, penalty
from cardtable.games.kings_corner.turns import fewest
from cardtable.play.bots import Sight
from cardtable.play.bots.memory import Memory
from cardtable.rules import Move, cards
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say


def table(seats=2, **state):
    return position("kings-corner", seats, **state)


def test_a_card_fits_one_rank_lower_and_of_the_other_colour():
    game = table(north="9H", east="AC", south="AD", west="AS", hands=["8S 8C 8D 7S 10S"])
    assert {move.card for move in game.legal(0) if move.cards} == set(cards("8S 8C"))


def test_a_refusal_says_what_the_card_needs():
    game = table(north="9H", hands=["7H 2C"])
    with pytest.raises(Refused, match="9♥ takes a black 8"):
        play(game, "play 7H north")
    with pytest.raises(Refused, match="7♥ needs a black 8"):
        play(game, Move("", (*cards("7H"),)))


def test_a_whole_pile_moves_onto_a_card_one_higher():
    game = table(north="7D 6S", east="5H 4C", south="6C", west="5D", hands=["2C"])
    shifts = {(move.source, move.target) for move in game.legal(0) if move.source == "east"}
    assert shifts == {("east", "north"), ("east", "south")}
    for wrong in ("shift north east", "play 4C west"):
        with pytest.raises(Refused):
            play(game, wrong)
    play(game, "shift east north")
    assert game.zones["north"] == cards("7D 6S 5H 4C")
    assert not game.zones["east"]


def test_only_a_king_starts_a_corner_and_any_card_fills_a_side():
    game = table(west="KD QS", hands=["QH 2C"])
    assert sum(move.source == "west" for move in game.legal(0)) == 4
    with pytest.raises(Refused, match="Only a king"):
        play(game, "play QH north_west")
    with pytest.raises(Refused):
        play(game, "shift west north")
    play(game, "shift west south_east", "play QH west")
    assert game.zones["west"] == cards("QH")


def test_an_empty_hand_wins_at_once():
    game = table(north="JH", east="4S", south="9D", west="2C", hands=["KD QC 7H", "3C"])
    play(
        game, "play KD north_west", "play QC north_west", "shift north north_west", "play 7H north"
    )
    assert game.zones["north_west"] == cards("KD QC JH")
    assert game.winners == (0,)


def test_going_out_comes_before_a_draw_at_the_end():
    stock = "2C 3C 4C 5C 6C 7C 9C 10C JC QC"
    game = table(options={"draw": "end"}, north="9H", hands=["8C", "3D"], stock=stock)
    play(game, "play 8C north")
    assert (game.winners, len(game.stock)) == ((0,), 10)


@pytest.mark.parametrize(
    ("scoring", "cost"), [("kings_ten", 14), ("faces_two", 16), ("one_each", 5)]
)
def test_penalties(scoring, cost):
    assert penalty(cards("KS QH JD 5C AD"), scoring) == cost


def last_card_of_a_round(match):
    hands = ["8C", "QS 3D", "KH"]
    options = {"match": match}
    game = table(
        3, preset="knockout", options=options, north="9H", hands=hands, totals=(20, 22, 14)
    )
    play(game, "play 8C north")
    return game


def test_a_knockout_goes_on_without_the_player_who_reached_the_target():
    game = last_card_of_a_round("knockout")
    assert game.totals == (20, 25, 24)
    settle(game)
    assert [len(hand) for hand in game.hands] == [7, 0, 7]


def test_a_target_match_goes_to_the_lowest_total():
    assert last_card_of_a_round("target").winners == (0,)


def test_two_passes_each_block_the_round_and_the_lowest_penalty_wins():
    game = table(hands=["KC", "4D 9S"], stock="", acted=False)
    play(game, "end", "end", "end")
    assert not game.over
    play(game, "end")
    assert (game.winners, game.totals) == ((1,), (10, 2))


def test_with_no_stock_a_bot_never_passes_when_it_can_move():
    game = table(hands=["KC 2D", "4D"], stock="", acted=False)
    assert END in game.legal(0)
    assert END not in game.bot_moves(0, game.legal(0))


@pytest.mark.parametrize(("seats", "size"), [(4, 10), (5, 8), (6, 7)])
def test_big_tables_get_smaller_hands(seats, size):
    game = dealt("kings-corner", seats, options={"hand_size": 10, "draw": "end"})
    assert {len(hand) for hand in game.hands} == {size}


def test_a_dealt_king_may_go_to_a_corner_and_be_replaced():
    deck = "2C 3C 4C 5C 6C 7C 8C 9C 10C JC KH KS 5D 6D 7D 8D"
    game = dealt("kings-corner", options={"hand_size": 5, "dealt_kings": "to_corner"}, deck=deck)
    assert [side.top for side in game.sides] == cards("5D 6D 7D 8D")
    assert [card for corner in game.corners for card in corner] == cards("KH KS")


def test_a_stuck_player_draws_until_a_card_plays_and_must_play_it():
    sides = {"north": "9H", "east": "AC", "south": "AD", "west": "AS"}
    game = table(preset="draw_until_play", hands=["2C", "3C"], stock="5D 4D 8S 6H", **sides)
    play(game, "end")
    assert game.legal(0) == [Move("play", (*cards("8S"),), "", "north")]
    play(game, "play 8S")
    assert (sorted(game.hands[0]), game.turn) == (cards("2C 4D 6H"), 1)


@pytest.mark.parametrize(("moves", "held"), [(["end"], 3), (["play 8S north", "end"], 1)])
def test_if_no_play_draws_only_after_a_turn_with_no_card_played(moves, held):
    game = table(options={"draw": "if_no_play"}, north="9H", hands=["8S 2C", "3C"])
    play(game, *moves)
    assert len(game.hands[0]) == held


def test_a_king_may_have_to_be_played():
    game = table(options={"must_play_kings": True}, hands=["KS 2C", "3C"])
    with pytest.raises(Refused, match="king"):
        play(game, "end")


def test_the_ace_collects_a_corner_and_an_empty_hand_plays_on():
    game = table(preset="corners", north_west="3S 2H", hands=["AS", "3C"])
    play(game, "play AS north_west")
    assert (game.collectors[0], game.over) == (0, False)


def test_the_corners_goal_refuses_a_match():
    with pytest.raises(Problem, match="match=single"):
        dealt("kings-corner", options={"goal": "corners", "match": "target"})


def fewest_by_trying_everything(game, seen):
    key = repr(game.position())
    if key in seen or game.over:
        return len(game.hands[0])
    seen.add(key)
    least = len(game.hands[0])
    spare_corners = [corner.name for corner in game.corners if not corner][1:]
    for move in game.legal(0):
        if move != END and move.target not in spare_corners:
            after = game.copy()
            after.apply(0, move)
            least = min(least, fewest_by_trying_everything(after, seen))
    return least


@pytest.mark.slow
def test_the_bots_turn_planner_sheds_as_many_cards_as_a_full_search():
    rng = Random(1)
    for _ in range(25):
        some = [
            each.code for each in rng.sample([c for c in dealt("kings").pack() if c.rank > 6], 9)
        ]
        game = table(sides=some[:4], hands=[" ".join(some[4:]), "2C"])
        assert fewest(shape_of(game, 0)) == fewest_by_trying_everything(game, set())


def test_a_stuck_player_is_told_when_ending_the_turn_means_drawing():
    piles = {"north": "9H", "east": "AC", "south": "AD", "west": "AS", "hands": ["4C", "5C"]}
    assert table(**piles).prompt(0) == "Nothing fits, so end your turn."
    game = table(preset="draw_until_play", **piles)
    assert (game.prompt(0), game.label(END)) == (
        "Nothing fits, so draw until you can play.",
        "Draw",
    )


def bot_at(hand, **piles):
    view = table(hands=[hand, "2C 3C 4C"], **piles).view(0)
    return KingsBot(Sight(0, view, Memory.of_view(view), ()), Random(1))


@pytest.mark.parametrize(
    ("hand", "east", "move", "reason"),
    [
        ("8S 7H 3D", "AC", "8S north", "your 7♥ can then follow it"),
        ("8S 3D 5D", "7D", "8S north", "the 7♦ pile can then move onto it, which frees a side"),
        ("8S 3D 5D", "AC", "8S north", "if you wait, the other black 8 may take its place"),
        ("3D 5D JD", "", "JD east", "left empty, that side would take any card of theirs"),
    ],
)
def test_a_hint_to_play_names_what_the_card_does(hand, east, move, reason):
    bot = bot_at(hand, north="9H", east=east, south="AD", west="AS")
    code, target = move.split()
    bot.hard()
    assert reason in say(bot.explain(Move("play", (*cards(code),), "", target)))


def test_a_hint_to_hold_a_king_names_what_it_would_open():
    bot = bot_at("KS 3D 5D", north="9H", east="AC", south="AD", west="AS")
    assert say(bot.explain(END)) == (
        "Hold K♠: playing it lets them play a red Q, and a corner will wait for it."
    )


def test_ending_the_turn_with_a_win_in_hand_has_a_price_beyond_doubt():
    bot = bot_at("8S 7H", north="9H", east="AC", south="AD", west="AS")
    best, *_, worst = bot.weigh(bot.moves)
    assert (best.value, worst.move) == (1, END)
    assert best.value - worst.value > 2 * worst.error
