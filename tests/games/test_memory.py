import pytest

from cardtable.catalog import Catalog
from cardtable.games.memory import odds
from cardtable.play.bots import bot_for
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import BACK, Move, cards
from cardtable.rules.events import Said
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say

ROW = "7H 7S KD 7D KC 7C"


def table(row=ROW, seats=2, options=None, **state):
    return position("memory", seats, options=options, cells=row.split(), **state)


def turn(game, *columns):
    play(game, *(f"turn cells.{column - 1}" for column in columns))
    settle(game)


@pytest.mark.parametrize(
    ("count", "highest", "corner"),
    [(12, 3, "C4"), (16, 4, "D4"), (24, 6, "D6"), (36, 9, "D9"), (52, 13, "D13")],
)
def test_a_grid_holds_the_lowest_ranks_in_rows(count, highest, corner):
    game = dealt("memory", options={"cards": count})
    assert sorted(cell.top.rank for cell in game.cells) == sorted([*range(1, highest + 1)] * 4)
    assert game.place_of(game.cells[-1]) == corner


def test_a_pair_scores_leaves_gaps_and_goes_again():
    game = table()
    turn(game, 1, 2)
    assert (game.score(0), game.turn, game.cells[:3]) == (1, 0, ([], [], cards("KD")))


def test_a_miss_stays_up_until_it_is_read_then_turns_back_in_place():
    game = table()
    play(game, "turn cells.0", "turn cells.2")
    assert game.view(None).cells[:3] == (cards("7H"), [BACK], cards("KD"))
    assert game.next_timer().kind == "hold"
    settle(game)
    assert game.view(0).cells[:3] == ([BACK],) * 3
    assert (game.cells[0], game.turn) == (cards("7H"), 1)


def test_a_miss_can_stay_up_for_a_set_time():
    game = table(options={"reveal_seconds": 3})
    play(game, "turn cells.0", "turn cells.2")
    assert game.next_timer()[1:] == (3, "clock")


def test_the_log_never_names_the_faces_of_a_miss():
    game = table()
    turn(game, 1, 3)
    log = [say(event.phrase) for event in game.events if type(event) is Said]
    assert log == ["Ann turns row A, column 1.", "Ann turns row A, column 3. No match."]


@pytest.mark.parametrize(("second", "pairs"), [(2, 0), (4, 1)])
def test_pairing_by_colour_needs_the_same_colour(second, pairs):
    game = table(options={"pairing": "colour"})
    turn(game, 1, second)
    assert game.score(0) == pairs


def test_the_same_card_or_a_gap_is_refused_and_costs_nothing():
    game = table()
    turn(game, 3)
    for cell, reason in (("cells.2", "A3 is already face up"), ("cells.9", "A10 has been taken")):
        with pytest.raises(Refused, match=reason):
            play(game, Move("turn", source=cell))
    turn(game, 5)
    assert (game.taken[0], game.attempts) == (cards("KD KC"), (1, 0))


def test_taking_turns_passes_the_turn_after_a_pair():
    game = table(options={"match_again": False})
    turn(game, 1, 2)
    assert (game.score(0), game.turn) == (1, 1)


def test_a_tie_is_shared():
    game = table("2C 2H", taken=["3C 3D", "4C 4D 5C 5D"])
    turn(game, 1, 2)
    assert game.winners == (0, 1)


def test_alone_the_score_is_the_attempts_and_lower_is_better():
    game = dealt("memory", 1, options={"cards": 12}, deck="AC AD 2C 2D 3C 3D AH AS 2H 2S 3H 3S")
    for first, second in [(1, 3)] * 3 + [(n, n + 1) for n in range(1, 12, 2)]:
        turn(game, first, second)
    assert (game.winners, game.score(0), game.low_score_wins) == ((0,), 9, True)


@pytest.mark.parametrize(("seats", "winners"), [(2, (0,)), (1, ())])
def test_two_hundred_misses_end_the_game_and_alone_that_is_no_win(seats, winners):
    game = table(seats=seats, misses=199, taken=["3C 3D"])
    turn(game, 1, 3)
    assert (game.over, game.winners) == (True, winners)


def test_two_unseen_pairs_are_worth_what_counting_the_cases_gives():
    # One time in three the second card matches and the mover takes both pairs. Otherwise the
    # rival turns a new card, knows its partner, and takes both; alone, that costs one miss.
    assert odds.to_move(((2, 0), (2, 0)), False) == pytest.approx(2 / 3 - 4 / 3)
    assert odds.to_move(((2, 0), (2, 0)), True) == pytest.approx(2 - 2 / 3)


def test_weaker_bots_forget_more_of_what_was_turned():
    entry = Catalog().find("memory")
    controller = Controller.deal(entry, new_setup(entry, seat_players(["Ann"]), seed=1))
    assert bot_for(entry, controller.sight(0), 1).seen == {}
    for cell in range(30):
        controller.submit(0, Move("turn", source=f"cells.{cell}"))
        controller.time_up()
    bot = bot_for(entry, controller.sight(0), 1)
    assert len(bot.seen) == 30 - len(controller.game.taken[0])
    easy, medium = (bot.recalled(level).keys() & bot.seen for level in ("easy", "medium"))
    assert set() < easy < medium < {*bot.seen}
    first = bot.hard()
    controller.submit(0, first)
    controller.submit(0, bot_for(entry, controller.sight(0), 1).hard())
    assert controller.game.lit()


@pytest.mark.parametrize(
    ("names", "cost"), [(["Ann", "Ben"], (6, "pairs")), (["Ann"], (1, "attempts"))]
)
def test_a_miss_with_every_card_known_costs_all_six_pairs_or_one_attempt_alone(names, cost):
    entry, deck = Catalog().find("memory"), "AC 2C AD 2D AH 3C AS 3D 2H 3H 2S 3S"
    setup = new_setup(entry, seat_players(names), changes={"cards": 12}, seed=1, deck=deck)
    controller = Controller.deal(entry, setup)
    for cell in (*range(12), 0):
        controller.submit(controller.game.turn, Move("turn", source=f"cells.{cell}"))
        if cell % 2:
            controller.time_up()
    bot = bot_for(entry, controller.sight(controller.game.turn), 1)
    match, miss = bot.weigh([Move("turn", source=f"cells.{cell}") for cell in (1, 2)])
    assert (match.value - miss.value, bot.unit) == cost
