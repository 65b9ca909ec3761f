import shutil

import pytest

from cardtable.host.storage.room_standings import RoomStandings, by_identity
from cardtable.host.storage.unsaved import Unsaved
from cardtable.play.storage.results import results_of
from tests.host.in_memory import come, leave, pair, play, restart
from tests.tables import DATA, ended


def finish(room, first="ann", second="bob", keys=("ann", "bob")):
    """A shared game to its end. Gives the two visitors."""
    one = come(room, first, "play duel", keys[0])
    other = come(room, second, f"join {one.table.booking.code}", keys[1])
    while not one.live.controller.over:
        play(one.live, 1)
    return one, other


def lines(room):
    return [(each.name, each.played, each.rated) for each in room.standings.league().table()]


async def test_people_are_told_apart_by_identity_and_shown_by_their_latest_name(room):
    ann, _ = finish(room)
    finish(room, "annie", "cy", ("ann", "cy"))
    finish(room, "bob", "cy", ("another bob", "cy"))
    assert sorted(lines(room)) == [("annie", 2, 2), ("bob", 1, 1), ("bob (2)", 1, 1), ("cy", 2, 2)]
    assert ann.profile.league() is room.standings.league()
    assert {each.player for each in ann.profile.records.standings()} == {"ann", "annie"}


async def test_the_standings_outlive_a_restart_the_tables_and_the_people(room):
    one, other = finish(room)
    table, before = one.table, room.standings.league().table()
    assert sorted((each.won, each.rating > 1000) for each in before) == [(0, False), (1, True)]
    table.write_copies()
    leave(one, other)
    assert room.put_away(table)
    shutil.rmtree(room.homes.folder)
    assert restart(room).standings.league().table() == before


async def test_a_damaged_or_torn_line_costs_only_its_own_game(room):
    for name in ("cy", "di"):
        finish(room, "ann", name, ("ann", name))
    path = room.standings.path
    path.write_bytes(path.read_bytes().replace(b'"cy"', b'"cx"') + b'{"version":1,"de')
    finish(room := restart(room))
    assert sorted(lines(restart(room))) == [("ann", 2, 2), ("bob", 1, 1), ("di", 1, 1)]


async def test_a_game_that_the_disk_refused_is_kept_until_it_is_in_the_standings(room):
    room.standings.path.mkdir(parents=True)
    one, _ = finish(room)
    assert one.table.booking.copies_due and len(lines(room)) == 2
    room = restart(room)
    room.standings.path.rmdir()
    room.sweep()
    shutil.rmtree(room.homes.folder)
    assert sorted(lines(restart(room))) == [("ann", 1, 1), ("bob", 1, 1)]


async def test_an_unfinished_table_that_someone_finishes_alone_does_not_count(room):
    one, other, table = pair(room)
    play(table.live, 1)
    leave(one, other)
    assert room.put_away(table)
    saves = one.profile.saves
    live = one.run_own(saves.resume(saves.latest()))
    while not live.controller.over:
        play(live, 1)
    live.close()
    assert one.profile.records.standings() and lines(restart(room)) == []


@pytest.mark.parametrize(
    ("gone", "expected"),
    [
        ("nothing", [("Ann", 2, 2), ("Bob", 2, 2)]),
        ("*/saves", [("Ann", 2, 0), ("Bob", 2, 0)]),
        ("guest-*", [("Ann", 2, 2)]),
    ],
)
def test_a_released_hosts_shared_games_count_as_far_as_its_folders_tell(room, gone, expected):
    """Ann also has a game of her own there, against a bot."""
    shutil.copytree(DATA / "released-people", room.homes.folder)
    for folder in room.homes.folder.glob(gone):
        shutil.rmtree(folder)
    assert sorted(lines(restart(restart(room)))) == expected


def test_someone_who_held_two_seats_counts_once_at_the_worse_place():
    results = results_of(ended("Ann,Bob,Ann 2,easy", [2]))
    credited = by_identity(results, {0: "key-a", 1: "key-b", 2: "key-a", 3: "key-c"})
    assert [each.person for each in credited] == ["key-a", "key-b", "", ""]


def test_the_first_version_of_the_file_opens():
    standings = RoomStandings(DATA / "formats" / "2" / "host" / "standings.jsonl", Unsaved())
    assert standings.load()
    assert {(each.name, each.played) for each in standings.league().table()} == {
        ("Ann", 2),
        ("Bob", 2),
    }


async def test_a_line_that_is_nested_without_end_is_passed_over(room):
    finish(room)
    with room.standings.path.open("ab") as file:
        file.write(b"[" * 100_000 + b"\n")
    assert sorted(lines(restart(room))) == [("ann", 1, 1), ("bob", 1, 1)]
