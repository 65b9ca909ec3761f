"""Nothing is said twice on one screen, and the side panel's score says more than a plate."""

import pytest

from cardtable.rules import Move
from cardtable.ui.display.news import beyond_plates
from cardtable.ui.display.round_scores import RoundScores
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.picture import Spot
from tests.benchmarks.repeats import repeats_on, screens
from tests.tables import advance, catalog, deal

TALKATIVE = ["war", "hidden-crown", "thirteen", "holdem", "three-thirteen", "crazy-eights"]
TALKATIVE += ["kings-cup", "quick-words", "slapjack", "old-maid"]


def viewing(controller):
    viewer = Viewer(controller, [0])
    viewer.update()
    return viewer


def until(controller, wanted):
    while not wanted(controller.game):
        advance(controller, controller.step + 1)
    return controller


@pytest.mark.parametrize("game", TALKATIVE)
def test_no_part_of_the_screen_repeats_another(game):
    for viewer in screens(catalog().find(game), seed=1, steps=10, most=10):
        assert repeats_on(viewer, (80, 24), least=3) == []


@pytest.mark.parametrize(
    ("news", "left"),
    [
        ("You play 2♠./Ben plays 3♠./Cy plays 4♠.", ""),
        ("You play 2♠./Ben draws./Ben plays 3♠./Cy plays 4♠.", "Ben draws."),
        ("Ben passes./Cy plays 4♠./Ben plays 3♠./The stock is empty.", "The stock is empty."),
        ("Ben plays 3♠./Cy plays 4♠ and names clubs.", "Cy plays 4♠ and names clubs."),
        ("You play 2♠.", "You play 2♠."),
    ],
)
def test_the_news_is_what_the_plates_leave_untold(news, left):
    scene = viewing(deal("crazy-eights", "Ann,Ben,Cy")).display.scene
    kept = beyond_plates(news.split("/")[::-1], scene, {0: "", 1: "plays 3♠", 2: "plays 4♠"})
    assert "/".join(kept[::-1]) == left


def test_the_panel_gives_each_hand_of_a_resumed_game_as_its_ledger_has_it():
    table = until(deal("gin-rummy"), lambda game: len(game.ledger) == 2 and not game.interlude)
    scores = RoundScores(table, 1).of(table.view(0))
    hands = [
        {seat: points * (seat == won) for seat in (0, 1)} for won, _, points in table.game.ledger
    ]
    assert scores.rounds == hands and scores.totals == dict(enumerate(table.game.totals))
    panel = [line[88:].split() for line in viewing(table).draw(120, 35).text().splitlines()]
    own = [f"+{hand[0]}" if hand[0] else "·" for hand in hands]
    assert ["Ann", *own, str(table.game.totals[0])] in panel


def test_a_finished_hand_of_poker_moves_chips_and_makes_none():
    table = until(deal("holdem", "Ann,easy,easy"), lambda game: game.hand_number == 4)
    scores = RoundScores(table, 1).of(table.view(0))
    assert scores.rounds and all(sum(hand.values()) == 0 for hand in scores.rounds)
    assert sum(scores.now.values()) == -15  # the blinds


def test_the_last_hands_of_blackjack_lie_on_the_table_until_the_next_deal():
    def faces():
        picture = viewing(table).draw(80, 24)
        return {spot for spot in picture.spots if spot.at >= 0 and spot.name.startswith("h")}

    table = until(deal("blackjack", "Ann"), lambda game: len(game.bets[0]) > 1)
    until(table, lambda game: game.interlude and game.interlude.kind == "hold")
    settled = faces()
    until(table, lambda game: game.phase == "bet")
    assert Spot("hands.0.1", 0) in settled and not table.game.house and faces() == settled
    assert table.submit(0, Move("bet", value=10))
    assert len(faces()) == 4
