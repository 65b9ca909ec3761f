"""The trainer on a screen and in lines. Ann has 19 against a six, and would draw a five."""

from cardtable.settings import load_settings
from cardtable.ui.app import CardApp
from cardtable.ui.draw.picture import Spot
from cardtable.ui.plain.plain_menu import play_here
from tests.play.test_trainer import on_nineteen
from tests.ui.plain.conversation import scripted
from tests.ui.screens.test_your_games import click, press, see, text


def app_for(profile, table, *, trainer=True):
    profile.introduce(table)
    profile.adopt(trainer=trainer, reduced_motion=True)
    return CardApp(profile, lambda app: app.table(table))


async def test_a_bad_move_is_explained_and_taken_back_by_mouse_and_a_good_one_gets_a_word(profile):
    app = app_for(profile, table := on_nineteen())
    async with app.run_test():
        await see(app, "Trainer")
        app.screen.clock = lambda: 1e10
        press(app, "h")
        await see(app, "Better: Stand.")
        press(app, "enter", "d")
        assert "5♠" not in text(app), "an Enter that comes with the question is no answer to it"
        click(app, Spot("key:u"))
        await see(app, "Taken back.")
        app.screen.clock = lambda: 2e10
        press(app, "enter")
        await see(app, "Trainer: best move")
    assert len(table.game.hands[0][0]) == 2


async def test_the_trainer_is_turned_on_at_the_table_and_a_bad_move_may_be_kept(profile):
    app = app_for(profile, on_nineteen(), trainer=False)
    async with app.run_test():
        await see(app, "Stand")
        press(app, "f2")
        await see(app, "Themes and settings")
        press(app, *["down"] * 4, "right", "enter")
        await see(app, "Trainer  Your turn")
        press(app, "h")
        await see(app, "Keep it")
        app.screen.clock = lambda: 1e10
        press(app, "enter")
        await see(app, "5♠")
    assert load_settings(profile.home).trainer


async def test_a_failed_grade_is_told_and_the_move_is_made(profile, monkeypatch, faults):
    monkeypatch.setattr("cardtable.play.coach.grade", lambda *_: 1 / 0)
    app = app_for(profile, table := on_nineteen())
    async with app.run_test():
        await see(app, "Trainer")
        press(app, "h")
        await see(app, "could not grade")
    assert len(table.game.hands[0][0]) == 3 and faults.pop()


async def test_in_lines_a_bad_move_waits_for_an_answer(profile):
    table = on_nineteen()
    said, lines = scripted(["trainer on", "hit", "stand", "hand", "undo", "stand"])
    await play_here(profile, table, lines)
    told = "\n".join(said)
    assert "Better: Stand." in told and told.count("Type undo to take it back") == 2
    assert told.index("Your move is taken back.") < told.index("Best move.")
    assert [step.move.verb for step in table.steps if step.seat == 0] == ["bet", "stand"]
    assert load_settings(profile.home).trainer
