import pytest

from cardtable.ui.textual_private import KeyParser
from cardtable.ui.widgets.key_names import key_name
from cardtable.ui.widgets.page import Page


class Recorder(Page):
    typing = False

    def __init__(self):
        super().__init__()
        self.keys = []

    def press(self, key):
        self.keys.append(key)


@pytest.mark.parametrize(
    ("sent", "name"),
    [
        ("\x1bOP", "f1"),
        ("\x1bOQ", "f2"),
        ("\x12", "ctrl+r"),
        ("\x1b\x7f", "ctrl+w"),
        ("!", "!"),
        (" ", "space"),
        ("\x1b[32;2;32u", "space"),
        ("\x1b[57400;129;49u", "1"),
        ("\x1b[57413;129;43u", "+"),
        ("\x1b[57414u", "enter"),
        ("\x1b[1;129A", "up"),
        ("\x1b[13;65u", "enter"),
        ("\x1b[57442;65u", ""),
        ("\x1b[57358;65u", ""),
    ],
)
def test_what_kitty_sends_has_its_usual_name_whatever_is_locked(sent, name):
    assert [key_name(event) for event in KeyParser().feed(sent)] == [name]


def test_outside_a_text_field_capitals_are_small_and_other_alphabets_are_not_keys():
    page = Recorder()
    for key in "QİÉйЙψשกั한€1":
        page.take_key(key)
    assert page.keys == [*"qié€1"]


def test_a_text_field_gets_every_letter_as_it_was_typed():
    page = Recorder()
    page.typing = True
    for key in "QЙψ":
        page.take_key(key)
    assert page.keys == [*"QЙψ"]
