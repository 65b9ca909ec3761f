from dataclasses import replace

import pytest

from cardtable.play.narration import Narrator
from cardtable.testing import position
from cardtable.ui.draw.cards import HUGE, LARGE, SMALL, Shape
from cardtable.ui.draw.picture import Spot
from cardtable.ui.table.layout import load_layout
from cardtable.ui.table.piles import lay_out
from cardtable.ui.table.scene import Pointing, Scene
from tests.tables import catalog

HAND = "2C 5D 9H KS"
GAME = position("kings-corner", hands=[HAND, "3C"])
ZONE = GAME.hands[0]
SPOTS = [Spot(ZONE.name, at) for at in range(4)]
LAYOUT = load_layout(catalog().find("kings-corner").folder)
SCENE = Scene(GAME, LAYOUT, 0, Narrator(["Ann", "Ben"], 0))


def hand(size=SMALL, room=80, lift=1, **pointing):
    scene = replace(SCENE, shape=Shape(size), room=room, pointing=Pointing(**pointing))
    return lay_out(scene, ZONE, [range(4)], scene.shape.width + 1, lift=lift)


def signs(picture):
    return "".join(char for char in picture.text() if char in "▲◀▶✓•*+")


@pytest.mark.parametrize("size", [SMALL, LARGE, HUGE])
def test_the_cursor_lifts_its_card_and_points_from_beneath(size):
    picture = hand(size, cursor=SPOTS[1])
    rows, place = picture.text().splitlines(), picture.spots[SPOTS[1]]
    assert [label in rows[0] for label in ("2♣", "5♦", "9♥")] == [False, True, False]
    assert rows[-1][place.x : place.x + place.width].strip() == "▲"


@pytest.mark.parametrize("room", [80, 16])
def test_lifting_a_card_moves_no_place_that_can_be_clicked(room):
    assert hand(room=room, cursor=SPOTS[1], picked=SPOTS[2:]).spots == hand(room=room).spots


def test_when_every_card_can_be_played_none_is_marked():
    assert signs(hand(offered=SPOTS)) == ""
    assert signs(hand(offered=SPOTS[1:], picked=SPOTS[:1])) == "✓"


def test_otherwise_a_dot_lies_above_each_card_that_can_be_played():
    picture = hand(offered=SPOTS[::2])
    top = picture.text().splitlines()[0]
    assert [picture.spot_at(x, 0) for x, char in enumerate(top) if char == "•"] == SPOTS[::2]


def test_a_new_playable_card_under_the_cursor_has_only_the_pointer():
    assert signs(hand(cursor=SPOTS[0], offered=SPOTS[:1], fresh=SPOTS[:1])) == "▲"


def test_overlapped_cards_on_offer_get_a_row_for_their_signs():
    assert hand(room=16, lift=0).height == 3
    assert signs(hand(room=16, lift=0, cursor=SPOTS[0], offered=SPOTS[:2])) == "•▲"
