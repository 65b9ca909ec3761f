"""One card at one of three sizes, with the marks that say what can be done with it."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, NamedTuple

from cardtable.rules import BACK, Card
from cardtable.ui.draw import special_cards
from cardtable.ui.draw.picture import ACCENT, DIM, Ink, Picture

LINE: Final = 0
SMALL: Final = 1
LARGE: Final = 2
HUGE: Final = 3
SIZES: Final = {"line": LINE, "small": SMALL, "large": LARGE, "huge": HUGE}
EDGE: Final = "▏"

# Five rows of three: where each number card has its pips.
_PIPS = {
    1: "... ... .x. ... ...",
    2: ".x. ... ... ... .x.",
    3: ".x. ... .x. ... .x.",
    4: "x.x ... ... ... x.x",
    5: "x.x ... .x. ... x.x",
    6: "x.x ... x.x ... x.x",
    7: "x.x .x. x.x ... x.x",
    8: "x.x .x. x.x .x. x.x",
    9: "x.x x.x .x. x.x x.x",
    10: "x.x x.x x.x x.x x.x",
}
_COURTS = {
    11: (" ▄▄/ ", "(• •)", " \\─/ ", "/ x \\", "═════"),
    12: ("·▲·▲·", "(• •)", ")\\─/(", "/ x \\", "═════"),
    13: ("▲▲▲▲▲", "(• •)", " \\▼/ ", "/ x \\", "═════"),
}


class Marks(NamedTuple):
    """Each shows as a sign as well as a tint, so colour is never the only signal."""

    cursor: bool = False
    picked: bool = False
    offered: bool = False
    lit: bool = False
    fresh: bool = False
    dull: bool = False

    @property
    def tint(self) -> str:
        """The face's colour."""
        if self.cursor or self.picked:
            return "cursor" if self.cursor else "picked"
        return "lit" if self.lit else "dull" if self.dull else "face"

    def signs(self, pointer: str = "▲") -> str:
        """Two cells: what the player is doing with the card, then what the game says of it."""
        first = pointer if self.cursor else "✓" if self.picked else "•" if self.offered else " "
        if self.cursor and self.picked:
            return first + "✓"
        return first + ("*" if self.lit else "+" if self.fresh else " ")


PLAIN: Final = Marks()


class Shape(NamedTuple):
    """The size of a game's cards. `corner` is the length of the longest word on any of them."""

    size: int
    corner: int = 2
    deck: special_cards.Deck = special_cards.Deck()

    @property
    def width(self) -> int:
        """Cells across. A one-line card counts the cell before it, which holds its sign."""
        return max((4, 5, 11, 17)[self.size], self.corner + 1)

    @property
    def height(self) -> int:
        """Rows."""
        return (1, 3, 7, 11)[self.size]

    @property
    def peek(self) -> int:
        """How much of an overlapped card must show."""
        if self.corner > 2:
            return self.width  # half a word would be an abbreviation
        return (self.width, 3, 4)[min(self.size, LARGE)]


@lru_cache(maxsize=2048)
def draw_card(card: Card, shape: Shape, marks: Marks = PLAIN) -> Picture:
    """The picture is shared, so paste it and never draw on it."""
    picture = Picture(shape.width, shape.height)
    plain_back = card is BACK and marks.tint in ("face", "dull")
    ink = Ink("back_ink", "back") if plain_back else Ink(card.colour, marks.tint, card is not BACK)
    if shape.size == LINE:
        picture.put(0, 0, marks.signs("▶").strip()[:1] or " ", ACCENT)
        inner = shape.width - 1
        if not card.suit and card is not BACK:
            picture.paste(special_cards.draw_line(card, inner, marks.tint), 1, 0)
            return picture
        face = card.label.rjust(3).ljust(inner)
        picture.put(1, 0, "░" * inner if card is BACK else face, ink)
        return picture
    if not card.suit and card is not BACK:
        return special_cards.draw_face(
            card, shape.deck, shape.width, shape.height, marks.tint, EDGE
        )
    for y, text in enumerate(_back(shape) if card is BACK else _face(card, shape)):
        if card is not BACK:
            picture.put(0, y, EDGE, Ink("edge", ink.back))
        picture.put(card is not BACK, y, text, ink)
    if signs := marks.signs().rstrip():
        sign_ink = ink._replace(fore=ink.fore if plain_back else "black", bold=True)
        picture.put(1, shape.height - 1, signs, sign_ink)
    return picture


def _back(shape: Shape) -> list[str]:
    inner = shape.width - 2
    weave = [(" ◇" * inner)[y % 2 : y % 2 + inner] for y in range(shape.height - 2)]
    return [f"╭{'─' * inner}╮", *(f"│{line}│" for line in weave), f"╰{'─' * inner}╯"]


def _face(card: Card, shape: Shape) -> list[str]:
    inner = shape.width - 1
    corner, glyph = card.label[:-1] if card.suit else card.label, card.glyph or " "
    if shape.size == SMALL:
        return [corner.ljust(inner), glyph.ljust(inner), f"{glyph} ".rjust(inner)]
    if card.rank in _COURTS:
        body = [line.replace("x", glyph) for line in _COURTS[card.rank]]
    else:
        body = [" ".join(r).replace(".", " ").replace("x", glyph) for r in _PIPS[card.rank].split()]
    middle = [f"  {line}   " for line in body]
    return [card.label.ljust(inner), *middle, f"{card.label} ".rjust(inner)]


@lru_cache(maxsize=256)
def draw_gap(shape: Shape, text: str = "", marks: Marks = PLAIN) -> Picture:
    """The outline of an empty pile, with a hint of what goes there. Shared, like `draw_card`."""
    picture = Picture(shape.width, shape.height)
    ink = ACCENT if marks.cursor or marks.offered or marks.picked else DIM
    if shape.size == LINE:
        picture.put(0, 0, marks.signs("▶")[0], ACCENT)
        picture.put(1, 0, text[: shape.width - 1].center(shape.width - 1, "·"), ink)
        return picture
    inner = shape.width - 2
    top, side, bottom = ("╔═╗", "║", "╚═╝") if marks.cursor else ("╭─╮", "│", "╰─╯")
    picture.put(0, 0, top[0] + top[1] * inner + top[2], ink)
    for y in range(1, shape.height - 1):
        middle = text[:inner] if y == shape.height // 2 else ""
        picture.put(0, y, side + middle.center(inner) + side, ink)
    foot = marks.signs()[0].strip().center(inner, bottom[1])
    picture.put(0, shape.height - 1, bottom[0] + foot + bottom[2], ink)
    return picture
