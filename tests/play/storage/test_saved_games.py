import contextlib
import json
import os
import shutil
import sqlite3
from datetime import datetime

import pytest

from cardtable.errors import Problem
from cardtable.play.storage.saved_games import progress_of, saved_games
from cardtable.rules import BACK
from cardtable.ui.text.save_words import played_when
from tests.tables import RELEASED, advance, deal


def kept(saves, game="kings", seats="Ann,easy", steps=0, written=None):
    """A game that was played for some steps and left."""
    controller = advance(deal(game, seats, saves=saves), steps)
    controller.close()
    if written:
        os.utime(controller.journal.path, (written, written))
    return controller


def test_a_save_says_whose_turn_it_is_and_the_score():
    controller = deal("cribbage", "Ann,easy")
    assert progress_of(controller)[:3] == ("Everyone to choose", "Ann 0, Otter 0", True)
    for seats, turn, state in (("Ann,easy", 0, "Your"), ("Ann,Ben", 1, "Ben's")):
        controller = deal("kings", seats)
        controller.game.turn = turn
        assert progress_of(controller).state == f"{state} turn"


def test_a_list_does_not_say_who_has_sealed_an_answer():
    controller = deal("market-draft", "Ann,easy,easy")
    before = progress_of(controller)
    assert controller.submit(1, controller.legal(1)[0])
    assert progress_of(controller).state == before.state


@pytest.mark.parametrize(
    ("seats", "tags", "seen"),
    [("Ann,easy", {}, "Ann 1, Otter 0"), ("Ann,Ben", {"seat": "1"}, "Ann 0, Ben 1")],
)
def test_scores_come_from_the_keepers_own_view(monkeypatch, seats, tags, seen):
    controller = deal("kings", seats, tags=tags)

    def hands_seen(view, seat):
        return int(BACK not in view.hands[seat])

    monkeypatch.setattr(controller.entry.rules, "running_score", hands_seen)
    assert progress_of(controller).players == seen
    assert progress_of(deal("kings", "Ann,Ben")).players == "Ann, Ben"


def test_a_deleted_game_stays_in_the_records_even_if_they_had_not_seen_it(profile):
    path = kept(profile.saves, steps=10**6).journal.path
    saved_games(profile.saves)[0].delete(profile.records)
    assert not path.exists()
    assert [(each.player, each.played) for each in profile.records.standings()] == [("Ann", 1)]


def test_a_game_is_kept_while_the_records_cannot_take_its_result(profile):
    path = kept(profile.saves, steps=10**6).journal.path
    with contextlib.closing(sqlite3.connect(profile.home.records)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(Problem, match="the game was kept"):
            saved_games(profile.saves)[0].delete(profile.records)
    assert path.exists()


def test_a_game_that_is_being_played_is_not_deleted(profile):
    controller = deal(saves=profile.saves)
    with pytest.raises(Problem, match="open in another"):
        saved_games(profile.saves)[0].delete(profile.records)
    assert controller.journal.path.exists()


@pytest.mark.parametrize(
    ("then", "said"),
    [
        ("2026-03-10 00:29:30", "just now"),
        ("2026-03-09 23:45", "45 min ago"),
        ("2026-03-09 20:15", "yesterday 20:15"),
        ("2026-03-10 09:00", "today 09:00"),
        ("2026-01-02 08:05", "2 Jan 08:05"),
        ("2025-12-31 08:05", "31 Dec 2025"),
    ],
)
def test_a_date_is_as_exact_as_its_age_calls_for(then, said):
    now = datetime(2026, 3, 10, 0, 30)
    assert played_when(datetime.fromisoformat(then).timestamp(), now) == said


def test_the_command_lists_every_save_newest_first(saves, run):
    assert run("saves", "--json")[:2] == (0, "[]\n")
    old = kept(saves, "go-fish", "Mum,Ellie", written=86_400)
    kept(saves, steps=10**6)
    (saves.folder / "notes.jsonl").write_text("shopping\n")
    status, out, errors = run("saves", "--json")
    newest, oldest = json.loads(out)
    assert (status, newest["game"], newest["over"]) == (0, "kings-corner", True)
    assert oldest == {
        "file": str(old.journal.path),
        "game": "go-fish",
        "players": ["Mum", "Ellie"],
        "over": False,
        "updated": "1970-01-02T00:00:00+00:00",
    }
    assert "notes.jsonl" in errors
    out = run("saves")[1]
    assert "Mum 0, Ellie 0" in out and "Cannot be opened. Line 1" in out


def test_resume_takes_a_games_name(saves, run, monkeypatch):
    opened = []
    monkeypatch.setattr("cardtable.cli.launch.sit_at", lambda _, game, __: opened.append(game))
    kept(saves, "go-fish", written=1000)
    wanted = kept(saves, "go-fish", written=2000).journal.path
    wanted = wanted.rename(wanted.with_name("renamed.jsonl"))
    kept(saves, "war")
    assert run("resume", "Go Fish", "--plain")[0] == 0
    assert opened[0].journal.path == wanted
    assert "no unfinished game of Cribbage" in run("resume", "cribbage")[2]
    assert "did you mean go-fish" in run("resume", "go-fihs")[2]


def test_the_command_reads_a_save_again_only_once_it_has_changed(saves, run, monkeypatch):
    path = kept(saves, "go-fish", "Mum,Ellie").journal.path
    first = run("saves")[1]
    with monkeypatch.context() as patch:
        patch.delattr(type(saves), "read")
        assert run("saves")[1] == first
    with contextlib.closing(saves.resume(path)) as controller:
        controller.resign(0)
    assert "Mum resigns" in run("saves")[1]


@pytest.mark.parametrize("release", ["0.1.0", "9.0"])
def test_the_first_version_of_the_summaries_serves_its_release(
    home, saves, run, monkeypatch, release
):
    monkeypatch.setattr("cardtable.play.storage.save_summaries.__version__", release)
    saves.folder.mkdir(parents=True)
    os.utime(shutil.copy(RELEASED / "saves" / "war.jsonl", saves.folder), (86_400, 86_400))
    shutil.copy(RELEASED / "summaries.json", home.summaries)
    assert ("Ann 30, Bob 22" in run("saves")[1]) == (release == "0.1.0")
