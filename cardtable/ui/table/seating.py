"""Where each seat goes round a table: geometry alone, with nothing drawn."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, count, product
from math import ceil, sqrt
from typing import NamedTuple

from cardtable.ui.draw.picture import Rect

RAIL_ROWS = 2

Size = tuple[int, int]


class Oval(NamedTuple):
    """A table with straight sides and round ends. One that has no `rail` is only its room."""

    width: int
    height: int
    rail: int
    """How thick the rail is, in pixels."""

    def edge(self, y: float, depth: int = 0) -> float | None:
        """Where a row of pixels meets the rail, `depth` pixels in; None if it passes by."""
        down = self.height - 1 - depth
        across = min(self.height * 1.15, self.width / 4) - depth
        rise = abs(y - self.height) / max(1, down)
        return None if rise > 1 else self.rail + depth + across * (1 - sqrt(1 - rise**2))

    def inset(self, top: int, rows: int) -> int:
        """The first column that is clear of the rail in all these rows."""
        if not self.rail:
            return 0
        edges = [self.edge(y, self.rail) for y in (2 * top + 0.5, 2 * (top + rows) - 0.5)]
        return max(self.width // 4 if edge is None else ceil(edge) + 1 for edge in edges)

    @property
    def rim(self) -> int:
        """The rows that the rail takes at the top, and again at the bottom."""
        return RAIL_ROWS if self.rail else 0


class Needs(NamedTuple):
    """The width and height of each part of a seat."""

    plate: Size
    cards: Size
    bet: Size


class Place(NamedTuple):
    """Where each part of a seat lies."""

    plate: Rect
    cards: Rect
    bet: Rect


class Seating(NamedTuple):
    """A whole table. The viewer's place is first, and the rest follow clockwise."""

    oval: Oval
    middle: Rect
    places: tuple[Place, ...]


class Party(NamedTuple):
    """All that must be found a place. The viewer's cards may be `held` below the table."""

    middle: Size
    mine: Needs
    others: Needs
    count: int
    held: bool


def overlap(one: Rect, other: Rect) -> bool:
    """Whether two rectangles share a cell, or touch side by side."""
    across = one.x <= other.x + other.width and other.x <= one.x + one.width
    down = one.y < other.y + other.height and other.y < one.y + one.height
    return across and down and all((*one[2:], *other[2:]))


@lru_cache(256)
def seat_party(party: Party, width: int, height: int, *, bare: bool) -> Seating:
    """The roundest seating that fits, on a table that may be `bare` of its rail if it must.

    If none fits, the table is made larger than was asked.
    """
    width = max(width, party.middle[0], party.mine.cards[0], party.others.cards[0])
    rails = (2 if height < 36 else 3, 0)[: 1 + bare]
    least = party.middle[1] + sum(rows for _, rows in party.mine)
    for extra in count():
        rows = max(height, least) + extra - party.mine.cards[1] * party.held
        for rail in rails:
            for seating in _seatings(party, Oval(width + 4 * max(0, extra - 8), rows, rail)):
                if _is_clear(seating):
                    return seating
    raise AssertionError


def _seatings(party: Party, oval: Oval) -> Iterator[Seating]:
    """Ways to seat everyone, from the most evenly spread."""
    mine = _bottom(party, oval)
    floor = min(mine.bet.y, oval.height - oval.rim)
    usual = 1 if party.count == 2 else (party.count + 1) // 3 - (party.count == 8)
    for side in sorted(range(party.count // 2 + 1), key=lambda each: abs(each - usual - 0.1)):
        top = _top(party.others, party.count - 2 * side, oval)
        ceiling = max([oval.rim, *(place.bet.y + place.bet.height for place in top)])
        width, height = party.middle
        if floor - ceiling < height:
            continue
        middle = Rect((oval.width - width) // 2, (ceiling + floor - height) // 2, width, height)
        for start, stop in product((0, ceiling), (oval.height, floor)):
            left = _left(party.others, side, oval, range(start, stop))
            right = [Place(*(_mirrored(rect, oval) for rect in place)) for place in left]
            yield Seating(oval, middle, (mine, *left[::-1], *top, *right))


def _centred(size: Size, centre: float, y: int) -> Rect:
    return Rect(int(centre - size[0] / 2), y, *size)


def _mirrored(rect: Rect, oval: Oval) -> Rect:
    return rect._replace(x=oval.width - rect.x - rect.width)


def _bottom(party: Party, oval: Oval) -> Place:
    needs, centre = party.mine, oval.width / 2
    plate = _centred(needs.plate, centre, oval.height - needs.plate[1])
    cards = _centred(needs.cards, centre, oval.height if party.held else plate.y - needs.cards[1])
    return Place(plate, cards, _centred(needs.bet, centre, min(plate.y, cards.y) - needs.bet[1]))


def _top(needs: Needs, seats: int, oval: Oval) -> list[Place]:
    """The seats across the table, from the left."""
    pitch = max(oval.width / (seats + 1.2), max(needs.plate[0], needs.cards[0]) + 1)
    inset, places = oval.inset(needs.plate[1], needs.cards[1]), []
    for number in range(seats):
        centre = oval.width / 2 + pitch * (number - (seats - 1) / 2)
        cards = _centred(needs.cards, centre, needs.plate[1])
        cards = cards._replace(x=max(inset, min(cards.x, oval.width - inset - cards.width)))
        bet = _centred(needs.bet, cards.x + cards.width / 2, cards.y + cards.height)
        places.append(Place(_centred(needs.plate, centre, 0), cards, bet))
    return places


def _left(needs: Needs, seats: int, oval: Oval, rows: range) -> list[Place]:
    """The seats at the left end, from the top, each with its cards towards the table's waist."""
    tall = needs.plate[1] + max(needs.cards[1], needs.bet[1])
    gap, places = (len(rows) - tall * seats) / (seats + 1), []
    for number in range(seats):
        y = rows.start + round(gap + number * (tall + gap))
        low = 2 * y + tall > oval.height + 2 and number > 0
        plate_y, cards_y = (y + tall - needs.plate[1], y) if low else (y, y + needs.plate[1])
        x = max(0, oval.inset(plate_y, needs.plate[1]) - needs.plate[0] * 2 // 3)
        inset = oval.inset(cards_y, tall - needs.plate[1])
        cards = Rect(max(inset, x + (needs.plate[0] - needs.cards[0]) // 2), cards_y, *needs.cards)
        bet = Rect(cards.x + cards.width + 1, cards_y + cards.height // 2, *needs.bet)
        places.append(Place(Rect(x, plate_y, *needs.plate), cards, bet))
    return places


def _is_clear(seating: Seating) -> bool:
    """Whether all is on the table, and no seat runs into another or into the middle."""
    oval, middle, places = seating
    for x, y, width, height in (rect for place in places[1:] for rect in place):
        if min(x, y) < 0 or x + width > oval.width or y + height > oval.height:
            return False
    if middle.x < oval.inset(middle.y, middle.height):
        return False
    groups: list[Sequence[Rect]] = [[middle], *places]
    return not any(overlap(*pair) for both in combinations(groups, 2) for pair in product(*both))
