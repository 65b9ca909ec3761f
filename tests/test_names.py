"""Names and chat in any script stay whole, visible and in their place."""

import pyte
import pytest

from cardtable.host.room.people import display_name, unlike
from cardtable.host.terminal.painter import Painter
from cardtable.rules.phrases import clean
from cardtable.ui.draw.cells import cell_len, without_last
from cardtable.ui.draw.palette import Palette, Terminal
from cardtable.ui.draw.picture import Picture, clip
from cardtable.ui.draw.theme import Theme

FAMILY = "👩\u200d👩\u200d👧"


@pytest.mark.parametrize(
    "typed",
    ["\u200b\u200d", "\u3164", "\u2800\u2800", "\u115f\u1160", "\u0301\u0301", "Yоu", "hаrd"],
)
def test_a_name_that_is_invisible_or_passes_for_a_bot_or_the_reader_is_guest(typed):
    assert display_name(typed) == "Guest"


@pytest.mark.parametrize(
    ("name", "taken"),
    [
        ("аnn", "ann"),
        ("ＡＮＮ", "ann"),
        ("𝐚𝐧𝐧", "Ann"),
        ("BiII", "Bill"),
        ("Аnꓠ", "Ann"),
        ("Torn", "Tom"),
    ],
)
def test_a_name_that_only_looks_like_anothers_is_numbered(name, taken):
    assert unlike(name, [taken]) == f"{name} 2"


@pytest.mark.parametrize("name", ["Anna", "Änn", "Ани", "Amy", "安娜さ"])
def test_a_different_name_is_left_alone(name):
    assert unlike(name, ["Ann"]) == name


def test_a_pile_of_accents_is_capped():
    assert clean("hx" + "\u0336" * 150 + "!") == "hx" + "\u0336" * 4 + "!"


@pytest.mark.parametrize(
    "name", [FAMILY, "🏳\ufe0f\u200d🌈", "👍🏽", "प्रिया", "Nguyễn", "علی\u200cرضا", "ကျော်"]
)
def test_a_real_name_is_kept_whole(name):
    assert clean(f" {name} ", 20) == name


def test_a_joined_emoji_is_never_cut_in_the_middle():
    assert clean(f"Jo{FAMILY}", 5) == "Jo"
    assert clip(f"Jo{FAMILY}Jo", 5) == f"Jo{FAMILY}…"
    assert without_last(f"Jo{FAMILY}") == "Jo"


def test_a_vowel_sign_beside_its_letter_takes_a_cell_as_it_does_in_glibc():
    assert [cell_len(name) for name in ("प्रिया", FAMILY, "字")] == [5, 2, 2]


@pytest.mark.parametrize("name", ["प्रिया", FAMILY, "👍🏽"])
def test_what_follows_a_name_keeps_its_column_however_wide_the_terminal_draws_it(name):
    picture = Picture()
    picture.put(0, 0, f"{name} wins")
    picture.put(20, 0, "|")
    screen = pyte.Screen(30, 1)
    pyte.Stream(screen).feed(Painter().changes(picture, Palette(Theme(), Terminal()), 30, 1))
    assert screen.buffer[0][20].data == "|"
    assert screen.buffer[0][cell_len(name) + 1].data == "w"
