import pytest

from cardtable.errors import Problem
from cardtable.host.limits import Limits
from cardtable.host.room.card_room import DAY, Room
from tests.host.in_memory import (
    come,
    pair,
)


@pytest.fixture
def limits():
    return Limits(tables_per_address=2)


async def test_an_unfinished_table_that_is_put_away_goes_to_its_peoples_saves(room):
    ann, bob, table = pair(room)
    for visit in (ann, bob):
        visit.end(on_purpose=False)
    room.sweep()
    assert room.tables and not bob.profile.saves.unfinished()
    table.booking.used -= room.limits.keep_days * DAY + 1
    room.sweep()
    assert not room.tables and not list(room.table_files.folder.iterdir())
    assert [setup.game for _, setup in bob.profile.saves.unfinished()] == ["duel"]


async def test_an_address_at_its_limit_of_tables_reuses_only_one_that_was_given_up(room):
    ann, bob, first = pair(room)
    come(room, "cat", "play duel")
    ann.get_up()
    bob.end(on_purpose=False)
    with pytest.raises(Problem, match="already has its 2 tables"):
        come(room, "dan", "play duel")
    come(room, "bob", "").get_up()
    come(room, "dan", "play duel")
    assert first not in room.tables.values()


async def test_a_damaged_table_does_not_keep_the_others_from_being_restored(room):
    _, _, table = pair(room)
    (room.table_files.folder / "BBBBB.json").write_text("{")
    again = Room(room.folder, room.catalog, room.limits, room.workers)
    again.restore()
    assert list(again.tables) == [table.booking.code]
