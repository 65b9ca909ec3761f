from pathlib import Path

import pytest

from cardtable.errors import Problem
from cardtable.ui.draw.art import load_art
from cardtable.ui.draw.cards import HUGE, LARGE

SAMPLE = Path(__file__).parents[2] / "data" / "formats" / "1" / "art.toml"


def written(tmp_path, text):
    path = tmp_path / "art.toml"
    path.write_text(text)
    return path


def test_the_first_version_of_the_format_gives_rows_of_colours():
    assert load_art(SAMPLE).pixels("leaf", LARGE) == [["", "leaf", "leaf"], ["leaf", "leaf", ""]]


def test_a_huge_card_has_its_own_picture_or_else_the_large_one():
    art = load_art(SAMPLE)
    assert [len(art.pixels("cherry", size)) for size in (LARGE, HUGE)] == [4, 6]
    assert art.pixels("leaf", HUGE) == art.pixels("leaf", LARGE)


def test_a_picture_or_a_file_that_is_not_there_gives_no_pixels(tmp_path):
    assert load_art(SAMPLE).pixels("plum", LARGE) is None
    assert load_art(tmp_path / "art.toml").pixels("cherry", LARGE) is None


def test_indents_short_rows_and_capitals_in_a_colour_are_forgiven(tmp_path):
    path = written(tmp_path, '[inks]\nr = "Red"\n[large]\ndot = """\n  rr\n  r\n"""')
    assert load_art(path).pixels("dot", LARGE) == [["red", "red"], ["red", ""]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version = 2", "version 2 needs a newer cardtable"),
        ('[inks]\nr = "redd"', "inks.r: a theme has no colour 'redd'; did you mean red?"),
        ('[inks]\nrr = "red"', "inks.rr: name an ink with one character"),
        ('[inks]\n"." = "red"', "not a dot or a space"),
        ('[large]\ndot = "..x"', "large.dot: row 1 uses 'x'; add it under [inks]"),
        ('[large]\ndot = ".........."', "large.dot: row 1 has 10 pixels; the most is 9"),
        (f'[huge]\ndot = "{". " * 19}"', "huge.dot: the picture has 19 rows; the most is 18"),
        ('[huge]\ndot = " "', "huge.dot: the picture is empty"),
        ("[large]\ndot = 3", "large.dot should be a valid string"),
        ('[larg]\ndot = "."', "unknown key larg; did you mean large?"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_key(tmp_path, text, message):
    path = written(tmp_path, text)
    with pytest.raises(Problem) as problem:
        load_art(path)
    assert str(problem.value).startswith(f"{path}: ")
    assert message in str(problem.value)
