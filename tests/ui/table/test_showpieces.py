import re
from dataclasses import replace

import pytest

from cardtable.play.narration import Narrator
from cardtable.testing import position
from cardtable.ui.draw.cards import EDGE
from cardtable.ui.draw.picture import Spot
from cardtable.ui.table.fitting import Fitting
from cardtable.ui.table.layout import load_layout
from cardtable.ui.table.scene import Pointing, Scene
from tests.tables import catalog

NAMES = ["Ann", "Ben", "Cy", "Dee", "Eve", "Flo"]
ROOMS = [(80, 19), (88, 29), (128, 39), (158, 47)]
"""What the table has of windows from 80x24 to 200x55."""
WHOLE_RUN = "KC QH JC 10H 9C 8H 7C 6H 5C 4H 3C 2H AC"


def table(name, game, room=ROOMS[0], **more):
    layout, say = load_layout(catalog().find(name).folder), Narrator(NAMES[: game.seats], 0)
    scene = replace(Scene(game.view(0), layout, 0, say, room=room[0]), **more)
    picture, _ = Fitting().draw(scene, room, room[1])
    assert picture.width <= room[0] and picture.height <= room[1]
    return picture


def rows_of(picture, spot):
    x, y, width, height = picture.spots[spot]
    return [line[x : x + width] for line in picture.text().splitlines()[y : y + height]]


@pytest.mark.parametrize("room", ROOMS)
def test_the_piles_have_larger_cards_than_the_hand_in_kings_in_the_corner(room):
    game = position("kings-corner", seats=6, hands=["2C", *[""] * 5], north="9H")
    spots = table("kings-corner", game, room).spots
    pile, held = spots[Spot("north", 0)], spots[Spot("hands.0", 0)]
    assert pile.width > held.width and pile.height >= held.height


@pytest.mark.parametrize("run", ["9H", "9H 8S", "9H 8S 7H", "9H 8S 7H 6S 5H 4S"])
def test_a_run_shows_an_edge_for_each_of_its_cards(run):
    picture = table("kings-corner", position("kings-corner", north=run))
    assert rows_of(picture, Spot("north"))[0].count(EDGE) == len(run.split())


def test_a_finished_corner_is_closed_and_an_empty_one_asks_for_a_king():
    picture = table("kings-corner", position("kings-corner", north_west=WHOLE_RUN))
    closed = "".join(rows_of(picture, Spot("north_west")))
    assert "closed" in closed and "♣" not in closed
    assert "kings" in "".join(rows_of(picture, Spot("north_east")))


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("score", [0, 1, 30, 58, 60, 61, 90, 118, 121])
@pytest.mark.parametrize("seats", [2, 3])
def test_every_front_peg_has_a_name_that_points_at_it_and_covers_no_hole(seats, score, room):
    game = position("cribbage", seats=seats, front=(score,) * seats, back=(0,) * seats)
    picture = table("cribbage", game, room)
    lines = picture.text().splitlines()
    for seat, name in enumerate(NAMES[:seats]):
        x, y, _, _ = picture.spots[Spot(f"peg.{seat}")]
        row = next(number for number, line in enumerate(lines) if name in line)
        arrow = "▼" if row < y else "▲"
        assert lines[row][x] == arrow or (seat > 0 and seats == 3)  # three pegs abreast
        assert "·" not in lines[row]


@pytest.mark.parametrize("room", ROOMS[:2])
def test_a_pegs_name_never_cuts_a_word_on_the_rail(room):
    whole = {*NAMES, "start", "finish", "skunk", "double", *map(str, range(10, 120, 10))}
    for score in (*range(12), 75, 88, 92, 116, 119):
        game = position("cribbage", front=(score, score), back=(0, 0))
        lines = table("cribbage", game, room).text().splitlines()
        rails = [line for line in lines if re.search("[▼▲]", line)]
        assert rails and set(re.findall(r"\w+", " ".join(rails))) <= whole


def test_the_board_is_larger_in_a_larger_window():
    def rows(room):
        lines = table("cribbage", position("cribbage"), room).text().splitlines()
        return next(number for number, line in enumerate(lines) if "finish" in line)

    assert rows(ROOMS[0]) < rows(ROOMS[1]) < rows(ROOMS[3])


def peg(score, **more):
    game = position("cribbage", front=(score, 0), back=(0, 0))
    return table("cribbage", game, **more).spots[Spot("peg.0")]


def test_holes_come_in_fives_out_along_one_street_and_home_along_the_next():
    assert [peg(hole).x - peg(1).x for hole in (2, 5, 6, 11)] == [1, 4, 6, 12]
    assert (peg(61).x, peg(120).x, peg(121).x) == (peg(60).x, peg(1).x, peg(0).x)
    assert peg(1).y == peg(60).y < peg(61).y == peg(121).y


def test_the_skunk_line_lies_between_ninety_and_ninety_one():
    lines = table("cribbage", position("cribbage")).text().splitlines()
    assert peg(91).x < lines[peg(90).y].index("┃") < peg(90).x


def test_a_peg_can_be_drawn_short_of_its_score():
    assert peg(70, pegs_at={0: 55}) == peg(55)


@pytest.mark.parametrize("room", ROOMS)
def test_the_pond_is_mostly_water_and_books_lie_with_their_owners(room):
    game = position("go-fish", seats=2, books=["7C 7D 7H 7S", "KC KD KH KS"], pond="2C 3C")
    picture = table("go-fish", game, room)
    x, y, width, height = picture.spots[Spot("pond")]
    rows = picture.cells(picture.width, picture.height, fine=True)[y : y + height]
    wet = sum(ink.back == "water" for _, inks in rows for ink in inks[x : x + width])
    assert wet > width * height / 2
    assert [rows_of(picture, Spot(f"books.{seat}"))[0].strip() for seat in (0, 1)] == ["7", "K"]


def test_a_player_shows_what_they_last_asked_for():
    game = position("go-fish", seats=3, asks=((1, 0, 4, 1), (1, 0, 7, 0), (2, 1, 13, 2)))
    picture = table("go-fish", game)
    assert "wanted sevens" in "".join(rows_of(picture, Spot("seat.1")))
    assert "got kings" in "".join(rows_of(picture, Spot("seat.2")))


def test_a_columns_key_lies_under_its_last_card_and_not_on_its_face_down_cards():
    game = position("double-solitaire", columns=[["2C 3C 4C KS^"]])
    picture = table("double-solitaire", game, pointing=Pointing(keys={"columns.0.0": "1"}))
    rows = [row.strip() for row in rows_of(picture, Spot("columns.0.0")) if row.strip()]
    assert [set(row) for row in rows[:3]] == [{"░"}] * 3
    assert "K♠" in rows[3] and rows[-1] == "1"


@pytest.mark.parametrize("room", [*ROOMS, (100, 39), (128, 24)])
def test_columns_are_never_tiny_beside_the_foundations(room):
    game = position("double-solitaire", columns=[["KS^"]], foundations=["AH"])
    picture = table("double-solitaire", game, room)
    foundation = picture.spots[Spot("foundations.0", 0)]
    assert picture.spots[Spot("columns.0.0")].width > foundation.width * 2 / 3


def test_your_own_tableau_has_large_cards_at_120_by_35():
    picture = table("double-solitaire", position("double-solitaire", columns=[["KS^"]]), ROOMS[1])
    assert len([row for row in rows_of(picture, Spot("columns.0.0")) if row.strip()]) == 7
