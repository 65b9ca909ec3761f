from cardtable.ui.app import CardApp
from cardtable.ui.draw.picture import Spot
from tests.tables import ended


async def test_the_standings_are_turned_by_game_person_and_tab_and_always_fit(profile):
    crowd = [f"Person of long name{n}" for n in range(9)]
    games = [ended("Ann,Bob", [1], "war"), ended("Ann,hard", [0]), ended("Ann,easy", [0])]
    games += [ended(f"Ann,{name}", [0]) for name in crowd]
    for game in games:
        profile.records.note(game)
    app = CardApp(profile)
    async with app.run_test(size=(80, 24)) as pilot:

        def shown():
            picture = app.screen.picture
            assert (picture.width, picture.height) == (80, 24)
            return " ".join(picture.text().split())

        async def click(spot):
            rect = app.screen.picture.spots[spot]
            await pilot.click(offset=(rect.x + 1, rect.y))

        await pilot.press("f3")
        assert "▶ 1 Ann" in shown() and "Ann against" in shown() and "hard bots" not in shown()
        await click(Spot("key:space"))
        assert "hard bots 1 0 0 ●" in shown()
        await click(Spot("less"))
        assert "◀ War ▶" in shown() and "Ann against Ahead Level Behind Bob 0 0 1 ○" in shown()
        await click(Spot("row", 0))
        assert "Bob against Ahead Level Behind Ann 1 0 0 ●" in shown()
        await click(Spot("tab", 1))
        assert "people Bob 1 1 1 1" in shown()
        await pilot.press("right")
        assert "Kings in the Corner hard Ann 1 1 1 1 low 0" in shown()
