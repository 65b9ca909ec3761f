from colorsys import rgb_to_hls

import pyte
import pytest

from cardtable import files
from cardtable.errors import Problem
from cardtable.home import Home
from cardtable.host.terminal.painter import Painter
from cardtable.ui.draw.colours import contrast
from cardtable.ui.draw.palette import Palette, Terminal
from cardtable.ui.draw.picture import ACCENT, DIM, TEXT, WARN, Ink, Picture, Spot, column, label
from cardtable.ui.draw.pixels import draw_pixels
from cardtable.ui.draw.theme import (
    FURNITURE,
    PIGMENTS,
    WORDS,
    Colours,
    Theme,
    load_theme,
    theme_files,
)


def palette_of(name="felt", depth="true", glyphs="unicode"):
    return Palette(load_theme(name), Terminal(depth, glyphs))


def own_theme(folder, **colours):
    home = Home.at(folder)
    home.themes.mkdir(parents=True)
    lines = [f'{name} = "{colour}"' for name, colour in colours.items()]
    (home.themes / "mine.toml").write_text("\n".join(["[colours]", *lines]), encoding="utf-8")
    return Palette(load_theme("mine", home), Terminal())


def ground(palette, name):
    return palette.style(Ink(back=name)).bgcolor.get_truecolor()


def first_cell(palette, picture):
    return palette.rows(picture, picture.width, 1)[0][0]


def degrees(colour):
    return 360 * rgb_to_hls(*colour.normalized)[0]


def either():
    picture = Picture()
    picture.paste_either(draw_pixels([["red"]], "face"), label("K").as_spot(Spot("king")), 1, 0)
    return column([picture])


@pytest.mark.parametrize(
    ("terminal", "shown"),
    [
        (Terminal(), " ▀"),
        (Terminal("256"), " ▀"),
        (Terminal("16"), " ▀"),
        (Terminal("none"), " K"),
        (Terminal("true", "ascii"), " K"),
        (Terminal("16", "console"), " K"),
    ],
)
def test_a_terminal_gets_pixels_only_if_it_can_show_them(terminal, shown):
    palette, screen = Palette(load_theme("felt"), terminal), pyte.Screen(3, 1)
    pyte.Stream(screen).feed(Painter().changes(either(), palette, 2, 1))
    assert screen.display[0].rstrip() == shown
    assert "".join(segment.text for segment in palette.rows(either(), 2, 1)[0]) == shown


def test_a_pictures_text_is_the_plain_alternative_and_its_spots_are_kept():
    assert (either().text(), either().spot_at(1, 0)) == (" K", Spot("king"))


@pytest.mark.parametrize("depth", ["true", "256", "16"])
def test_the_terminal_theme_sends_no_colour_for_the_table_or_its_words(depth):
    screen = pyte.Screen(9, 1)
    sent = Painter().changes(label("Stock"), palette_of("terminal", depth), 8, 1)
    pyte.Stream(screen).feed(sent)
    assert {(cell.fg, cell.bg) for cell in screen.buffer[0].values()} == {("default", "default")}


@pytest.mark.parametrize("depth", ["true", "256"])
@pytest.mark.parametrize(
    "background", ["#000000", "#1e1e1e", "#002b36", "#282a36", "#fdf6e3", "#ffffff"]
)
def test_the_terminal_theme_reads_on_dark_and_on_light(depth, background):
    palette = palette_of("terminal", depth)
    for ink in (TEXT, DIM):
        assert palette.style(ink._replace(back="felt")).color.is_default
    for ink in (ACCENT, WARN):
        colour = palette.style(ink._replace(back="felt")).color.get_truecolor()
        assert contrast(colour.hex, background) >= 3.5  # no one colour reaches 3.7 on them all
    assert contrast(ground(palette, "accent").hex, background) > 2.5  # a banner's pixels
    assert contrast(ground(palette, "face").hex, background) > 1.1


def test_a_pixel_of_felt_is_the_terminals_background_and_not_its_text_colour():
    style = first_cell(palette_of("terminal"), draw_pixels([["felt"], ["rail"]], "felt")).style
    assert (style.reverse, style.bgcolor.is_default, style.color.name) == (True, True, "#6a4322")
    assert first_cell(palette_of("terminal"), draw_pixels([["felt"]], "felt")).text == " "


def test_another_word_for_the_terminals_background_is_told_the_right_one(tmp_path):
    with pytest.raises(Problem, match=r"colours\.felt: 'transparent' is not .* or \"terminal\""):
        own_theme(tmp_path, felt="transparent")


def test_only_a_background_can_be_the_terminals(tmp_path):
    with pytest.raises(Problem, match=r'colours\.face: only felt and bar can be "terminal"'):
        own_theme(tmp_path, face="terminal")


@pytest.mark.parametrize("depth", ["true", "256"])
def test_midnights_unplayable_cards_differ_from_the_table_and_from_playable_ones(depth):
    felt, dull, face = (ground(palette_of("midnight", depth), n) for n in ("felt", "dull", "face"))
    assert contrast(dull.hex, felt.hex) >= 1.4
    assert contrast(dull.hex, face.hex) >= 1.3


@pytest.mark.parametrize("depth", ["true", "256"])
def test_four_colours_keep_the_red_suits_warm_and_the_black_suits_dark(depth):
    palette = palette_of("four-colour", depth)
    suits = ("hearts", "diamonds", "clubs", "spades")
    colours = [palette.style(Ink(suit, "face")).color.get_truecolor() for suit in suits]
    assert len(set(colours)) == 4
    assert all(red > 150 and red > 1.7 * max(green, blue) for red, green, blue in colours[:2])
    assert all(each.red < 40 and contrast(each.hex, "#ffffff") > 9 for each in colours[2:])


@pytest.mark.parametrize(("name", "depth"), [("monochrome", "true"), ("felt", "none")])
def test_without_hues_the_red_suits_are_hollow(name, depth):
    assert first_cell(palette_of(name, depth), label("♠♥♣♦")).text == "♠♡♣♢"


def test_without_colour_a_back_is_shaded_so_that_it_is_not_taken_for_an_empty_place():
    back = label("│ │", Ink("back_ink", "back"))
    assert first_cell(palette_of(depth="none"), back).text == "│░│"


def test_in_ascii_a_dot_between_phrases_is_a_dash_and_a_row_of_dots_stays_dots():
    shown = first_cell(palette_of(glyphs="ascii"), label("Ann · 12 · · ·")).text
    assert shown == "Ann - 12 . . ."


def test_monochrome_is_grey_throughout():
    palette = palette_of("monochrome")
    assert all(len(set(ground(palette, name))) == 1 for name in Colours.model_fields)


def test_a_grey_theme_that_leaves_out_the_art_gets_grey_art(tmp_path):
    palette = own_theme(
        tmp_path, felt="#222", face="#eee", back="#555", hearts="#444", diamonds="#444"
    )
    assert all(len(set(ground(palette, name))) == 1 for name in (*PIGMENTS, *FURNITURE))


def test_a_light_theme_that_leaves_out_the_water_gets_water_that_its_words_show_on(tmp_path):
    palette = own_theme(tmp_path, felt="#eeeedd", text="#222222")
    assert contrast(ground(palette, "water").hex, "#222222") >= 4.5


@pytest.mark.parametrize("name", theme_files())
def test_words_are_readable_on_any_furniture(name):
    palette = palette_of(name)
    for fore in (*WORDS, "black", "white"):
        for back in ("rail", "wood", "water", "accent"):
            style = palette.style(Ink(fore, back))
            assert contrast(style.color.triplet.hex, style.bgcolor.triplet.hex) >= 4.5


@pytest.mark.parametrize("name", ["skin", "brown", "yellow", "orange", "leaf", "sky", "rail"])
def test_in_256_colours_a_pixel_keeps_its_hue_whatever_lies_beside_it(name):
    palette = palette_of(depth="256")
    for other in ("face", "red", "black"):
        top = first_cell(palette, draw_pixels([[name], [other]], "face")).style.color
        assert top.get_truecolor() == ground(palette, name)
    assert degrees(ground(palette, name)) == pytest.approx(
        degrees(ground(palette_of(), name)), abs=16
    )


def test_in_sixteen_colours_no_text_is_the_colour_of_its_ground():
    palette = palette_of(depth="16")
    for fore in Colours.model_fields:
        for back in Colours.model_fields:
            style = palette.style(Ink(fore, back))
            assert style.color != style.bgcolor, (fore, back)


def test_the_default_theme_is_the_same_unchecked_as_checked():
    checked = files.load(Theme, theme_files()["felt"])
    assert load_theme("felt").about == checked.about
    assert load_theme("felt").colours.completed() == checked.colours.completed()
