import contextlib
import shutil
import sqlite3

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardtable.play.storage.measures import progress_table
from cardtable.play.storage.records import Records
from cardtable.play.storage.results import Result, summarise
from tests.tables import DATA, RELEASED, advance, deal


def results(outcomes, scores):
    return [
        Result(
            str(n), 0, "", "game", "easy", "Ann", outcome.upper(), score, True, outcome.islower()
        )
        for n, (outcome, score) in enumerate(zip(outcomes, scores, strict=True))
    ]


def test_streaks_bests_and_aided_games_are_counted():
    standing = summarise(results("WWwLDWW", [5, 3, 9, 2, None, 4, 8]))
    assert standing[3:] == (7, 5, 2, 3, 2, 1, "WWwLDWW", True, 0)


def test_records_come_back_from_the_saves_when_the_database_is_lost_or_damaged(home, saves):
    records, won = Records(home.records, saves), 0
    for seed in range(3):
        controller = deal(saves=saves, seed=seed)
        if seed == 1:
            controller.note_hint(0)
        records.note(advance(controller))
        won += controller.game.winners == (0,)
    deal(saves=saves)
    (standing,) = records.standings()
    assert (standing.player, standing.against, standing.played) == ("Ann", "easy", 3)
    assert (standing.won, standing.aided) == (won, 1)
    home.records.unlink()
    assert [each[:5] for each in records.standings()] == [standing[:5]]
    home.records.write_bytes(b"not a database" * 100)
    assert [each[:5] for each in records.standings()] == [standing[:5]]


def test_undoing_the_end_of_a_game_takes_it_out_of_the_records(home, saves):
    records, controller = Records(home.records, saves), advance(deal(saves=saves))
    assert records.standings()
    controller.undo(0)
    records.note(controller)
    assert not records.standings()


@pytest.fixture
def two_games(home, saves):
    """Records of a game for Ann and one for Ben, and who won each."""
    records, expected = Records(home.records, saves), []
    for name in ("Ann", "Ben"):
        controller = advance(deal(seats=f"{name},easy", saves=saves))
        controller.close()
        records.note(controller)
        expected.append(("kings-corner", "easy", name, 1, int(controller.game.winners == (0,))))
    return records, expected


def totals(records):
    return [each[:5] for each in records.standings()]


@pytest.mark.parametrize("flags", [(), ("--rebuild",)])
@pytest.mark.parametrize(
    "damaged",
    [(DATA / "records-damaged.sqlite").read_bytes(), b"junk" * 500],
    ids=["page", "junk"],
)
def test_a_damaged_database_is_set_aside_and_rebuilt(home, two_games, run, damaged, flags):
    home.records.write_bytes(damaged)
    status, out, err = run("stats", *flags)
    assert (status, err) == (0, "") and "Ann" in out and "Ben" in out
    assert home.records.with_suffix(".damaged").read_bytes() == damaged
    shutil.rmtree(home.saves)
    assert totals(two_games[0]) == two_games[1]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=120)
@given(data=st.data())
@pytest.mark.slow
def test_whatever_bytes_of_the_database_change_the_standings_do_not(home, two_games, data):
    records, expected = two_games
    home.records.unlink()
    records.rebuild()
    raw = bytearray(home.records.read_bytes())
    at = data.draw(st.sampled_from([at for at, byte in enumerate(raw) if byte]))
    junk = data.draw(st.binary(min_size=1, max_size=3))
    raw[at : at + len(junk) if data.draw(st.integers(0, 5)) else None] = junk
    home.records.write_bytes(raw)
    assert totals(records) == expected


@pytest.mark.parametrize(
    "edit",
    [
        "DROP TABLE results",
        "DROP TABLE saves",
        "DELETE FROM results",
        "UPDATE results SET player = 'Cy'",
        "UPDATE results SET score = 'many'",
        "ALTER TABLE results ADD COLUMN more",
        "PRAGMA user_version = 99",
    ],
)
def test_a_database_that_another_program_changed_still_gives_the_truth(home, two_games, edit):
    with contextlib.closing(sqlite3.connect(home.records)) as database, database:
        database.execute(edit)
    assert totals(two_games[0]) == two_games[1]


def test_results_whose_saves_are_gone_outlive_damage_to_another(home, two_games):
    shutil.rmtree(home.saves)
    home.records.write_bytes(home.records.read_bytes().replace(b"Ann", b"Anx"))
    assert totals(two_games[0]) == two_games[1][1:]


def test_a_game_that_ends_while_the_database_is_held_appears_by_itself(
    home, saves, two_games, monkeypatch
):
    records, waits, connect = two_games[0], [], sqlite3.connect
    with contextlib.closing(connect(home.records)) as other:
        other.execute("BEGIN EXCLUSIVE")
        monkeypatch.setattr(
            sqlite3, "connect", lambda *a, **k: waits.append(k["timeout"]) or connect(*a, **k)
        )
        records.note(advance(deal(seats="Cy,easy", saves=saves)))
        assert [each.player for each in records.standings()] == ["Ann", "Ben", "Cy"]
    assert set(waits) == {0} and not home.records.with_suffix(".damaged").exists()
    assert [each.player for each in records.standings()] == ["Ann", "Ben", "Cy"]


def test_an_end_undone_while_the_database_is_held_leaves_it_by_itself(home, saves):
    records, controller = Records(home.records, saves), advance(deal(saves=saves))
    records.note(controller)
    controller.undo(0)
    assert not records.standings()


def test_saves_copied_in_join_continue_and_the_records_once(home, saves, two_games, tmp_path):
    records, expected = two_games
    mine = [deal(saves=saves).journal.path for _ in range(3)]
    elsewhere = type(saves)(tmp_path / "other" / "saves", saves.catalog)
    unfinished = deal(saves=elsewhere).journal.path
    advance(deal(seats="Cy,easy", saves=elsewhere)).close()
    assert totals(records) == expected
    for path in elsewhere.folder.iterdir():
        shutil.copy2(path, home.saves)
        if path != unfinished:
            shutil.copy2(path, home.saves / "again.jsonl")
    assert [path.name for path, _ in saves.unfinished()] == [
        path.name for path in (unfinished, *mine[::-1])
    ]
    assert [(each.player, each.played) for each in records.standings()][2:] == [("Cy", 1)]


def version_of(path):
    with contextlib.closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


@pytest.fixture
def released(home, saves):
    """Version 1 records of one game of Ann's, whose save is gone."""
    home.data.mkdir()
    shutil.copy(RELEASED / "records.sqlite", home.records)
    return Records(home.records, saves)


def test_version_1_rows_without_saves_survive_the_move_to_version_2(home, released):
    before = released.standings()
    assert before and version_of(home.records) == 1
    released.note(advance(deal(seats="Zoe,easy")))
    assert version_of(home.records) == 2 and released.standings()[:-1] == before
    ann = released.league().table()[-1]
    assert (ann.name, ann.played, ann.rating) == ("Ann", 1, None)
    assert not home.records.with_suffix(".damaged").exists()


def test_version_1_rows_with_saves_are_read_again_and_rated(home, saves, released):
    game = advance(deal(seats="Bob,Cy,medium", saves=saves))
    path, facts = game.journal.path, game.journal.path.stat()
    with contextlib.closing(sqlite3.connect(home.records)) as database, database:
        database.execute("CREATE TABLE IF NOT EXISTS saves (name BLOB PRIMARY KEY, stamp TEXT)")
        stamp = f"{facts.st_size} {facts.st_mtime_ns}"
        database.execute("INSERT INTO saves VALUES (?, ?)", (path.name.encode(), stamp))
    assert {each.name: each.rated for each in released.league().table()} == {
        "Ann": 0,
        "Bob": 1,
        "Cy": 1,
    }


def test_version_2_records_give_ratings_without_their_saves(home, released):
    shutil.copy(DATA / "formats" / "2" / "records.sqlite", home.records)
    table = released.league().table()
    assert {(each.name, each.rated, len(each.head_to_head)) for each in table} == {
        ("Ann", 1, 2),
        ("Bob", 1, 2),
        ("Cy", 0, 0),
    }
    (progress,) = progress_table(released.results(), released.measures([]))
    assert (progress.player, progress.accuracy, progress.history[0].trained) == ("Cy", 92.5, True)
    assert progress.figures[0][:2] == ("Bets won in 100 hands", 10)


def test_a_move_to_version_2_that_fails_half_way_changes_nothing(home, released, monkeypatch):
    def refuse(*_):
        raise sqlite3.OperationalError("database or disk is full")

    before = home.records.read_bytes()
    monkeypatch.setattr("cardtable.play.storage.records_file._insert", refuse)
    released.note(advance(deal()))
    assert home.records.read_bytes() == before
