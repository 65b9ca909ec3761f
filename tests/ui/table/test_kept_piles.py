"""A pile that is kept from one drawing to the next looks as it would if drawn afresh."""

import random

import pytest

from cardtable.catalog import Catalog
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.simulation import level_chooser, play_out
from cardtable.testing.positions import NAMES
from cardtable.ui.display.viewer import Viewer

POSITIONS, MOST_STEPS = 6, 400
KEYS = ("right", "left", "up", "enter", "escape")


def twice_over(entry, positions, window):
    """Two viewers' screens through a whole game. The second forgets its piles each time."""
    seats = entry.usual_seats()
    played = Controller.deal(entry, new_setup(entry, seat_players(NAMES[:seats]), seed=1))
    play_out(played, [level_chooser("random", 0.02)] * played.game.seats, MOST_STEPS)
    shown, rng = played.fork(0), random.Random(1)
    keeping, forgetting = Viewer(shown, [0]), Viewer(shown, [0])

    def both(act):
        forgetting.display.composition._piles.clear()
        for viewer in (keeping, forgetting):
            act(viewer)
        return [viewer.draw(*window) for viewer in (keeping, forgetting)]

    for step in played.steps[1:]:
        shown.follow(step)
        if rng.random() * len(played.steps) < positions:
            yield both(Viewer.update)
            for key in rng.choices(KEYS, k=2 * keeping.display.can_move):
                yield both(lambda viewer, key=key: viewer.display.press(key))


@pytest.mark.parametrize("entry", list(Catalog()), ids=lambda entry: entry.id)
def test_kept_and_fresh_piles_agree(entry):
    screens = list(twice_over(entry, POSITIONS, (80, 24)))
    assert screens
    for kept, fresh in screens:
        assert kept.strokes == fresh.strokes and kept.spots == fresh.spots
