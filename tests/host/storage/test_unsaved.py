"""A disk that refuses writes."""

from cardtable.host.storage import unsaved
from tests.host.in_memory import (
    come,
    copies,
    disk_full,
    leave,
    pair,
    play,
    played,
    restart,
)

SAVED = "Your game is saved; connect again to go on."
NOT_SAVED = "Your latest moves could not be saved, and may be lost: no space left on device."


async def test_failing_and_recovering_are_each_logged_once_and_the_goodbye_is_true(room, events):
    ann, _, table = pair(room)
    eve = come(room, "eve", f"watch {table.booking.code}")
    with disk_full():
        play(table.live, 3)
        assert (ann.save_status(), eve.save_status()) == (NOT_SAVED, "")
    assert events() == [("unsaved", "table")]
    assert ann.save_status() == SAVED
    assert events() == [("saved", "table")]
    assert played(come(restart(room), "bob")) == 3


async def test_nothing_is_said_of_a_game_to_someone_who_has_none(room):
    own = come(room, "cat", "play duel --seats me,easy")
    assert own.save_status() == SAVED
    own.own_game.close()
    ann, _, table = pair(room)
    play(table.live, 4)
    idle = [own, ann, come(room, "dan"), come(room, "eve", "play duel")]
    assert [visit.save_status() for visit in idle] == [""] * 4


async def test_a_table_dealt_and_left_on_a_full_disk_waits_in_memory(room, events):
    with disk_full():
        ann, bob, table = pair(room)
        play(table.live, 2)
        leave(ann, bob)
        bob = come(room, "bob")
        play(table.live, 1)
        leave(bob)
    room.retry_saves()
    assert sorted(events()) == [(e, w) for e in ("saved", "unsaved") for w in ("booking", "table")]
    assert not room.unsaved.games
    assert played(come(restart(room), "ann")) == 3


async def test_so_does_a_game_of_ones_own(room, events):
    ann = come(room, "ann", "play duel --seats me,easy")
    first, path = ann.own_game, ann.own_game.controller.journal.path
    with disk_full():
        play(first, 1)
        first.close()
        assert ann.save_status() == NOT_SAVED
        again = come(room, "ann")
        again.run_own(again.profile.saves.resume(path))
        leave(ann)
        play(again.own_game, 1)
    leave(again)
    assert events() == [("unsaved", "own game"), ("saved", "own game")]
    assert copies(again) == [2]


async def test_moves_that_are_never_written_are_logged_as_lost(room, events, monkeypatch):
    monkeypatch.setattr(unsaved, "MOST_HELD", 1)
    with disk_full():
        for name in ("ann", "bob"):
            leave(come(room, name, "play duel --seats me,easy"))
        assert events().count(("lost", "own game")) == 1
        assert room.close() == 1
    assert events() == [("lost", "own game")]
