import pytest

from cardtable.ui.draw.palette import Terminal
from cardtable.ui.profile import Profile
from tests.play.test_evening import lost_by
from tests.tables import catalog, set_up


def restarted(home):
    return Profile(home, catalog(), Terminal()).household


def children(home, game, *seats):
    return restarted(home).company().children_among(catalog().find(game), seats)


def test_only_real_names_are_remembered_and_capitals_make_no_second_person(profile, home):
    profile.household.note_deal(*set_up("go-fish", "Mum,Player 2,hard,You"))
    profile.household.note_deal(*set_up("go-fish", "Sam,MUM"))
    assert restarted(home).company().names == ["Sam", "Mum"]


def test_a_child_with_a_head_start_is_a_child_in_every_game(profile, home):
    profile.household.note_deal(*set_up("slapjack", "Mum,Sam", children=[1]))
    profile.household.note_deal(*set_up("war", "Sam,Mum"))
    assert children(home, "go-fish", "easy", "Sam", "Dad") == (1,)


def test_open_hands_stay_with_the_group_and_make_a_child_of_nobody(profile, home):
    profile.household.note_deal(*set_up("go-fish", "Mum,Sam", children=[0, 1]))
    assert children(home, "old-maid", "Sam", "Mum") == (0, 1)
    assert children(home, "slapjack", "Sam", "Mum") == children(home, "go-fish", "Mum", "Dad") == ()


def test_a_game_for_one_does_not_break_up_the_company(profile, home):
    profile.household.note_deal(*set_up("war", "Mum,Sam"))
    profile.household.note_deal(*set_up("back-room", "Dad"))
    assert restarted(home).company().groups[0].names == ("Mum", "Sam")


def test_the_evening_outlasts_a_restart_a_lone_game_and_a_change_of_company(home):
    for game in (lost_by(1), lost_by(0, "Mum,easy"), lost_by(0, "Gran,mum")):
        restarted(home).note_end(game)
    assert str(restarted(home).evening()) == "Mum 2, Ellie 0, Gran 0"


@pytest.mark.parametrize("text", ["", "[1]", "{}", '{"version": 1, "people": 3}', "\x00\xff"])
def test_a_damaged_file_is_set_aside(profile, home, text):
    home.data.mkdir()
    home.company.write_text(text, encoding="latin-1")
    profile.household.note_deal(*set_up("war", "Mum,Sam"))
    assert profile.warnings == ["company.json was damaged, and is now company.damaged."]
    assert home.company.with_suffix(".damaged").read_text(encoding="latin-1") == text
    assert restarted(home).company().names == ["Mum", "Sam"]


def test_a_later_releases_file_is_left_alone_and_the_score_is_kept_in_memory(profile, home):
    home.data.mkdir()
    home.evening.write_text('{"version": 2}')
    profile.household.note_end(lost_by(0))
    assert str(profile.household.evening()) == "Ellie 1, Mum 0"
    assert home.evening.read_text() == '{"version": 2}' and len(profile.warnings) == 1


def test_a_file_that_cannot_be_written_is_mentioned_once(profile, home):
    home.evening.mkdir(parents=True)
    profile.household.note_end(lost_by(0))
    profile.household.note_end(lost_by(0))
    assert str(profile.household.evening()) == "Ellie 2, Mum 0" and len(profile.warnings) == 1


def test_a_name_in_the_evenings_file_is_only_text(profile, home):
    profile.household.note_end(lost_by(0, "Mum,Sam"))
    home.evening.write_text(home.evening.read_text().replace("Sam", r"S\u001b[2Jam\n"))
    assert str(restarted(home).evening()) == "Sam 1, Mum 0"
