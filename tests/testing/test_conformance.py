import pytest

from cardtable.catalog import Catalog
from cardtable.testing import check_table, tables

CATALOG = Catalog()
TABLES = [(entry.id, *table) for entry in CATALOG for table in tables(entry)]


@pytest.mark.parametrize(("game", "preset", "seats"), TABLES)
def test_every_table_of_every_game_conforms(game, preset, seats):
    check_table(CATALOG.entries[game], preset, seats, seed=seats + len(preset))
