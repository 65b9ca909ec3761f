import ast
import hashlib
import pickle
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from cardtable.rules import PACK, SUIT_GLYPHS, card, cards, special
from cardtable.rules.chance import shuffled
from cardtable.rules.phrases import clean


@pytest.mark.parametrize("typed", ["10H", "th", "10♥", " 10h ", "T♡", "10♥\ufe0f"])
def test_a_card_is_read_as_people_type_it(typed):
    assert (card(typed).rank, card(typed).suit) == (10, "H")


def test_cards_may_be_separated_by_spaces_or_commas():
    assert cards("AS, 2d,3C  4h") == [card(code) for code in ("AS", "2D", "3C", "4H")]


@given(st.text("AKQJT0123456789CDHShs♥♠ ,\0ß", max_size=12) | st.text(max_size=6))
def test_any_text_is_cards_or_a_refusal_that_names_a_word_of_it(text):
    try:
        assert cards(text) or not text.replace(",", " ").strip()
    except ValueError as error:
        named = ast.literal_eval(re.match(r"""(['"])(\\.|[^\\])*?\1""", str(error))[0])
        assert named and (named in text or not text.isascii())


def test_cards_stay_the_same_objects_across_processes():
    for each in (card("AS"), special("BOMB", "Bomb", help="Bang")):
        assert pickle.loads(pickle.dumps(each)) is each


def test_suits_are_one_cell_wide_with_no_emoji_selector():
    assert [(len(glyph), cell_len(glyph)) for glyph in SUIT_GLYPHS.values()] == [(1, 1)] * 4


def test_a_shuffle_follows_the_documented_method():
    stream = hashlib.shake_256(b"12345:shuffle:2").digest(8 * 52)
    keyed = zip(
        [stream[at : at + 8] for at in range(0, 416, 8)], sorted(c.code for c in PACK), strict=True
    )
    assert [each.code for each in shuffled(PACK[::-1], 12345, 2)] == [
        code for _, code in sorted(keyed)
    ]


def test_every_order_of_three_cards_is_about_as_likely():
    orders = Counter(tuple(shuffled(PACK[:3], seed, 0)) for seed in range(6000))
    assert len(orders) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 20.5  # χ², p = 0.001


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\x1b[31mAnn\x1b[0m", "Ann"),
        ("\x1b]0;title\x07Ann", "Ann"),
        ("A\u202enn\x07\x9b", "Ann"),
        (" Ann\r\n\tLee ", "Ann Lee"),
        ("[bold red]x[/]", "[bold red]x[/]"),
        ("李雷", "李雷"),
    ],
)
def test_text_from_people_loses_only_its_control_codes(typed, kept):
    assert clean(typed) == kept
