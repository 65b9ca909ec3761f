from cardtable.play.controller import Controller
from cardtable.play.evening import Evening, EveningGame
from cardtable.play.setup import new_setup, seat_players
from cardtable.ui.display.evening_score import score_within
from cardtable.ui.display.viewer import Viewer
from tests.tables import advance, catalog

LONG = [f"{letter}ristopher Robinson" for letter in "ABCDEFGHIJ"]


def evening_of(people, *winners):
    game = {"game": "war", "ended": 0, "people": people}
    return Evening(games=[EveningGame(deal=name, winners=[name], **game) for name in winners])


def test_a_score_that_fits_is_whole():
    assert score_within(evening_of(["Ellie", "Mum"], "Mum", "Ellie", "Mum"), 60) == "Mum 2, Ellie 1"


def test_a_long_score_keeps_its_leaders():
    score = score_within(evening_of(LONG, LONG[9]), 40)
    assert score == "Jristophe… 1, Aristophe… 0 and 8 more"


def test_the_final_sheet_holds_the_evening_at_the_largest_table():
    entry = catalog().find("holdem")
    names = LONG[: entry.manifest.max_seats]
    setup = new_setup(entry, seat_players(names), seed=1)
    viewer = Viewer(advance(Controller.deal(entry, setup), level="random"), setup.people)
    viewer.evening = evening_of(LONG, LONG[9])
    viewer.update()
    shown = viewer.draw(80, 24).text()
    assert "This evening: Jristophe… 1" in shown and "g Another game" in shown
    assert not viewer.display.cut_off
