"""Giving up a game at one keyboard, on the screen and in lines."""

from cardtable.play.lineup import Outcome
from cardtable.ui.plain import play_here
from tests.tables import deal, until
from tests.ui.plain.conversation import scripted
from tests.ui.screens.test_table import seated, stacked, text


async def test_enter_plays_on_and_y_loses_the_game(profile):
    controller = stacked(seats="Ann,easy", saves=profile.saves)
    async with seated(profile, controller) as (pilot, page):
        await pilot.press("f3")
        assert "It counts as a loss" in text(page)
        await pilot.press("enter")
        assert not controller.over
        await pilot.press("f3", "y")
        await until(lambda: "You resign" in text(page))
    assert controller.outcomes()[0] == Outcome(0, "Ann", "L") and profile.records.holds(controller)


async def test_the_key_bar_offers_resigning_where_there_is_room_and_until_the_end(profile):
    controller = stacked(seats="Ann,easy", saves=profile.saves)
    async with seated(profile, controller) as (_, page):
        assert "F3 resign" in page.draw(160, 45).text().splitlines()[-1]
        assert "q leave" in page.draw(80, 24).text().splitlines()[-1]
        page.live.resign(0)
        assert "F3" not in page.draw(160, 45).text()


async def test_the_others_play_on_without_seeing_the_cards_that_were_given_up(profile):
    controller = deal("kings-corner", "Ann,Ben,easy", saves=profile.saves)
    async with seated(profile, controller) as (pilot, page):
        page.command("f3")
        await until(lambda: "Who resigns?" in text(page))
        await pilot.press("1")
        await until(lambda: getattr(page.app.screen, "controller", controller) is not controller)
        table = page.app.screen
        assert (table.viewer.seats, table.live.levels) == ((1,), ["medium", None, "easy"])


async def test_in_lines_people_resign_one_by_one_and_the_last_wins_the_evenings_game(profile):
    controller = deal("war", "Ann,Ben,Cy", saves=profile.saves)
    said, lines = scripted(["resign", "", "resign", "ben", "resign", "1"])
    await play_here(profile, controller, lines)
    assert said.count("Nothing has changed.") == 1
    assert [each.ending for each in controller.outcomes()] == ["L", "L", "W"]
    assert "This evening: Cy 1, Ann 0, Ben 0." in said
