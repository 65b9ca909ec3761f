"""A disk that refuses writes, and table files that are damaged."""

import contextlib
import errno
import json
import logging
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardtable.catalog import Catalog
from cardtable.host.limits import Limits
from cardtable.host.room.card_room import DAY, Room
from cardtable.host.room.people import Person
from cardtable.host.room.shared_table import REBUILT
from cardtable.host.room.visit import Visit
from cardtable.host.storage import unsaved
from cardtable.play.live import think_in_thread
from cardtable.play.save_format import journal
from cardtable.ui.draw.palette import Terminal
from tests.host.rig import GAMES

SAVED = "Your game is saved; connect again to go on."
NOT_SAVED = "Your latest moves could not be saved, and may be lost: no space left on device."


@pytest.fixture
def room(home):
    shutil.copytree(GAMES, home.games)
    workers = SimpleNamespace(think=think_in_thread)
    return Room(home.data / "host", Catalog(home), Limits(), workers)


@pytest.fixture
def events(caplog):
    """What was logged about saving since the last look."""
    caplog.set_level(logging.INFO, "cardtable.host")

    def look():
        about = [each for each in caplog.records if "what" in getattr(each, "facts", ())]
        caplog.clear()
        return [(each.msg, each.facts["what"]) for each in about]

    return look


@contextlib.contextmanager
def disk_full(only=""):
    """With `only`, just for the whole files that have it in their paths."""
    write_text = Path.write_text

    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def write_some(path, *text, **how):
        return refuse() if only in str(path) else write_text(path, *text, **how)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "write_text", write_some)
        if not only:
            patch.setattr(os, "write", refuse)
        yield


def come(room, name, command="", key=None):
    line = SimpleNamespace(address="here", lag=0.0, write=len)
    visit = Visit(room, line, Person.with_key((key or name).encode()), name, Terminal())
    room.visits.add(visit)
    if own := command.follow(command.parse(command), visit):
        visit.run_own(own)
    return visit


def pair(room, first="ann", second="bob"):
    one = come(room, first, "play duel")
    return one, come(room, second, f"join {one.table.booking.code}"), one.table


def play(live, count):
    for _ in range(count):
        controller = live.controller
        (seat,) = controller.game.to_act()
        live.submit(seat, controller.legal(seat)[0], controller.game.step)


def played(visit):
    return len(visit.live.controller.game.discard)


def leave(*visits):
    for visit in visits:
        visit.end(on_purpose=False)


def restart(room):
    leave(*room.visits)
    room.close()
    again = Room(room.folder, room.catalog, room.limits, room.workers)
    again.restore()
    return again


def copies(visit):
    saves = visit.profile.saves
    return [len(saves.read(path).game.discard) for path in saves.newest_first()]


# A full disk


async def test_failing_and_recovering_are_each_logged_once_and_the_goodbye_is_true(room, events):
    ann, _, table = pair(room)
    eve = come(room, "eve", f"watch {table.booking.code}")
    with disk_full():
        play(table.live, 3)
        assert (ann.word_on_saving(), eve.word_on_saving()) == (NOT_SAVED, "")
    assert events() == [("unsaved", "table")]
    assert ann.word_on_saving() == SAVED
    assert events() == [("saved", "table")]
    assert played(come(restart(room), "bob")) == 3


async def test_nothing_is_said_of_a_game_to_someone_who_has_none(room):
    own = come(room, "cat", "play duel --seats me,easy")
    assert own.word_on_saving() == SAVED
    own.own_game.close()
    ann, _, table = pair(room)
    play(table.live, 4)
    idle = [own, ann, come(room, "dan"), come(room, "eve", "play duel")]
    assert [visit.word_on_saving() for visit in idle] == [""] * 4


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
    assert not room.unsaved.journals
    assert played(come(restart(room), "ann")) == 3


async def test_so_does_a_game_of_ones_own(room, events):
    ann = come(room, "ann", "play duel --seats me,easy")
    first, path = ann.own_game, ann.own_game.controller.journal.path
    with disk_full():
        play(first, 1)
        first.close()
        assert ann.word_on_saving() == NOT_SAVED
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


async def test_an_unfinished_table_stays_until_everyone_can_have_a_copy(room, events):
    ann, bob, table = pair(room)
    play(table.live, 1)
    leave(ann, bob)
    table.booking.used -= room.limits.keep_days * DAY + 1
    with disk_full(only=bob.person.id):
        room.sweep()
        room.sweep()
    assert room.tables and room.shelf.journal_of(table.booking).exists()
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


# A damaged booking


def as_first_released(room, table):
    """That version's journals do not say whose they are."""
    path = room.shelf.journal_of(table.booking)
    header, _, steps = path.read_bytes().partition(b"\n")
    header = json.loads(header) | {"tags": {}}
    del header["sum"]
    path.write_bytes(journal.seal(header) + steps)


def stopped_table(room, *names, moves=2):
    *people, table = pair(room, *names)
    play(table.live, moves)
    leave(*people)
    return table, room.shelf.path_of(table.booking)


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
    assert again.clear(rebuilt)
    assert [each.name for each in path.parent.iterdir()] == [f"{table.booking.save}.jsonl.aside"]


async def test_a_table_cut_short_before_its_deal_keeps_its_seats(room):
    ann = come(room, "ann", "play duel")
    path = room.shelf.path_of(ann.table.booking)
    leave(ann)
    path.write_bytes(path.read_bytes()[:-20])
    assert come(restart(room), "ann").table.booking.code == path.stem


@pytest.mark.parametrize("change", [{"version": 2}, {"game": "gone"}])
async def test_a_whole_booking_that_this_host_cannot_use_is_left_alone(room, change):
    _, path = stopped_table(room)
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    before = {each: each.read_bytes() for each in path.parent.iterdir()}
    assert not restart(room).tables
    assert {each: each.read_bytes() for each in path.parent.iterdir()} == before
