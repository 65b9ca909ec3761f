"""Seats round a table: their order, plates, bets and button, and the layout key."""

from itertools import combinations, pairwise
from math import atan2, tau

import pytest

from cardtable.catalog import Catalog
from cardtable.play.controller import Controller
from cardtable.play.narration import Narrator
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.steps import Step
from cardtable.rules import Move, words
from cardtable.rules.events import Said, Shuffled
from cardtable.rules.zones import EVERYONE
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.picture import Spot
from cardtable.ui.plain.describe import describe_table
from cardtable.ui.table.layout import Layout
from cardtable.ui.table.seating import overlap
from cardtable.ui.text.last_actions import last_actions
from cardtable.ui.text.past_tense import in_the_past

NAMES = ["Ann", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo"]


def seated(game, seats, viewer=0):
    entry = Catalog().find(game)
    controller = Controller.deal(entry, new_setup(entry, seat_players(NAMES[:seats]), seed=1))
    looking = Viewer(controller, [viewer])
    looking.update()
    return looking


def text_at(screen, name):
    x, y, width, height = screen.spots[Spot(name)]
    return " ".join(line[x : x + width] for line in screen.text().splitlines()[y : y + height])


@pytest.mark.parametrize("size", [(80, 24), (120, 35), (200, 55)])
@pytest.mark.parametrize(
    ("game", "seats"), [*(("holdem", n) for n in range(2, 10)), ("kings-cup", 10)]
)
def test_the_viewer_sits_at_the_bottom_and_the_rest_follow_clockwise(game, seats, size):
    viewer = seated(game, seats, viewer=1)
    screen = viewer.draw(*size)
    plates = [screen.spots[Spot(f"seat.{(1 + n) % seats}")] for n in range(seats)]
    x, y = plates[0].x, (plates[0].y + min(plate.y for plate in plates)) / 2
    turned = [atan2(x - plate.x, plate.y - y) % tau for plate in plates]
    assert not viewer.display.cut_off
    assert plates[0].y == max(plate.y for plate in plates)
    assert all(earlier < later for earlier, later in pairwise(turned))
    assert not any(overlap(*pair) for pair in combinations(plates, 2))


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        *(("kings-corner", seats) for seats in (3, 4, 6)),
        *(("trash", seats) for seats in (3, 4)),
        *(("cribbage", 4), ("go-fish", 6), ("market-draft", 5), ("memory", 6), ("war", 4)),
    ],
)
def test_seats_at_the_sides_of_a_grid_go_clockwise_too(game, seats):
    screen = seated(game, seats, viewer=1).draw(80, 24)
    places = [screen.spots[Spot(f"seat.{(1 + n) % seats}")] for n in range(seats)]
    centres = [(x + width / 2, y + height / 2) for x, y, width, height in places]
    waist = (centres[0][1] + min(y for _, y in centres)) / 2
    angles = [atan2(40 - x, y - waist) for x, y in centres]
    turned = [(angle - angles[0]) % tau for angle in angles]
    assert all(earlier < later for earlier, later in pairwise(turned))


def test_a_side_needs_seats():
    with pytest.raises(ValueError, match=r"stock\.side: expected seats"):
        Layout.model_validate({"grid": "stock", "areas": {"stock": {"side": "left"}}})


def test_a_click_on_your_own_plate_flips_as_a_click_on_your_pile_does():
    viewer = seated("slapjack", 3)
    viewer = seated("slapjack", 3, viewer=(seat := viewer.display.view.up_next()[0]))
    screen = viewer.draw(80, 24)
    x, y, width, height = screen.spots[Spot(f"seat.{seat}")]
    for corner in ((x, y), (x + width - 1, y + height - 1)):
        assert viewer.display.click(screen.spot_at(*corner)) == (seat, Move("flip"))


@pytest.mark.parametrize(
    ("action", "past"),
    [
        ("lead J♠", "led J♠"),
        ("calls", "called"),
        ("passes", "passed"),
        ("pass", "passed"),
        ("raises", "raised"),
        ("flip 4♦", "flipped 4♦"),
        ("big blind", "big blind"),
    ],
)
def test_the_plate_that_says_you_speaks_in_the_past(action, past):
    assert in_the_past(action) == past


def test_a_plate_has_the_name_the_score_and_the_last_action_with_the_bet_in_front():
    viewer = seated("holdem", 6)
    screen, big = viewer.draw(80, 24), viewer.display.view.blinds[1]
    assert text_at(screen, f"seat.{big}").split() == [NAMES[big], "990", "big", "blind"]
    assert text_at(screen, f"bet.{big}").split()[-1] == "10"
    assert "Pot 15" in text_at(screen, "pot")


def test_only_the_seat_on_turn_has_an_arrow():
    viewer = seated("holdem", 6)
    screen = viewer.draw(80, 24)
    marked = [seat for seat in range(6) if "▶" in text_at(screen, f"seat.{seat}")]
    assert marked == [viewer.display.view.turn]


def test_plain_mode_says_who_deals_and_what_lies_in_front_of_each_seat():
    display = seated("holdem", 6).display
    lines = describe_table(display.scene)
    assert f"{NAMES[display.view.button]}: dealer" in lines
    assert f"{NAMES[display.view.blinds[0]]}: small blind, 5 in front" in lines


def step(*events):
    return Step(0, Move("play"), events, {})


def test_the_last_action_is_the_first_clause_that_the_viewer_was_told_since_the_shuffle():
    steps = [
        step(Said(words("@0 pass[es].", 2), EVERYONE)),
        step(Shuffled("stock", ())),
        step(Said(words("@0 play[s] {1} and name[s] hearts.", 0, "8♠"), EVERYONE)),
        step(Said(words("@0 draw[s] the ace.", 1), 0b10), Said(words("@0 draw[s].", 1), ~0b10)),
    ]
    assert last_actions(steps, 0b1, Narrator(NAMES[:3], 0)) == {0: "plays 8♠", 1: "draws"}


@pytest.mark.parametrize(
    ("table", "complaint"),
    [
        ({"grid": "stock", "around": ["rivls"]}, "expected an entry for rivls"),
        ({"grid": "stock", "around": ["stock"]}, "expected stock to have seats"),
        ({"around": ["rivals"]}, "expected a grid for the middle"),
        ({"grid": "stock", "dealer": "dealer"}, "expected around"),
    ],
)
def test_a_table_that_is_declared_wrongly_is_refused_with_the_cause(table, complaint):
    areas = {"table": table, "stock": {}, "rivals": {"seats": "others"}}
    with pytest.raises(ValueError, match=complaint):
        Layout.model_validate({"grid": "table", "areas": areas})
