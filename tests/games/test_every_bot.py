"""What must hold for the bots of every game."""

import copy

import pytest

from cardtable.play.bots import decide
from cardtable.play.setup import LEVELS
from tests.tables import advance, catalog, deal

WITH_BOTS = [entry for entry in catalog() if entry.manifest.bots]


def contents(sight):
    zones = {name: list(zone) for name, zone in sight.view.zones.items()}
    remembered = (sight.memory.slots, sight.memory.copies, sight.hidden, sight.moves)
    return copy.deepcopy((zones, sight.view.fields(), remembered))


@pytest.mark.parametrize("entry", WITH_BOTS, ids=lambda entry: entry.id)
def test_thinking_changes_neither_the_sight_nor_the_next_answer(entry):
    """The review asks two bots about one sight, and all bots in a process share their caches."""
    controller = deal(entry.id, ",".join(["Ann", *["easy"] * (entry.usual_seats() - 1)]))
    asked = 0
    for step in range(0, 40, 3):
        for seat in advance(controller, step).game.to_act()[:1]:
            sight = controller.sight(seat)
            before = contents(sight)
            first = [decide(entry, sight, level, step, 0.005) for level in LEVELS]
            assert contents(sight) == before
            assert [decide(entry, sight, level, step, 0.005) for level in LEVELS] == first
            asked += 1
    assert asked
