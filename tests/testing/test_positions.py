import pytest

from cardtable.rules.moves import find
from cardtable.testing import choose, dealt, position, settle
from cardtable.testing.spelling import misspelt_hooks
from tests.tables import advance, catalog, deal

WITH_BOTS = [entry for entry in catalog() if entry.manifest.bots]


@pytest.mark.parametrize("entry", WITH_BOTS, ids=lambda entry: entry.id)
def test_choose_gives_a_legal_move_in_every_game_and_plays_nothing(entry):
    opening = dealt(entry.folder)
    later = advance(deal(entry.id, ",".join("ABCDEFGHI"[: entry.usual_seats()])), 9, "random").game
    for game in (opening, later):
        settle(game)
        before = game.position()
        for seat in game.to_act()[:1]:
            move = choose(game, seat, "medium")
            assert game.realtime() if move is None else find(move, game.legal(seat))
        assert game.position() == before


def test_choose_cannot_see_the_other_hand_or_the_stock():
    choices = [
        [
            choose(
                position("crazy-eights", 2, hands=["5H 9C 8S", other], discard="5C"), 0, seed=seed
            )
            for seed in range(3)
        ]
        for other in ("2H 3H", "KC 4C")
    ]
    assert choices[0] == choices[1]


@pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)
def test_no_built_in_game_seems_to_misspell_a_hook(entry):
    assert list(misspelt_hooks(entry)) == []
