import pytest

from cardtable.play.next_game import can_seat
from cardtable.ui.app import CardApp
from cardtable.ui.screens.people import PeopleScreen
from cardtable.ui.screens.setup import SetupScreen
from tests.play.test_evening import lost_by
from tests.tables import catalog, deal, set_up, until
from tests.ui.screens.test_setup import click, form, go_to, press, shown


def have_played(profile, seats, game="slapjack", **more):
    entry, setup = set_up(game, seats, **more)
    profile.household.note_deal(entry, setup)
    profile.rule_book.remember(entry, setup, seats.split(","))


@pytest.mark.parametrize("seats", ["Mum,Sam", "Mum,Sam,Dad,Gran,Jo"])
def test_every_game_with_room_for_the_last_company_is_one_enter_from_their_deal(profile, seats):
    have_played(profile, seats, children=[1])
    people = seats.split(",")
    for entry in catalog():
        setup = SetupScreen(entry, profile).choices.make_setup()
        seated = [setup.seats[at].name for at in setup.people]
        assert (seated == people) == can_seat(entry, len(people))
        if seated == people and entry.manifest.children:
            assert 1 in setup.children


def test_a_version_for_two_gives_way_to_a_company_of_three(profile):
    have_played(profile, "Mum,easy", "blackjack", preset="head_to_head")
    have_played(profile, "Mum,Sam,Dad")
    assert len(form(profile, "blackjack").choices.make_setup().people) == 3


def test_the_arrows_go_through_the_people_who_have_no_seat(profile):
    have_played(profile, "Gran,Sam", children=[1])
    have_played(profile, "Mum,easy", "memory")
    page, offered = form(profile, "memory"), []
    go_to(page, "Computer")
    press(page, "down")
    for _ in range(3):
        press(page, "left")
        offered.append((page.choices.seats[1], page.choices.make_setup().options["cards"] == 16))
    assert offered == [("Gran", False), ("Sam", True), ("Player 2", False)]


def test_a_click_seats_a_person_and_one_who_is_seated_changes_places(profile):
    have_played(profile, "Gran,Dad")
    have_played(profile, "Mum,Sam")
    page = form(profile, "war")
    click(page, "Sam", "[person]")
    click(page, "Gran", "Who sits here?")
    click(page, "Mum", "Who sits here?")
    assert page.choices.seats == ["Gran", "Mum"]


def test_one_arrow_leaves_the_company_to_play_alone(profile):
    have_played(profile, "Mum,Sam")
    page = form(profile, "go-fish")
    go_to(page, "Company")
    press(page, "right")
    assert page.choices.seats == ["You", "medium", "medium"]


def test_ten_long_names_fit_the_set_up(profile):
    have_played(profile, ",".join(f"{n} has a very long name" for n in range(10)), "kings-cup")
    page = form(profile, "kings-cup")
    go_to(page, "Seat 10")
    picture = page.draw(80, 24)
    assert (picture.width, picture.height) == (80, 24) and "Who sits here?" in picture.text()


def test_a_forgotten_name_is_offered_nowhere(profile):
    have_played(profile, "Mum,Sam", "war")
    have_played(profile, "Mum,Sam,Dad,Gran,Jo,Al")
    click(PeopleScreen(profile.household), "forgotten", "Sam")
    assert form(profile, "slapjack").choices.seats == ["Mum", "Dad", "Gran", "Jo", "Al"]
    assert form(profile, "war").choices.seats == ["Mum", "Player 2"]


def test_starting_the_score_afresh_can_be_taken_back(profile):
    profile.household.note_end(lost_by(1))
    page = PeopleScreen(profile.household)
    click(page, "Start the score afresh")
    assert not profile.household.evening().games
    click(page, "Bring the score back")
    assert "Mum 1, Ellie 0" in shown(page) and profile.household.evening().games


def test_names_on_the_command_line_are_remembered(run, profile, monkeypatch):
    monkeypatch.setattr("cardtable.cli.launch.sit_at", lambda _, game, __: game.close())
    run("play", "go-fish", "--plain", "--seats", "Mum,Sam,easy", "--children", "Sam")
    people = profile.household.company().people
    assert [(each.name, each.child) for each in people] == [("Mum", False), ("Sam", True)]


async def test_another_game_keeps_the_people_and_the_score_and_closes_the_old_table(profile):
    app = CardApp(profile)

    async def sees(words):
        await until(lambda: words in app.screen.picture.text())

    async with app.run_test() as pilot:
        first = deal("war", "Mum,Ellie", saves=profile.saves)
        profile.introduce(first)
        await app.push_screen(table := app.table(first))
        table.live.resign(1)
        await sees("This evening: Mum 1, Ellie 0")
        await pilot.press("g")
        assert "back-room" not in [item.entry.id for item in app.screen.shown]
        await pilot.press(*"serg", "enter", "enter")
        seats = app.screen.controller.setup.seats
        assert [p.level or p.name for p in seats] == ["Mum", "Ellie", "medium"]
        await until(lambda: table.live.closed)
        await pilot.press("q")
        await sees("Pull up a chair")
        assert len(app.screen_stack) == 2 and "Mum 1, Ellie 0" in app.screen.picture.text()
