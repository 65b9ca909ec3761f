import io
import shutil
from datetime import date

import pytest

from cardtable.play.notices import LATER_ATTEMPT
from cardtable.play.setup import seat_players
from cardtable.play.sharing import daily_setup, today
from cardtable.play.storage.daily import is_later_attempt, start_daily
from cardtable.play.storage.saved_games import SavedGame
from cardtable.ui.plain import Lines, choose_game
from tests.tables import DATA, advance, catalog


def begin(saves, seats, game="kings-corner", day=None):
    entry, players = catalog().find(game), seat_players(seats.split(","))
    return start_daily(saves, entry, daily_setup(entry, day or today(), players=players))


def test_only_each_persons_first_attempt_counts_even_if_it_was_abandoned(profile):
    begin(profile.saves, "Ann,easy").close()
    for seats in ("ANN,hard", "Bob,easy", "Bob,easy", "Cy,Ann"):
        game = advance(begin(profile.saves, seats))
        game.close()
    assert [(each.player, each.played) for each in profile.records.standings()] == [("Bob", 1)]
    SavedGame.at(profile.saves, game.journal.path).delete(profile.records)
    assert not game.journal.path.exists()


@pytest.mark.parametrize("lost", ["save", "list"])
def test_an_attempt_is_remembered_without_its_save_or_without_the_list(home, saves, lost):
    first = begin(saves, "Ann,easy")
    first.close()
    (first.journal.path if lost == "save" else home.data / "daily.json").write_text("{")
    assert is_later_attempt(begin(saves, "Ann,easy").setup)


def test_another_game_another_day_and_a_rematch_all_count(saves):
    begin(saves, "Ann,easy")
    assert not is_later_attempt(begin(saves, "Ann,easy").setup.again())
    assert not is_later_attempt(begin(saves, "Ann,easy", "war").setup)
    assert not is_later_attempt(begin(saves, "Ann,easy", day=today().replace(2096)).setup)


def test_the_first_version_of_the_list_opens(home, saves):
    home.data.mkdir()
    shutil.copy(DATA / "formats" / "2" / "daily.json", home.data)
    assert is_later_attempt(begin(saves, "Ann,easy", day=date(2026, 12, 31)).setup)


async def test_the_plain_menu_deals_the_daily_deal(profile):
    async def read():
        return "daily"

    tries = [await choose_game(profile, Lines(read, print)) for _ in range(2)]
    assert tries[0].setup.seed == tries[1].setup.seed
    assert [is_later_attempt(each.setup) for each in tries] == [False, True]


def test_the_command_takes_seats_and_says_when_an_attempt_will_not_count(run, saves, monkeypatch):
    told = []
    for _ in range(2):
        monkeypatch.setattr("sys.stdin", io.StringIO(""))
        _, out, _ = run("play", "kings", "--daily", "--seats=Ann,Bob", "--plain")
        told.append(LATER_ATTEMPT in out)
    assert told == [False, True]
    assert [each.name for each in saves.unfinished()[0][1].seats] == ["Ann", "Bob"]
    assert "only --seats" in run("play", "daily", "--seed=1")[2]


def test_a_later_releases_list_is_left_alone(home, saves):
    home.data.mkdir()
    (home.data / "daily.json").write_text('{"version": 2}')
    begin(saves, "Ann,easy").close()
    assert is_later_attempt(begin(saves, "Ann,easy").setup)
    assert (home.data / "daily.json").read_text() == '{"version": 2}'
