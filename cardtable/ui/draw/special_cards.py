"""The face of a card that has no suit: its word on a band, a picture, and what it does."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import Final, NamedTuple

from cardtable.rules import JOKER, Card
from cardtable.ui.draw.art import load_art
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
        paths = [self.folder / "art.toml"] if self.folder else []
        paths += [_JOKER_ART] if card is JOKER else []
        names = (card.code, card.name, card.label)
        found = (load_art(path).pixels(name, size) for path in paths for name in names)
        return next(filter(None, found), None)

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
    plain = _within(_emblem(card, inner - 1, room, tint), middle)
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
