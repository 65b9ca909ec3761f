"""Where each seat goes round a table: geometry alone, with nothing drawn."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, count, product
from math import ceil, sqrt
from typing import NamedTuple

from cardtable.ui.draw.picture import Rect

RAIL_ROWS = 2
_EVEN = {1: (0, 0), 2: (1, 0), 3: (1, 0), 4: (1, 0), 5: (2, 0), 6: (2, 0), 7: (2, 0), 8: (2, 1)}
"""For so many others, the seats at each end and on each side of the viewer. The rest sit across."""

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


class SeatRects(NamedTuple):
    """Where each part of a seat lies."""

    plate: Rect
    cards: Rect
    bet: Rect


class SeatPlan(NamedTuple):
    """One way to share the seats out round a table."""

    ends: int
    flanks: int
    """How many sit on each side of the viewer. Those not here or at the ends sit across."""
    narrow: bool
    """Whether bets at the ends lie beyond their cards, and not beside them."""
    from_top: bool
    to_bottom: bool
    """Whether the ends may run up, and down, past the seats along the sides."""


class Seating(NamedTuple):
    """A whole table. The viewer's place is first, and the rest follow clockwise."""

    oval: Oval
    middle: Rect
    places: tuple[SeatRects, ...]


class Party(NamedTuple):
    """All that must be found a place. The viewer's cards may be `held` below the table."""

    middle: Size
    mine: Needs
    others: Needs
    rivals: int
    held: bool
    house: bool = False
    """Whether the far side is the house's, so that nobody sits there."""


def overlap(one: Rect, other: Rect) -> bool:
    """Whether two rectangles share a cell, or touch side by side."""
    across = one.x <= other.x + other.width and other.x <= one.x + one.width
    down = one.y < other.y + other.height and other.y < one.y + one.height
    return across and down and all((*one[2:], *other[2:]))


@lru_cache(256)
def seat_party(party: Party, width: int, height: int, *, bare: bool) -> Seating | None:
    """The roundest seating that fits. A table that may be `bare` gives up its rail if it must."""
    rows = height - party.mine.cards[1] * party.held
    if rows < party.middle[1] or max(party.middle[0], party.mine.cards[0]) > width:
        return None
    ways = product(_spreads(party), (False, True), (True, False), (True, False))
    plans = [SeatPlan(*spread, *rest) for spread, *rest in ways]
    for rail in (2 if height < 36 else 3, 0)[: 1 + bare]:
        for plan in plans:
            seating = _seating(party, Oval(width, rows, rail), plan)
            if seating and _is_clear(seating):
                return seating
    return None


def least_seating(party: Party, width: int, height: int) -> Seating:
    """A table larger than this, for a party that does not fit it."""
    width = max(width, party.middle[0], party.mine.cards[0])
    height = max(height + 1, party.middle[1] + sum(rows for _, rows in party.mine))
    larger = ((width + 4 * more * (more > 3), height + more * more) for more in count())
    return next(found for size in larger if (found := seat_party(party, *size, bare=True)))


def _seating(party: Party, oval: Oval, plan: SeatPlan) -> Seating | None:
    """Everyone's place by this plan, unless it leaves the middle too few rows."""
    mine, (width, height), flanks = _bottom(party, oval), party.middle, plan.flanks
    top = _top(party.others, party.rivals - 2 * (plan.ends + flanks), oval)
    clear = (mine.cards.width + party.others.cards[0]) / 2 + 2 if party.house and flanks == 1 else 0
    near = [_flipped(place, oval) for place in _top(party.others, 2 * flanks + 1, oval, clear)]
    near_left, near_right = near[:flanks][::-1], near[flanks + 1 :][::-1]
    ceiling = max([oval.rim, *(place.bet.y + place.bet.height for place in top)])
    floor = min(oval.height - oval.rim, *(place.bet.y for place in (mine, *near_left)))
    if floor - ceiling < height:
        return None
    y = ceiling + (floor - ceiling - height) // (4 if party.house else 2)
    middle = Rect((oval.width - width) // 2, y, width, height)
    start = 0 if plan.from_top else y + height if party.house else ceiling
    rows = range(start, oval.height if plan.to_bottom else floor)
    left = _left(party.others, plan.ends, oval, rows, narrow=plan.narrow)
    right = [SeatRects(*(_mirrored(rect, oval) for rect in place)) for place in left]
    return Seating(oval, middle, (mine, *near_left, *left[::-1], *top, *right, *near_right))


def _spreads(party: Party) -> list[tuple[int, int]]:
    """How many may sit at each end, and how many on each side of the viewer; the best first."""
    others = party.rivals
    if party.house:  # with an odd number, the last place stays empty
        half = (others + 1) // 2
        return [(half - flanks, flanks) for flanks in sorted(range(half + 1), key=lambda n: n != 1)]
    best = _EVEN.get(others, (2, 1))
    spreads = [each for each in product(range(5), range(4)) if 2 * sum(each) <= others]
    return sorted(spreads, key=lambda each: abs(each[0] - best[0]) + 1.5 * abs(each[1] - best[1]))


def _flipped(place: SeatRects, oval: Oval) -> SeatRects:
    return SeatRects(*(rect._replace(y=oval.height - rect.y - rect.height) for rect in place))


def _centred(size: Size, centre: float, y: int) -> Rect:
    return Rect(int(centre - size[0] / 2), y, *size)


def _mirrored(rect: Rect, oval: Oval) -> Rect:
    return rect._replace(x=oval.width - rect.x - rect.width)


def _bottom(party: Party, oval: Oval) -> SeatRects:
    needs, centre = party.mine, oval.width / 2
    plate = _centred(needs.plate, centre, oval.height - needs.plate[1])
    cards = _centred(needs.cards, centre, oval.height if party.held else plate.y - needs.cards[1])
    return SeatRects(
        plate, cards, _centred(needs.bet, centre, min(plate.y, cards.y) - needs.bet[1])
    )


def _top(needs: Needs, seats: int, oval: Oval, apart: float = 0) -> list[SeatRects]:
    """The seats across the table, from the left, with their centres at least so far `apart`."""
    pitch = max(apart, oval.width / (seats + 1.2), max(needs.plate[0], needs.cards[0]) + 1)
    inset, places = oval.inset(needs.plate[1], needs.cards[1]), []
    for number in range(seats):
        centre = oval.width / 2 + pitch * (number - (seats - 1) / 2)
        cards = _centred(needs.cards, centre, needs.plate[1])
        cards = cards._replace(x=max(inset, min(cards.x, oval.width - inset - cards.width)))
        bet = _centred(needs.bet, cards.x + cards.width / 2, cards.y + cards.height)
        places.append(SeatRects(_centred(needs.plate, centre, 0), cards, bet))
    return places


def _left(needs: Needs, seats: int, oval: Oval, rows: range, *, narrow: bool) -> list[SeatRects]:
    """The seats at the left end, from the top, each with its cards towards the table's waist.

    A bet lies beside the cards, or in a `narrow` place, beyond them.
    """
    (plate_width, plate_rows), (width, height) = needs.plate, needs.cards
    inner = height + needs.bet[1] if narrow else max(height, needs.bet[1])
    tall = plate_rows + inner
    gap, places = (len(rows) - tall * seats) / (seats + 1), []
    for number in range(seats):
        y = rows.start + round(gap + number * (tall + gap))
        low = 2 * y + tall > oval.height + 2 and number > 0
        plate_y, cards_y = (y + inner, y + inner - height) if low else (y, y + plate_rows)
        x = max(0, oval.inset(plate_y, plate_rows) - plate_width * 2 // 3)
        inset = oval.inset(y if low else cards_y, inner)
        cards = Rect(max(inset, x + (plate_width - width) // 2), cards_y, width, height)
        bet = Rect(cards.x + width + 1, cards_y + height // 2, *needs.bet)
        if narrow:
            bet_x = cards.x + max(0, width - bet.width)
            bet = bet._replace(x=bet_x, y=y if low else cards_y + height)
        places.append(SeatRects(Rect(x, plate_y, *needs.plate), cards, bet))
    return places


def _is_clear(seating: Seating) -> bool:
    """Whether all is on the table, and no seat runs into another or into the middle."""
    oval, middle, places = seating
    if middle.x < oval.inset(middle.y, middle.height) or not are_apart(places, oval):
        return False
    return not any(overlap(middle, rect) for place in places for rect in place)


def are_apart(places: Sequence[SeatRects], oval: Oval) -> bool:
    """Whether the other seats are on the table, and no seat runs into another."""
    for x, y, width, height in (rect for place in places[1:] for rect in place):
        if min(x, y) < 0 or x + width > oval.width or y + height > oval.height:
            return False
    return not any(overlap(*pair) for both in combinations(places, 2) for pair in product(*both))
