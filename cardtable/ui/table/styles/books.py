"""The sets that a seat has laid down, as one small card for each rank."""

from __future__ import annotations

from itertools import groupby

from cardtable.rules import RANK_CODES, Card, Zone, plural
from cardtable.ui.draw.cards import HUGE
from cardtable.ui.draw.picture import Ink, Picture, flow
from cardtable.ui.table.layout import Area
from cardtable.ui.table.piles import each_pile
from cardtable.ui.table.scene import Scene

INDEX = Ink("black", "face", True)


def draw(scene: Scene, area: Area) -> Picture:
    """Each zone's ranks in order, with their suits beneath on a table of huge cards."""
    return each_pile(scene, area, _books)


def describe(scene: Scene, area: Area) -> list[str]:
    """The ranks, for plain mode."""
    ranks = [plural(book[0].rank) for zone in scene.zones(area) for book in _by_rank(zone)]
    return [f"{scene.say.names[scene.seat]} laid down {', '.join(ranks)}."] if ranks else []


def _by_rank(zone: Zone) -> list[list[Card]]:
    return [list(book) for _, book in groupby(sorted(zone), lambda card: card.rank)]


def _books(scene: Scene, area: Area, zone: Zone) -> Picture:
    """Books grow narrower before they take a second row."""
    books, tall = _by_rank(zone), scene.shape.size == HUGE
    width = max(1, min(4 if tall else 3, (scene.room + 1) // max(1, len(books)) - 1))
    picture = flow([_book(book, width, tall) for book in books], scene.room)
    picture.height = max(picture.height, 1 + tall)
    return picture


def _book(cards: list[Card], width: int, tall: bool) -> Picture:
    picture = Picture()
    width = picture.put(0, 0, RANK_CODES[cards[0].rank].center(width), INDEX)
    if tall:
        picture.put(0, 1, " " * width, INDEX)
        for x, card in enumerate(cards if len(cards) <= width else (), (width - len(cards)) // 2):
            picture.put(x, 1, card.glyph, Ink(card.colour, "face"))
    return picture
