"""The shape that the poker games keep."""

import pytest

from cardtable.catalog import Catalog
from cardtable.rules import Game
from cardtable.testing import dealt


@pytest.mark.parametrize("name", ["holdem", "five-card-draw", "back-room"])
def test_a_poker_game_is_at_most_three_classes_deep(name):
    assert Catalog().find(name).rules.__mro__.index(Game) <= 3


@pytest.mark.parametrize(
    ("name", "own"),
    [
        ("holdem", {"board", "burned"}),
        ("five-card-draw", {"discards"}),
        ("back-room", {"board", "burned", "discards"}),
    ],
)
def test_a_poker_game_has_only_the_zones_of_what_it_plays(name, own):
    families = {zone.place.family for zone in dealt(name).zones.values()}
    assert families == {"stock", "hands", *own}
