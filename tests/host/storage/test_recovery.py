"""Tables whose bookings are damaged, missing or behind their journals."""

import json

import pytest

from cardtable.host.room.shared_table import REBUILT
from cardtable.play.save_format import journal
from tests.host.in_memory import (
    come,
    disk_full,
    leave,
    pair,
    play,
    played,
    restart,
)


def as_first_released(room, table):
    """That version's journals do not say whose they are."""
    path = room.table_files.journal_of(table.booking)
    header, _, steps = path.read_bytes().partition(b"\n")
    header = json.loads(header) | {"tags": {}}
    del header["sum"]
    path.write_bytes(journal.seal(header) + steps)


def stopped_table(room, *names, moves=2):
    *people, table = pair(room, *names)
    play(table.live, moves)
    leave(*people)
    return table, room.table_files.path_of(table.booking)


@pytest.mark.parametrize("rematch", [False, True])
async def test_a_deal_that_never_reached_the_booking_is_found_by_its_journal(room, rematch):
    ann = come(room, "ann", "play duel")
    table = ann.table
    if rematch:
        bob = come(room, "bob", f"join {table.booking.code}")
    with disk_full(only=table.booking.code):
        if rematch:
            play(table.live, 4)
            table.votes.propose(ann, "rematch")
            table.votes.propose(bob, "rematch")
        else:
            come(room, "bob", f"join {table.booking.code}")
        play(table.live, 1)
        again = restart(room)
    again.sweep()
    assert list(again.tables) == [table.booking.code]
    assert played(come(again, "bob")) == 1


@pytest.mark.parametrize(
    "damage", [b'{"version":1,"game":"du', b"", b"\0" * 99, b"\xff[", b"[]", None]
)
async def test_a_table_is_rebuilt_from_its_journal_and_its_players_are_told(room, damage, caplog):
    table, path = stopped_table(room)
    path.unlink() if damage is None else path.write_bytes(damage)
    again = restart(room)
    assert "table_rebuilt" in caplog.messages
    assert [each.read_bytes() for each in path.parent.glob("*.aside")] == [damage] * (
        damage is not None
    )
    ann, bob = come(again, "ann"), come(again, "bob")
    assert (ann.table.booking.code, played(ann)) == (table.booking.code, 2)
    assert [(each.seat, each.notice) for each in (ann, bob)] == [(0, REBUILT), (1, REBUILT)]
    assert come(restart(again), "ann").notice == ""


async def test_an_older_table_comes_back_wherever_its_booking_is_cut(room):
    table, path = stopped_table(room)
    as_first_released(room, table)
    whole, code = path.read_bytes(), table.booking.code
    for length in range(0, len(whole), 7):
        path.write_bytes(whole[:length])
        room = restart(room)
        for seat, name in enumerate(("ann", "bob")):
            id_is_whole = f'{table.booking.chairs[seat].person}"'.encode() in whole[:length]
            visit = come(room, name, "" if id_is_whole else f"join {code}")
            assert (visit.seat, played(visit), visit.notice) == (seat, 2, REBUILT)
        leave(*room.visits)


async def test_a_seat_that_lost_its_person_is_not_open_to_strangers(room):
    table, path = stopped_table(room)
    as_first_released(room, table)
    path.write_text(path.read_text().partition('"left"')[0])
    again, join = restart(room), f"join {table.booking.code}"
    assert come(again, "eve", join).seat is None
    assert come(again, "ann", join, key="impostor").seat is None


async def test_older_tables_damaged_together_are_not_mixed_up(room):
    tables = [stopped_table(room, *names) for names in (("ann", "bob"), ("cat", "dan"), ("e", "f"))]
    for table, path in tables:
        as_first_released(room, table)
        path.write_text("" if "cat" not in path.read_text() else path.read_text()[:150])
    again = restart(room)
    assert sorted(t.booking.save for t in again.tables.values()) == sorted(
        table.booking.save for table, _ in tables
    )
    assert [table.booking.code in again.tables for table, _ in tables] == [False, True, False]
    assert come(again, "cat").table.booking.save == tables[1][0].booking.save


async def test_a_game_that_nobody_claims_is_set_aside_and_not_deleted(room):
    table, path = stopped_table(room)
    as_first_released(room, table)
    path.unlink()
    again = restart(room)
    (rebuilt,) = again.tables.values()
    assert again.put_away(rebuilt)
    assert [each.name for each in path.parent.iterdir()] == [f"{table.booking.save}.jsonl.aside"]


async def test_a_table_cut_short_before_its_deal_keeps_its_seats(room):
    ann = come(room, "ann", "play duel")
    path = room.table_files.path_of(ann.table.booking)
    leave(ann)
    path.write_bytes(path.read_bytes()[:-20])
    assert come(restart(room), "ann").table.booking.code == path.stem


@pytest.mark.parametrize("change", [{"version": 3}, {"game": "gone"}])
async def test_a_whole_booking_that_this_host_cannot_use_is_left_alone(room, change):
    _, path = stopped_table(room)
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    before = {each: each.read_bytes() for each in path.parent.iterdir()}
    assert not restart(room).tables
    assert {each: each.read_bytes() for each in path.parent.iterdir()} == before
