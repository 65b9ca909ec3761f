import pytest
from rich.color import ColorType

from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.colours import contrast
from cardtable.ui.draw.palette import Palette, Terminal
from cardtable.ui.draw.picture import Ink
from cardtable.ui.draw.theme import (
    FACES,
    READ_TOGETHER,
    load_theme,
    theme_files,
)
from tests.tables import advance, catalog, deal


def test_contrast_is_wcags():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.005)


def test_the_promised_themes_ship():
    assert {"felt", "light", "high-contrast", "four-colour", "monochrome"} < theme_files().keys()


@pytest.mark.parametrize("depth", ["true", "256"])
@pytest.mark.parametrize("name", theme_files())
def test_text_and_pips_have_a_contrast_of_four_and_a_half(name, depth):
    palette = Palette(load_theme(name), Terminal(depth))
    for pair in READ_TOGETHER:
        if name == "terminal" and pair[1] in ("felt", "bar"):
            continue
        style = palette.style(Ink(*pair))
        assert (
            contrast(style.color.get_truecolor().hex, style.bgcolor.get_truecolor().hex) >= 4.5
        ), pair


@pytest.mark.parametrize("name", sorted(theme_files().keys() - {"terminal"}))
def test_the_terminals_own_background_never_shows_so_a_light_one_changes_nothing(name):
    viewer = Viewer(deal(), [0])
    viewer.update()
    palette = Palette(load_theme(name), Terminal())
    styles = [s.style for row in palette.rows(viewer.draw(80, 24), 80, 24) for s in row]
    assert all(style.color.triplet and style.bgcolor.triplet for style in styles)


@pytest.mark.parametrize(
    ("term", "kind"), [("xterm-256color", ColorType.EIGHT_BIT), ("linux", ColorType.STANDARD)]
)
def test_suits_cursor_and_marks_stay_distinct_with_fewer_colours(term, kind):
    palette = Palette(load_theme("felt"), Terminal.detect({"TERM": term}))
    colours = [palette.style(Ink(suit, "face")).color for suit in ("hearts", "spades")]
    colours += [palette.style(Ink("black", tint)).bgcolor for tint in FACES]
    assert {colour.type for colour in colours} == {kind}
    assert len({colour.number for colour in colours}) == len(colours)


def test_with_no_color_cards_still_stand_out():
    palette = Palette(load_theme("felt"), Terminal.detect({"NO_COLOR": "1", "TERM": "xterm"}))
    face, felt = palette.style(Ink("hearts", "face")), palette.style(Ink("text", "felt"))
    assert (face.color, face.bgcolor, face.reverse, felt.reverse) == (None, None, True, False)


@pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)
def test_every_game_has_an_ascii_form_of_each_glyph(entry):
    controller = deal(entry.id, ",".join("ABCDEFGHI"[: entry.usual_seats()]))
    palette = Palette(load_theme("felt"), Terminal(glyphs="ascii"))
    for steps, size in ((4, (80, 24)), (30, (140, 45))):
        viewer = Viewer(advance(controller, steps, "random"), [0])
        viewer.update()
        for chars, inks in viewer.draw(*size).cells(*size):
            line = "".join(segment.text for segment in palette.segments(chars, inks))
            assert line.isascii() and len(line) == size[0]
            assert [
                char for char, shown in zip(chars, line, strict=True) if shown == "?" != char
            ] == []


@pytest.mark.parametrize(
    ("term", "depth"),
    [
        ("vte-256color", "256"),
        ("vte", "256"),
        ("wezterm", "256"),
        ("foot-extra", "256"),
        ("xterm-kitty", "256"),
        ("foot-direct", "true"),
        ("konsole-16color", "16"),
        ("xterm", "16"),
        ("vt220", "none"),
    ],
)
def test_a_terminal_gets_the_colours_that_its_name_promises(term, depth):
    assert Terminal.detect({"TERM": term}).depth == depth


IN_DEBIANS_CONSOLE_FONTS = "«·»×–—‘’“”•…←↑→↓−─━│┃┌┐└┘├┤┬┴┼═║╔╗╚╝╭╮╯╰█░▒▲▶▼◀●"


@pytest.mark.parametrize("entry", list(catalog()), ids=lambda entry: entry.id)
def test_the_linux_console_gets_only_what_its_fonts_have_and_letters_for_suits(entry):
    controller = deal(entry.id, ",".join("ABCDEFGHI"[: entry.usual_seats()]))
    palette = Palette(load_theme("felt"), Terminal.detect({"TERM": "linux"}))
    viewer = Viewer(advance(controller, 12, "random"), [0])
    viewer.update()
    for size in ((80, 24), (140, 45)):
        rows = viewer.draw(*size).cells(*size)
        text = "".join(segment.text for row in rows for segment in palette.segments(*row))
        assert {char for char in text if not char.isascii()} <= set(IN_DEBIANS_CONSOLE_FONTS)
