"""The face of a card that has no suit: its word on a band, a picture, and what it does."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Final, NamedTuple

from cardtable.rules import JOKER, Card
from cardtable.ui.draw.art import PLAIN_LIMITS, Art, load_art
from cardtable.ui.draw.cells import cell_len
from cardtable.ui.draw.picture import Ink, Picture, centred, clip, column, label, wrap
from cardtable.ui.draw.pixels import draw_pixels

LONGEST_WORD: Final = 14
_JOKER_ART: Final = Path(__file__).with_name("joker.toml")
_LARGE, _HUGE = 2, 3  # as `cards` counts sizes, which cannot be imported from here


class Deck(NamedTuple):
    """What a game adds to its special cards: where their art is, and what its joker does."""

    folder: Path | None = None
    joker_gist: str = ""

    def pixels(self, card: Card, size: int) -> list[list[str]] | None:
        """The picture that is named by the card's code, or else its name or its label."""
        return next(filter(None, (art.pixels(name, size) for art, name in self._art(card))), None)

    def drawing(self, card: Card) -> list[str]:
        """The rows of the card's drawing in characters, if it has one."""
        return next(filter(None, (art.drawing(name) for art, name in self._art(card))), [])

    def _art(self, card: Card) -> Iterator[tuple[Art, str]]:
        paths = [self.folder / "art.toml"] if self.folder else []
        paths += [_JOKER_ART] if card is JOKER else []
        names = (card.code, card.name, card.label)
        return ((load_art(path), name) for path in paths for name in names)

    def gist(self, card: Card) -> str:
        """What a card does, in a few words."""
        return self.joker_gist if card is JOKER else card.gist


def longest_word(pack: Collection[Card]) -> int:
    """The cells that any card's word needs. A joker makes its own room, and widens no other."""
    own = [card for card in pack if not card.suit and card is not JOKER]
    lengths = [cell_len(word) for card in own for word in card.label.split()]
    return min(LONGEST_WORD, max([2, *lengths]))


def draw_line(card: Card, width: int, tint: str) -> Picture:
    """The card as one row, at least this wide."""
    picture, text = Picture(), clip(card.label, 2 * LONGEST_WORD)
    picture.put(0, 0, _middle(text, width), Ink(card.colour, tint, True))
    return picture


def heading(card: Card, width: int) -> str:
    """The words of a card's top row. A glyph that is a number follows them, if there is room."""
    text = wrap(card.label, width)[0]
    if card.glyph and text.split()[:1] != card.label.split()[:1]:
        return _middle(clip(card.glyph, width), width)  # rather than part of a word
    if card.glyph.isdecimal() and cell_len(text) + len(card.glyph) < width:
        text += f" {card.glyph}"
    return _middle(text, width)


def draw_band(card: Card, width: int, tint: str) -> Picture:
    """The top row of a card: in its colour, unless the card is marked by a tint."""
    picture = Picture()
    ink = Ink(tint, card.colour, True) if tint == "face" else Ink(card.colour, tint, True)
    picture.put(0, 0, heading(card, width), ink)
    return picture


def draw_special(card: Card, deck: Deck, width: int, height: int, tint: str, edge: str) -> Picture:
    """A card of several rows, or as much of it as is uncovered. `edge` runs down its left side."""
    picture, inner = Picture(width, height), width - 1
    for y in range(1, height):
        picture.put(0, y, edge.ljust(width), Ink("edge", tint))
    picture.paste(draw_band(card, width, tint), 0, 0)
    words = [
        label(line, Ink(card.colour, tint, True)) for line in wrap(card.label, width)[1:height]
    ]
    gist = [label(line, Ink("black", tint)) for line in wrap(deck.gist(card), inner) if line]
    if height < 6:
        glyph = [label(card.glyph, Ink(card.colour, tint))] if card.glyph else []
        lines = [*words, *(gist if len(words) + len(gist) < height else [])] or glyph
        picture.paste(centred(column(lines), inner), 1, 1)
        return picture
    pixels = deck.pixels(card, _HUGE if height > 7 and width > 11 else _LARGE)
    room = height - 1 - len(words) - len(gist)
    middle = Picture(inner - 1, max(0, room))
    drawn = _in_characters(card, deck.drawing(card), inner, room, tint)
    plain = _within(drawn or _emblem(card, inner - 1, room, tint), middle)
    fine = draw_pixels(_cropped(pixels, inner, 2 * room), tint) if pixels else None
    middle.paste_either(_within(fine, middle) if fine else plain, plain, 0, 0)
    y = 1
    for part in (*words, middle, *(gist if room >= 0 else ())):
        picture.paste(part, (width - part.width + 1) // 2, y)
        y += part.height
    return picture


def _cropped(pixels: list[list[str]], across: int, down: int) -> list[list[str]]:
    """The middle of a picture, for a card that is partly covered."""
    left, top = max(0, len(pixels[0]) - across) // 2, max(0, len(pixels) - down + 1) // 2
    return [line[left : left + across] for line in pixels[top : top + max(0, down)]]


def _in_characters(
    card: Card, rows: list[str], width: int, height: int, tint: str
) -> Picture | None:
    """A drawing, in a frame if there is room for one. None if it does not fit whole."""
    across = max(map(len, rows), default=0)
    if not rows or across > width or len(rows) > height:
        return None
    drawing, ink = Picture(), Ink(card.colour, tint)
    for y, text in enumerate(rows):
        drawing.put(0, y, text, ink._replace(bold=True))
    inner = min(width - 5, 11)
    if inner < across + 2 or height < PLAIN_LIMITS[1] + 4:
        return drawing
    framed, sign = Picture(), f" {clip(card.glyph, inner - 4) or '◇'} "
    rule = "─" * (inner - cell_len(sign))
    rule = rule[: len(rule) // 2] + sign + rule[len(rule) // 2 :]
    framed.put(0, 0, f"╭{rule}╮", ink)
    for y in range(1, height - 1):
        framed.put(0, y, f"│{' ' * inner}│", ink)
    framed.put(0, height - 1, f"╰{rule}╯", ink)
    framed.paste(_within(drawing, framed), 0, 0)
    return framed


def _emblem(card: Card, width: int, height: int, tint: str) -> Picture:
    """In place of a picture: the glyph in a frame, and with no gist, the card's help if it fits."""
    ink, glyph = Ink(card.colour, tint), card.glyph or "◇"
    bar = "─" * (cell_len(glyph) + 2)
    framed = [label(line, ink) for line in (f"╭{bar}╮", f"┤ {glyph} ├", f"╰{bar}╯")]
    told = [label(line, Ink("black", tint)) for line in wrap(card.help, width) if line]
    whole_words = all(cell_len(word) <= width for word in card.help.split())
    choices = (
        [[*framed, *told], [label(glyph, ink), *told]] if whole_words and not card.gist else []
    )
    choices += [framed, [label(glyph, ink)]]
    fitting = (
        each for each in map(column, choices) if each.height <= height and each.width <= width
    )
    return next(fitting, Picture())


def _within(part: Picture, space: Picture) -> Picture:
    placed = Picture()
    if part.height:
        placed.paste(part, (space.width - part.width) // 2, (space.height - part.height) // 2)
    return placed


def _middle(text: str, width: int) -> str:
    spare = max(0, width - cell_len(text))
    return " " * ((spare + 1) // 2) + text + " " * (spare // 2)
