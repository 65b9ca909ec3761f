"""Cards: interned values, and the standard pack."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Final

ACE: Final = 1
JACK: Final = 11
QUEEN: Final = 12
KING: Final = 13
RANKS: Final = range(ACE, KING + 1)
RANK_CODES: Final = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES: Final = (
    *("", "ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)

CLUBS: Final = "C"
DIAMONDS: Final = "D"
HEARTS: Final = "H"
SPADES: Final = "S"
SUITS: Final = (CLUBS, DIAMONDS, HEARTS, SPADES)
SUIT_GLYPHS: Final = dict(zip(SUITS, "♣♦♥♠", strict=True))
SUIT_NAMES: Final = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))

COLOURS: Final = ("black", "red", "blue", "green", "gold", "purple")

_Face = tuple[str, int, str, str, str, str, str, str, str]


class Card:
    """One kind of card. Equal cards are the same object, so a card carries no identity."""

    __slots__ = (
        "code",
        "colour",
        "gist",
        "glyph",
        "help",
        "key",
        "label",
        "name",
        "number",
        "rank",
        "red",
        "suit",
    )

    def __init__(self, face: _Face) -> None:
        self.code, self.rank, self.suit, self.label = face[:4]
        self.name, self.glyph, self.colour, self.help, self.gist = face[4:]
        self.red = self.suit in (DIAMONDS, HEARTS)
        self.key = (self.rank, self.suit, self.code)
        self.number = SUITS.index(self.suit) * 13 + self.rank - 1 if self.suit else -1

    def __lt__(self, other: Card) -> bool:
        return self.key < other.key

    def __str__(self) -> str:
        return self.label if self.suit else self.name

    def __repr__(self) -> str:
        return self.code

    def __reduce__(self) -> tuple[Callable[[_Face], Card], tuple[_Face]]:
        looks = (self.label, self.name, self.glyph, self.colour, self.help, self.gist)
        return _intern, ((self.code, self.rank, self.suit, *looks),)


_INTERNED: dict[_Face, Card] = {}


def _intern(face: _Face) -> Card:
    if face not in _INTERNED:
        _INTERNED[face] = Card(face)
    return _INTERNED[face]


def special(
    code: str,
    name: str,
    *,
    label: str = "",
    glyph: str = "",
    colour: str = "black",
    help: str = "",
    rank: int = 0,
    gist: str = "",
) -> Card:
    """A card outside the standard pack. `code` is how saves spell it, and is never shown.

    Its face bears `label`, or else its name, and `gist`: what it does, in two or three words.
    """
    if not re.fullmatch(r"[A-Z0-9_+?]+", code):
        raise ValueError(f"card code {code!r} must be capital letters, digits, _ or +")
    if colour not in COLOURS:
        raise ValueError(f"card colour {colour!r} must be one of {', '.join(COLOURS)}")
    return _intern((code, rank, "", label or name, name, glyph, colour, help, gist))


def standard_pack(back: str = "") -> tuple[Card, ...]:
    """The 52 cards. Packs with different `back` letters can be told apart."""
    return tuple(
        _intern(
            (
                RANK_CODES[rank] + suit + back,
                rank,
                suit,
                RANK_CODES[rank] + SUIT_GLYPHS[suit],
                f"{RANK_NAMES[rank]} of {SUIT_NAMES[suit]}",
                SUIT_GLYPHS[suit],
                SUIT_NAMES[suit],
                "",
                "",
            )
        )
        for suit in SUITS
        for rank in RANKS
    )


PACK: Final = standard_pack()
JOKER: Final = special("JK", "Joker", glyph="*", colour="purple")
BACK: Final = special("??", "a hidden card")
"""Stands for every card that a seat may not see."""


def codes(some: Iterable[Card]) -> str:
    """Cards as saves and JSON spell them."""
    return " ".join([each.code for each in some])


def of_rank(rank: int) -> tuple[Card, ...]:
    """The four standard cards of a rank."""
    return PACK[rank - 1 :: 13]


def of_suit(suit: str) -> tuple[Card, ...]:
    """The thirteen standard cards of a suit."""
    first = SUITS.index(suit) * 13
    return PACK[first : first + 13]


def plural(rank: int) -> str:
    """A rank as players ask for it: "sixes", "kings"."""
    return RANK_NAMES[rank] + ("es" if rank == 6 else "s")
