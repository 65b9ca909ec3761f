from cardtable.host.screens.hosted_setup import HERE, HostedSetup
from tests.host.in_memory import arrive
from tests.host.real_host import ENTER
from tests.tables import catalog, deal, set_up
from tests.ui.screens.test_setup import click, labels, shown


def test_open_hands_are_offered_only_at_one_keyboard(room):
    page = HostedSetup(catalog().find("go-fish"), arrive(room, "ann"))
    page.company = HERE
    click(page, "▶", "Small children")
    assert page.choices.make_setup().open_hands
    click(page, "▶", "Who plays")
    assert "Small children" not in labels(page) and page.choices.child_seats == ()


def test_a_visitors_own_company_and_evening_carry_on_at_their_keyboard(room):
    visit, played = arrive(room, "ann"), deal("kings-and-queens", "Mum,Sam")
    played.resign(0)
    visit.profile.household.note_deal(*set_up("slapjack", "Mum,Sam", children=[1]))
    visit.profile.household.note_end(played)
    page = HostedSetup(played.entry, visit)
    page.carry_on_with(["Mum", "Sam"])
    assert page.choices.at_one_keyboard and page.names == ["Sam", "Mum"]
    assert HostedSetup(catalog().find("memory"), visit).choices.options()["cards"] == 16


def test_a_shared_table_may_have_a_small_memory(room):
    page = HostedSetup(catalog().find("memory"), arrive(room, "ann"))
    click(page, "▶", "Small children")
    assert "Set out the table" in shown(page) and page.choices.options()["cards"] == 16


def test_a_click_gives_an_open_seat_to_a_computer_and_back(room):
    page = HostedSetup(catalog().find("war"), arrive(room, "ann"))
    click(page, "hard", "Open seat")
    assert page.bots == {1: "hard"}
    click(page, "friend", "Computer")
    assert page.bots == {1: None}


def test_a_shared_table_offers_what_one_keyboard_would_force_and_no_files(room):
    page = HostedSetup(catalog().find("double-solitaire"), arrive(room, "ann"))
    page.choices.seats, page.unfolded = ["ann", "bob"], True
    assert "Players move" in labels(page)
    page = HostedSetup(catalog().find("kings-cup"), arrive(room, "ann"))
    page.unfolded = True
    assert "Pop the can" in labels(page) and "File of your own prompts" not in labels(page)


def test_a_table_is_set_out_by_mouse_over_ssh(host):
    ann = host.connect("ann").see("Esc leave").press("war", ENTER).see("Open seat")
    for words, outcome in (("no limit", "15 seconds"), ("Set out the table", "15 s a turn")):
        y, line = next((y, s) for y, s in enumerate(ann.text.splitlines(), 1) if words in s)
        cell = f"0;{line.index(words) + 1};{y}"
        ann.press(f"\x1b[<{cell}M\x1b[<{cell}m").see(outcome)
