import os
import shutil

from cardtable.ui.app import CardApp
from cardtable.ui.draw.picture import Spot
from cardtable.ui.screens.replay import ReplayScreen
from cardtable.ui.screens.your_games import YourGamesScreen
from tests.play.storage.test_saved_games import kept
from tests.tables import catalog, deal, until
from tests.ui.screens.test_setup import form, go_to, labels


def text(app):
    return app.screen.picture.text()


async def see(app, words):
    await until(lambda: words in text(app))


def press(app, *keys):
    """As the keys themselves, with no wait for the app to fall idle."""
    for key in keys:
        app.screen.take_key(key)
        app.screen.redraw()


def click(app, spot):
    app.clicks.is_second(-1, -1, 0)
    app.screen.take_click(*app.screen.picture.spots[spot][:2])
    app.screen.redraw()


async def test_continue_tells_twins_apart_and_leads_to_a_fourth_game(profile):
    oldest = kept(profile.saves, "go-fish", "Mum,Ellie", written=1000)
    for _ in range(3):
        kept(profile.saves)
    app = CardApp(profile)
    async with app.run_test():
        await see(app, "More unfinished games")
        assert len({item.detail for item in app.screen.items[:3]}) == 3
        press(app, "down", "down", "down", "enter")
        await see(app, "Mum 0, Ellie 0")
        press(app, "end", "enter")
        assert app.screen.controller.journal.path == oldest.journal.path


async def test_a_game_is_deleted_by_mouse_and_only_after_a_yes(profile):
    doomed = kept(profile.saves, "go-fish", written=1000).journal.path
    other = kept(profile.saves).journal.path
    app = CardApp(profile)
    async with app.run_test():
        await see(app, "your games")
        click(app, Spot("key:f4"))
        await see(app, "Go Fish")
        click(app, Spot("row", 1))
        for answer in ("enter", "y"):
            assert doomed.exists()
            click(app, Spot("key:d"))
            await see(app, "Delete this game?")
            click(app, Spot(f"key:{answer}"))
            await see(app, "Continue")
        await see(app, "1 of 1")
        assert (doomed.exists(), other.exists()) == (False, True)


async def test_a_game_is_reviewed_before_its_end_too_and_a_damaged_one_says_why(profile):
    damaged = kept(profile.saves, steps=3).journal.path
    damaged.write_bytes(damaged.read_bytes().replace(b'"step":2', b'"step":7'))
    os.utime(damaged, (1000, 1000))
    kept(profile.saves, steps=10**6, written=2000)
    kept(profile.saves)
    app = CardApp(profile, lambda _: YourGamesScreen())
    async with app.run_test():
        await see(app, "Cannot be opened. Line 4")
        press(app, "v")
        await see(app, "no choice in a finished hand")
        press(app, "escape")
        await see(app, "Continue")
        press(app, "end", "enter")
        assert "Line 4: this line is damaged or was edited." in text(app)
        press(app, "left")
        assert "1 of 1" in text(app)
        press(app, "enter")
        await see(app, "Step 0 of")
        press(app, "escape")
        await see(app, "Review")
        press(app, "v")
        await see(app, "Kings in the Corner: review")


async def test_a_long_list_pages_and_scrolls_and_reads_only_what_is_in_view(profile):
    path = kept(profile.saves).journal.path
    for number in range(199):
        shutil.copy(path, path.with_name(f"{number}.jsonl"))
    app = CardApp(profile, lambda _: YourGamesScreen())
    async with app.run_test():
        await until(lambda: text(app).count(" turn") == 7)
        assert sum(game.progress is not None for game in app.screen.games) == 7
        press(app, "pagedown", "wheel_down")
        assert "11 of 200" in text(app)


def test_an_unfinished_copy_of_a_hosted_game_replays_from_its_keepers_seat():
    assert ReplayScreen(deal(seats="Ann,easy", tags={"seat": "1"})).eyes == 1 << 1


async def test_a_set_up_offers_its_own_unfinished_games(profile):
    kept(profile.saves, "war")
    kept(profile.saves, steps=10**6)
    assert "Continue" not in labels(form(profile, "kings"))
    games = [kept(profile.saves, written=1000 * n) for n in (1, 2, 3)]
    app = CardApp(profile, lambda _: form(profile, "kings"))
    async with app.run_test():
        assert labels(app.screen)[:4] == ["Deal", "Continue", "Continue", "More unfinished games"]
        go_to(app.screen, "More unfinished games")
        press(app, "enter")
        await see(app, "1 of 3")
        press(app, "escape", "up", "enter")
        assert app.screen.controller.journal.path == games[1].journal.path


async def test_named_house_rules_are_deleted_from_the_set_up(profile):
    entry = catalog().find("kings")
    paths = [profile.rule_book.save(entry, n, entry.preset(), {"target": 40}) for n in "AB"]
    app = CardApp(profile, lambda _: form(profile, "kings"))
    async with app.run_test():
        page = app.screen
        assert "Delete these rules" not in labels(page)
        press(app, "down", "left", "down", "enter")
        await see(app, "called B will be gone")
        press(app, "y")
        assert [path.exists() for path in paths] == [True, False]
        assert page.choices.make_setup().options["target"] == entry.configure().target
