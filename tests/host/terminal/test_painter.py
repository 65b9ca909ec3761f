from random import Random

import pyte
import pytest
from rich.color import ColorSystem

from cardtable.host.terminal.painter import Painter
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.palette import Palette, Terminal
from cardtable.ui.draw.picture import Ink, Picture, label
from cardtable.ui.draw.theme import load_theme
from tests.tables import advance, deal

LOOKS = [
    ("felt", Terminal()),
    ("terminal", Terminal("256")),
    ("felt", Terminal("16", "console")),
    ("felt", Terminal("none", "ascii")),
]


def seen(screen):
    """What an eye can tell apart: a bare space has no ink."""
    cells = (screen.buffer[y][x] for y in range(screen.lines) for x in range(screen.columns))
    return [c.bg if c.data == " " and not (c.reverse or c.underscore) else c for c in cells]


def painted_by_rich(picture, palette, width, height):
    screen = pyte.Screen(width + 1, height)
    for y, row in enumerate(palette.rows(picture, width, height)):
        parts = (
            s.render(text, color_system=ColorSystem.TRUECOLOR) if s else text for text, s, _ in row
        )
        pyte.Stream(screen).feed(f"\x1b[{y + 1};1H{''.join(parts)}")
    return screen


def check_each(pictures, palette, width, height):
    painter, screen = Painter(), pyte.Screen(width + 1, height)
    for picture in pictures:
        pyte.Stream(screen).feed(painter.changes(picture, palette, width, height))
        assert seen(screen) == seen(painted_by_rich(picture, palette, width, height))


def scribbles(rng):
    picture = Picture()
    for _ in range(40):
        fore, back = rng.choice(["text", "dim", "red", "face"]), rng.choice(["", "face", "bar"])
        ink = Ink(fore, back, rng.random() < 0.3, rng.random() < 0.2)
        text = rng.choice(["a b", "   ", "▀▄▀", "K♥", "李雷", "words and more"])
        picture.put(rng.randrange(20), rng.randrange(4), text, ink)
        yield picture


@pytest.mark.parametrize(("theme", "terminal"), LOOKS)
def test_the_changes_add_up_to_the_picture_that_rich_would_paint(theme, terminal):
    palette, controller = Palette(load_theme(theme), terminal), deal("holdem", "Ann,easy,easy")
    viewer = Viewer(controller, [0])

    def tables():
        for step in range(0, 9, 3):
            advance(controller, step, "random")
            viewer.update()
            yield viewer.draw(80, 24)

    check_each(tables(), palette, 80, 24)
    check_each(scribbles(Random(1)), palette, 24, 4)


def test_only_the_cells_that_changed_are_sent():
    painter, palette = Painter(), Palette(load_theme("felt"), Terminal())
    painter.changes(label("The stock has 31 cards"), palette, 80, 24)
    sent = painter.changes(label("The stock has 30 cards"), palette, 80, 24)
    assert "\x1b[1;16H0\x1b" in sent and "stock" not in sent
    assert painter.changes(label("The stock has 30 cards"), palette, 80, 24) == ""
