import pytest

from cardtable.catalog import Catalog
from cardtable.testing import check_table, tables

CATALOG = Catalog()


def every_table():
    """Each game's first preset is always checked. The others are among the slow tests."""
    for entry in CATALOG:
        for preset, seats in tables(entry):
            marks = () if preset == entry.preset() else pytest.mark.slow
            yield pytest.param(entry.id, preset, seats, marks=marks)


@pytest.mark.parametrize(("game", "preset", "seats"), list(every_table()))
def test_every_table_of_every_game_conforms(game, preset, seats):
    check_table(CATALOG.entries[game], preset, seats, seed=seats + len(preset))
