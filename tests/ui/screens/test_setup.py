import pytest
from textual import events

from cardtable.play.setup import seat_players
from cardtable.ui.app import CardApp
from cardtable.ui.screens.setup import SetupScreen
from tests.tables import catalog, set_up


def form(profile, game):
    return SetupScreen(catalog().find(game), profile)


def shown(page):
    return page.draw(80, 24).text()


def press(page, *keys):
    for key in keys:
        page.take_key(key)


def labels(page):
    return [row.label.strip() for row in page.rows()]


def go_to(page, label):
    for _ in page.rows():
        if page.form.current(page.rows()).label.strip() == label:
            return
        press(page, "down")
    raise AssertionError(f"{label} is not among {labels(page)}")


def click(page, words, beside=""):
    """Click some words, on the first line that has them and those `beside`."""
    picture = page.draw(80, 24)
    lines = picture.text().splitlines()
    y = next(y for y, line in enumerate(lines) if words in line and beside in line)
    page.point(picture.spot_at(lines[y].index(words), y))


def seated(profile, game, *names):
    page = form(profile, game)
    page.choices.seats = list(names)
    return page


@pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)
def test_the_first_screen_fits_with_its_house_rules_folded_and_every_version_deals(profile, entry):
    page = SetupScreen(entry, profile)
    assert labels(page)[-1] == "House rules" and "none changed" in shown(page)
    go_to(page, "Version")
    for preset in entry.manifest.presets:
        setup = page.choices.make_setup()
        assert setup.options == entry.configure(preset).model_dump(mode="json")
        assert setup.preset == preset and "…" not in shown(page)
        press(page, "right")


async def test_seats_and_options_are_used_remembered_and_can_be_named(profile):
    app = CardApp(profile)
    async with app.run_test() as pilot:
        await pilot.press(*"corner", "enter", "down", "right", "down", "down", "right")
        await pilot.press("down", *"Zoë", "down", "right", "down", "down", "enter", "down", "left")
        await pilot.press("end", *"Friday", "enter", "enter")
        setup = app.screen.controller.setup
        assert [p.level or p.name for p in setup.seats] == ["Zoë", "hard", "medium"]
        assert (setup.preset, setup.options["hand_size"]) == ("ten_card", 9)
    again = form(profile, "kings-corner")
    assert again.choices.make_setup().options == setup.options
    assert "Zoë" in shown(again) and "1 changed" in shown(again)
    assert again.choices.named["Friday"].options == {"hand_size": 9}


def test_a_person_is_added_and_named_and_a_bot_made_easier_by_mouse(profile):
    page = form(profile, "kings-corner")
    click(page, "▶", "Players")
    click(page, "person", "Computer")
    press(page, *"Sam")
    click(page, "easy", "Computer")
    click(page, "Player 1")
    press(page, *"Mum")
    assert [p.level or p.name for p in page.choices.make_setup().seats] == ["Mum", "Sam", "easy"]


def test_the_house_rules_open_and_close_under_the_pointer(profile):
    page = form(profile, "three-thirteen")
    place = next(y for y, line in enumerate(shown(page).splitlines()) if "[show]" in line)
    click(page, "[show]")
    assert "[hide]" in shown(page).splitlines()[place] and "Hands grow" in shown(page)
    press(page, *["wheel_down"] * 9)
    assert "Save these rules as" in shown(page)


def test_the_arrows_pass_over_the_gaps_between_groups(profile):
    page = form(profile, "war")
    visited = []
    for _ in page.rows():
        press(page, "up")
        visited.append(page.form.current(page.rows()).label.strip())
    assert visited == labels(page)[::-1]


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("Sam", "Sam"),
        ([*"heats", "left", "left", "r"], "hearts"),
        ([*"nn", "home", "A", "end", "space", "B"], "Ann B"),
        ("Yousef", "Yousef"),
        ("hardy", "hardy"),
        ("quin?", "quin?"),
        (["right", "left"], "Mum"),
        (["backspace"], "Player 1"),
    ],
)
def test_typing_on_a_seat_named_mum(profile, keys, name):
    page = seated(profile, "war", "Mum", "easy")
    go_to(page, "Computer")
    press(page, *keys)
    assert page.choices.make_setup().seats[0].name == name


async def test_a_paste_goes_into_a_name_as_one_plain_line(profile):
    app = CardApp(profile)
    async with app.run_test() as pilot:
        await pilot.press(*"corner", "enter")
        go_to(app.screen, "Computer")
        app.post_message(events.Paste("\x1b[31mGran\nJo\n"))
        await pilot.pause()
        assert app.screen.choices.seats[0] == "Gran Jo"


def test_a_number_is_typed_over_or_pasted_and_one_out_of_range_is_explained(profile):
    page = form(profile, "holdem")
    click(page, "[show]")
    go_to(page, "Start with")
    press(page, "5", "x", "0")
    page.start()
    assert '"Start with" takes a number from 100 to 100000.' in shown(page)
    page.paste("00\n")
    assert page.choices.make_setup().options["starting_chips"] == 5000


def test_options_that_clash_are_explained_on_the_form(profile):
    page = form(profile, "sergeant-major")
    page.choices.values["kitty"] = "none"
    page.start()
    assert "must be 8-6-3 or 9-5-3" in " ".join(shown(page).split())


def test_an_option_that_does_not_apply_is_hidden_and_cannot_clash(profile):
    page = form(profile, "kings-corner")
    page.unfolded = True
    assert not {"The limit", "First to play"} & set(labels(page))
    page.choices.values["match"], page.choices.seats = "target", ["Ann", "easy", "easy"]
    assert {"The limit", "First to play"} <= set(labels(page))
    page.choices.values["goal"] = "corners"
    assert not {"Play for", "The limit"} & set(labels(page))
    assert page.choices.make_setup().options["match"] == "single"


def test_a_version_for_two_gives_up_its_hidden_rule_when_a_third_sits_down(profile):
    page = form(profile, "intrigue")
    click(page, "▶", "Version")
    assert page.choices.make_setup().options["duel_setup"] == "draft"
    click(page, "▶", "Players")
    assert page.choices.make_setup().options["duel_setup"] == "deal"


def test_what_a_shared_keyboard_forces_is_hidden_and_not_remembered(profile):
    page = seated(profile, "double-solitaire", "Ann", "Ben")
    page.unfolded = True
    assert (
        "Players move" not in labels(page) and page.choices.make_setup().options["mode"] == "turns"
    )
    page.choices.remember(page.choices.make_setup())
    assert (
        seated(profile, "double-solitaire", "Ann", "easy").choices.make_setup().options["mode"]
        == "race"
    )


def test_the_youngest_is_chosen_by_name(profile):
    page = seated(profile, "trash", "Mum", "Sam")
    page.unfolded, page.choices.values["first_player"] = True, "youngest"
    go_to(page, "The youngest is")
    press(page, "right")
    assert "◀ Sam ▶" in shown(page) and page.choices.make_setup().options["youngest"] == 2


@pytest.mark.parametrize(
    ("game", "children", "open_hands"),
    [("go-fish", (0, 1), True), ("slapjack", (1,), False), ("memory", (0, 1), False)],
)
def test_one_choice_suits_a_game_to_small_children_and_is_kept(profile, game, children, open_hands):
    page = seated(profile, game, "Mum", "Sam")
    assert (page.choices.make_setup().children, page.choices.make_setup().open_hands) == ((), False)
    click(page, "▶", "Small children")
    page.choices.remember(page.choices.make_setup())
    for setup in (
        page.choices.make_setup(),
        page.choices.make_setup().again(),
        form(profile, game).choices.make_setup(),
    ):
        assert (setup.children, setup.open_hands) == (children, open_hands)


def test_memory_is_small_only_while_small_children_play(profile):
    page = form(profile, "memory")
    click(page, "▶", "Small children")
    click(page, "▶", "Version")
    assert page.choices.make_setup().options["cards"] == 16 and "none changed" in shown(page)
    click(page, "▶", "Small children")
    assert page.choices.make_setup().options["cards"] == 52


def test_a_game_with_nothing_for_small_children_does_not_ask(profile):
    assert "Small children" not in labels(form(profile, "cribbage"))


def test_hands_are_open_only_at_one_keyboard():
    assert not set_up("go-fish", "Mum,Sam", children=[1])[1].open_hands


@pytest.mark.parametrize("preset", ["drinking", "short"])
def test_the_family_setting_hides_drinking_even_if_it_was_used_last(profile, preset):
    entry, last = set_up("kings-cup", "Ann,Ben", preset=preset, changes={"style": "drinking"})
    profile.rule_book.remember(entry, last, ["Ann", "Ben"])
    profile.rule_book.save(entry, "Friday", preset, last.options)
    assert form(profile, "kings-cup").choices.make_setup().options["style"] == "drinking"
    profile.adopt(family_only=True)
    page = form(profile, "kings-cup")
    page.unfolded = True
    assert page.choices.make_setup().seats == seat_players(["Ann", "Ben"])
    assert "Forfeits are" not in labels(page)
    go_to(page, "Version")
    for _ in range(4):
        assert page.choices.make_setup().options["style"] == "family" and "Friday" not in shown(
            page
        )
        press(page, "right")
