import pytest

from cardtable.ui.draw.palette import Palette, Terminal
from cardtable.ui.draw.theme import Theme
from cardtable.ui.widgets.text_field import TextField

FAMILY = "👨\u200d👩\u200d👧"


def after(text, keys, limit=200):
    field = TextField(text, limit)
    assert all(field.press(key) for key in keys.split())
    return field


@pytest.mark.parametrize(
    ("text", "keys", "wanted"),
    [
        ("heats", "left left r", "hearts"),
        ("ish", "home F end y", "Fishy"),
        ("ish", "ctrl+a F ctrl+e space y", "Fish y"),
        ("ab", "home left backspace right right right delete c", "abc"),
        ("abc", "home delete", "bc"),
        ("go fish  ", "ctrl+w", "go "),
        ("play hold'em", "alt+backspace", "play "),
        ("one two three", "ctrl+left ctrl+left x ctrl+right y", "one xtwoy three"),
        ("one two", "alt+b ctrl+u", "two"),
        ("one two", "home alt+f ctrl+k", "one"),
        ("one two", "home alt+d", " two"),
        (f"Jo{FAMILY}", "backspace", "Jo"),
        (f"{FAMILY}e\u0308", "left left x right y delete", f"x{FAMILY}y"),
    ],
)
def test_keys_edit_as_they_do_everywhere_else(text, keys, wanted):
    assert after(text, keys).text == wanted


def test_other_keys_are_left_for_the_page():
    field = TextField("Mum")
    keys = ("enter", "escape", "tab", "up", "pagedown", "f2", "wheel_up", "\x1b", "\u202e")
    assert not any(map(field.press, keys)) and field.text == "Mum"


@pytest.mark.parametrize(
    ("keys", "wanted"), [("S a m", "Sam"), ("backspace", ""), ("end s", "Mums"), ("home A", "AMum")]
)
def test_typing_replaces_a_selection_and_moving_keeps_it(keys, wanted):
    field = TextField("Mum")
    field.select_all()
    assert all(map(field.press, keys.split())) and field.text == wanted


def test_a_paste_goes_in_at_the_caret_as_one_printable_line():
    field = after("()", "left")
    field.paste("\x1b[31mred\r\nand\tblack\x07")
    assert field.text == "(red and black)"


def test_a_full_field_keeps_its_end_and_takes_no_part_of_a_letter():
    field = after("abc", "home", limit=6)
    field.paste(f"x{FAMILY}")
    assert (field.text, field.full) == ("xabc", True)


def test_a_click_puts_the_caret_before_that_letter_or_at_the_end():
    field = TextField("日本 go")
    assert field.point(field.draw(20).spot_at(4, 0)) and field.press("x")
    assert field.point(field.draw(20).spot_at(18, 0)) and field.press("y")
    assert field.text == "日x本 goy"


def test_long_text_scrolls_to_keep_the_caret_in_view():
    field = TextField("abcdefghijklmnop")
    assert field.draw(10).text() == "…jklmnop_"
    field.press("left")
    assert field.draw(10).text() == "…jklmnop"
    field.press("home")
    assert field.draw(10).text() == " abcdefgh…"


@pytest.mark.parametrize("depth", ["true", "16", "none"])
def test_the_caret_shows_with_or_without_colour(depth):
    ((chars, inks),) = after("abc", "left left").draw(8).cells(8, 1)
    segments = Palette(Theme(), Terminal(depth)).segments(chars, inks)
    assert [segment.text for segment in segments if segment.style.underline] == ["b"]
