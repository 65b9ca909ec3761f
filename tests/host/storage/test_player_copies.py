import pytest

from cardtable.host.room.card_room import DAY
from tests.host.in_memory import (
    copies,
    disk_full,
    leave,
    pair,
    play,
    restart,
)


async def test_an_unfinished_table_stays_until_everyone_can_have_a_copy(room, events):
    ann, bob, table = pair(room)
    play(table.live, 1)
    leave(ann, bob)
    table.booking.used -= room.limits.keep_days * DAY + 1
    with disk_full(only=bob.person.id):
        room.sweep()
        room.sweep()
    assert room.tables and room.table_files.journal_of(table.booking).exists()
    assert copies(ann) == []  # a copy would show her every card of a game that can go on
    room.sweep()
    assert (copies(ann), copies(bob), room.tables) == ([1], [1], {})
    assert events() == [("unsaved", "copy"), ("saved", "copy")]


@pytest.mark.parametrize("then", ["get up", "rematch"])
async def test_a_finished_game_outlasts_its_table_and_the_host_until_it_is_copied(room, then):
    ann, bob, table = pair(room)
    with disk_full(only=bob.person.id):
        play(table.live, 4)
        for visit in (ann, bob):
            visit.get_up() if then == "get up" else table.votes.propose(visit, "rematch")
        again = restart(room)
    assert (copies(ann), copies(bob)) == ([4], [])
    again.sweep()
    assert (copies(ann), copies(bob)) == ([4], [4])


async def test_nobody_is_given_a_copy_that_lacks_the_last_moves(room):
    ann, bob, table = pair(room)
    with disk_full():
        play(table.live, 4)
        leave(ann, bob)
    room.retry_saves()
    room.sweep()
    assert (copies(ann), copies(bob)) == ([4], [4])


async def test_a_copy_does_not_say_who_else_played_or_at_which_table(room):
    ann, bob, table = pair(room)
    play(table.live, 4)
    (copy,) = ann.profile.saves.newest_first()
    assert bob.person.id not in copy.read_text() and table.booking.code not in copy.read_text()
