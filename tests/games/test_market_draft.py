from collections import Counter
from random import Random

import pytest

from cardtable.catalog import Catalog
from cardtable.games.market_draft import scoring
from cardtable.games.market_draft.goods import COPIES
from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.setup import new_setup, seat_players
from cardtable.rules import BACK, TABLE, cards, codes
from cardtable.testing import Refused, dealt, play, position, settle
from cardtable.testing.positions import say
from cardtable.ui.display.table_display import TableDisplay

GOODS = {card.code: card for card in COPIES}


def points(basket):
    return sum(scoring.count([cards(basket, GOODS), []])[0])


def pick_round(game):
    for seat in list(game.to_act()):
        play(game, game.legal(seat)[0], seat=seat)
    settle(game)


def test_the_deck_has_108_cards():
    assert sum(COPIES.values()) == 108


@pytest.mark.parametrize(("seats", "size"), [(2, 10), (3, 9), (4, 8), (5, 7)])
def test_hands_shrink_as_the_table_grows(seats, size):
    assert [len(hand) for hand in dealt("market-draft", seats).hands] == [size] * seats


@pytest.mark.parametrize(
    ("basket", "expected"),
    [
        ("BOOT BOOT BOOT CUP CUP CUP CUP SPC SPC SPC", 21),
        ("SPC SPC SPC SPC SPC SPC", 15),
        ("PER2 HNY PCH3 APL1 HNY", 12),
        ("HNY HNY APL1 PER2 PCH3", 12),
        ("TOTE CNDL HNY BOOT CUP CUP", 0),
    ],
)
def test_a_basket_scores_its_sets(basket, expected):
    assert points(basket) == expected


@pytest.mark.parametrize(
    ("blooms", "expected"),
    [
        ([5, 3, 3, 0], [6, 1, 1, 0]),
        ([4, 4, 2], [3, 3, 0]),
        ([2, 0, 0], [6, 0, 0]),
        ([0, 0], [0, 0]),
        ([2, 2, 2, 2], [1, 1, 1, 1]),
        ([3, 1, 1, 1, 1], [6, 0, 0, 0, 0]),
    ],
)
def test_flowers_pay_the_most_and_the_next(blooms, expected):
    assert scoring.flower_points(blooms) == expected


@pytest.mark.parametrize(
    ("candles", "expected"),
    [
        ([4, 3, 0, 0], [6, 0, -3, -3]),
        ([2, 1, 1, 1, 1], [6, -1, -1, -1, -1]),
        ([3, 1], [6, 0]),
        ([2, 2], [0, 0]),
        ([1, 1, 1], [0, 0, 0]),
    ],
)
def test_candles_pay_the_most_and_cost_the_fewest(candles, expected):
    assert scoring.candle_points(candles) == expected


def test_the_count_is_explained_line_by_line():
    baskets = [cards("BOOT BOOT BOOT CUP HNY PCH3 APL1 FL2", GOODS), cards("FL3", GOODS)]
    assert scoring.explained(baskets, 0) == [
        ("3 Boots: 1 pair", 5),
        ("1 Teacup: no set of three", 0),
        ("Peach 3×3, Apple 1", 10),
        ("2 blooms: second", 3),
    ]


def test_a_pick_is_secret_and_can_be_changed_until_the_last_is_in():
    game = position("market-draft", 2, hands=["BOOT CUP SPC", "FL1 FL2 FL3"])
    play(game, "pick BOOT", "pick CUP", seat=0)
    rival = game.view(1)
    assert rival.answers == (None, None) and rival.hands[0] == [BACK] * 3
    assert "ready" in rival.standing(0) and "ready" not in rival.standing(1)
    play(game, "pick FL3", seat=1)
    assert [codes(basket) for basket in game.baskets] == ["CUP", "FL3"]


@pytest.mark.parametrize(("passing", "gets"), [("left", 1), ("alternate", 2)])
def test_hands_go_left_unless_the_second_round_alternates(passing, gets):
    hands = ["BOOT BOOT BOOT", "CUP CUP CUP", "SPC SPC SPC"]
    game = position("market-draft", 3, hands=hands, round=2, options={"passing": passing})
    pick_round(game)
    assert codes(game.hands[gets]) == "BOOT BOOT"


@pytest.mark.parametrize(("order", "expected"), [("HNY PCH3", 9), ("PCH3 HNY", 3)])
def test_a_tote_takes_two_in_order_and_is_passed_on(order, expected):
    game = position("market-draft", 2, hands=["HNY PCH3 BOOT", "CUP CUP CUP"], baskets=["TOTE"])
    play(game, f"pick {order}", "pick CUP")
    settle(game)
    assert points(codes(game.baskets[0])) == expected and codes(game.hands[1]) == "BOOT TOTE"


def test_a_tote_may_take_a_tote_and_one_still_goes_on():
    game = position("market-draft", 2, hands=["TOTE SPC BOOT", "CUP CUP CUP"], baskets=["TOTE"])
    play(game, "pick TOTE SPC", "pick CUP")
    assert codes(game.baskets[0]) == "TOTE SPC" and codes(game.hands[0]) == "BOOT TOTE"


def test_a_tote_still_in_the_hand_gives_no_double_pick():
    game = position("market-draft", 2, hands=["TOTE SPC BOOT", "CUP CUP CUP"])
    with pytest.raises(Refused, match="Tote in your basket"):
        play(game, "pick TOTE SPC")


def test_the_last_card_picks_itself_and_only_candles_stay():
    game = position("market-draft", 2, hands=["CNDL BOOT", "BOOT HNY"], baskets=["TOTE", "SPC"])
    play(game, "pick CNDL", "pick BOOT")
    settle(game)
    assert game.round == 2 and game.totals == (0, 6) and game.candles() == [1, 0]
    assert not any(game.baskets) and len(game.discard) == 5


def test_candles_break_a_tie():
    shelves = ["CNDL " * count for count in (2, 3, 4)]
    game = position(
        "market-draft", 3, hands=["HNY HNY"] * 3, shelves=shelves, totals=(47, 41, 32), round=3
    )
    pick_round(game)
    assert game.totals == (41, 41, 38) and game.winners == (1,)
    assert "on Candles" in game.result.template


def test_without_score_hints_no_running_count_is_shown():
    def standing(hints):
        zones = {"hands": ["CUP", "CUP"], "baskets": ["BOOT BOOT"]}
        return position("market-draft", 2, options={"score_hints": hints}, **zones).standing(0)

    assert "5 this round" in standing(True) and "5" not in standing(False)


def test_five_players_finish_three_rounds_on_one_shuffle():
    game = dealt("market-draft", 5)
    while not game.over:
        pick_round(game)
    assert (game.round, game.shuffles, len(game.stock)) == (3, 1, 3)


def test_a_seat_remembers_a_hand_that_it_passed_two_places_on():
    entry = Catalog().find("market-draft")
    table = Controller.deal(entry, new_setup(entry, seat_players(["easy"] * 4), seed=3))
    for _ in range(2):
        for seat in range(4):
            table.submit(seat, table.legal(seat)[0])
        table.time_up()
    imagined = table.sight(0).imagine(Random(0))
    assert Counter(imagined.hands[2]) == Counter(table.game.hands[2])


def test_a_digit_picks_that_card_of_the_numbered_hand():
    display = TableDisplay(Catalog().find("market-draft"))
    game = position("market-draft", 2, hands=["CNDL SPC BOOT", "CUP CUP CUP"])
    display.show(game.seen_by(1), Narrator(["Ann", "Ben"], 0), 0, [0])
    screen = display.draw(80, 24)
    lines, places = screen.text().splitlines(), [p for s, p in screen.spots.items() if s.at >= 0]
    beside = [{lines[y][p.x : p.x + 1] for y in (p.y, p.y + p.height - 1)} for p in places]
    assert sorted(key for found in beside for key in found if key.isdecimal()) == ["1", "2", "3"]
    seat, move = display.press("2")
    assert (seat, move.card.name) == (0, "Spice")


def test_every_row_of_the_sheet_adds_up_before_during_and_after_the_count():
    game = dealt("market-draft", 3)
    while not game.over:
        assert all(sum(map(int, row[1:-1])) == row[-1] for row in game.sheet().rows)
        assert game.round > 1 or not any(row[1] for row in game.sheet().rows)
        if game.interlude:
            game.apply(TABLE, game.interlude.move)
        else:
            seat = game.to_act()[0]
            play(game, game.legal(seat)[0], seat=seat)
    rows = game.sheet().rows
    assert tuple(sum(map(int, row[1:-1])) for row in rows) == game.totals
    assert say(game.sheet().notes[0]).startswith(f"Candles held: Ann {game.candles()[0]}, Ben ")
