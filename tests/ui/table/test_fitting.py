"""A table that fills up keeps the size of its cards, and its seats keep their places."""

import pytest

from cardtable.ui.draw.picture import Spot
from tests.benchmarks.card_sizes import histories
from tests.tables import catalog
from tests.ui.table.test_round_table import seated


@pytest.mark.parametrize(
    ("game", "seats", "window", "steps"),
    [
        ("five-card-draw", 4, (120, 35), 10),
        ("intrigue", 4, (120, 35), 28),
        ("intrigue", 4, (80, 24), 13),
        ("sergeant-major", 3, (100, 30), 8),
        ("go-fish", 2, (80, 24), 27),
        ("cribbage", 4, (120, 35), 10),
        ("cribbage", 4, (138, 52), 12),
    ],
)
def test_sizes_and_seats_hold_as_a_game_goes_on(game, seats, window, steps):
    history = histories(catalog().find(game), seats, 1, steps, [window])[window]
    assert (len(history.sizes), history.moved, history.cut_off) == (1, [], [])


def test_sizes_hold_when_five_hands_are_shown():
    history = histories(catalog().find("three-thirteen"), 6, 1, 16, [(120, 35)])[120, 35]
    assert (len(history.sizes), history.cut_off) == (1, [])


@pytest.mark.parametrize("window", [(80, 24), (120, 35), (200, 55)])
@pytest.mark.parametrize(("game", "cards"), [("crazy-eights", 40), ("short-fuse", 16)])
def test_a_hand_too_long_for_one_row_overlaps_and_every_card_can_be_clicked(game, cards, window):
    viewer = seated(game, 2)
    before, fitting = viewer.draw(*window), viewer.display.composition.fitting
    sizes, state = fitting.sizes, viewer.controller.game
    state.deal(state.stock, state.hands[0], cards - len(state.hands[0]))
    viewer.update()
    after = viewer.draw(*window)
    assert fitting.sizes == sizes and not viewer.display.cut_off
    assert all(after.spots[Spot(seat)] == before.spots[Spot(seat)] for seat in ("seat.0", "seat.1"))
    for spot in (Spot("hands.0", at) for at in range(cards)):
        assert after.spot_at(*after.spots[spot][:2]) == spot
