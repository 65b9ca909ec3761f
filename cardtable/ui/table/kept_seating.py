"""Fits what a round table now holds to the places that its seats already have."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from cardtable.ui.draw.picture import Rect
from cardtable.ui.table.seating import Oval, Seating, SeatRects, Size, are_apart, overlap

SIDEWAYS = (0, -2, 2, -4, 4)
"""How far the middle may slide to keep clear of a seat."""


@lru_cache(64)
def keep_places(seating: Seating, cards: tuple[Size, ...]) -> Seating | None:
    """The same plates, with cards of these sizes by them, unless two seats would then meet."""
    oval = seating.oval
    places = tuple(_with_cards(*each, oval) for each in zip(seating.places, cards, strict=True))
    return seating._replace(places=places) if are_apart(places, oval) else None


def _with_cards(place: SeatRects, size: Size, oval: Oval) -> SeatRects:
    """Cards stay against their plate and grow away from the rail, and a bet beyond them follows."""
    plate, was, bet = place
    (width, height), above = size, was.y < plate.y
    margin = max(0, min(was.x, oval.width - was.x - was.width, oval.inset(was.y, was.height)))
    if was.y >= oval.height:  # a hand that is held below the table
        margin = 0
    x = max(margin, min(was.x + (was.width - width) // 2, oval.width - margin - width))
    gained = height - was.height
    cards = Rect(max(0, min(x, oval.width - width)), was.y - gained * above, width, height)
    if above and bet.y + bet.height <= was.y:
        bet = bet._replace(y=bet.y - gained)
    elif not above and bet.y >= was.y + was.height:
        bet = bet._replace(y=bet.y + gained)
    return SeatRects(plate, cards, bet)


@lru_cache(64)
def place_middle(
    seating: Seating, size: Size, parts: tuple[Rect, ...], *, tight: bool
) -> Seating | None:
    """The middle as near as may be to where it was, with none of its `parts` touching a seat.

    On a `tight` table it may lie over the rail.
    """
    (oval, was, places), (width, height) = seating, size
    taken = [rect for place in places for rect in place if rect.width and rect.height]
    usual, rim = was.y + (was.height - height) // 2, 0 if tight else oval.rim
    rows = sorted(range(rim, oval.height - rim - height + 1), key=lambda y: abs(y - usual))
    for slide in SIDEWAYS if tight else SIDEWAYS[:1]:
        x = (oval.width - width) // 2 + slide
        for y in rows if 0 <= x <= oval.width - width else ():
            laid = [part._replace(x=x + part.x, y=y + part.y) for part in parts]
            if _is_free(laid, taken) and (tight or all(_is_on_felt(each, oval) for each in laid)):
                return seating._replace(middle=Rect(x, y, width, height))
    return None


def _is_free(parts: Sequence[Rect], taken: Sequence[Rect]) -> bool:
    return not any(overlap(part, rect) for part in parts for rect in taken)


def _is_on_felt(rect: Rect, oval: Oval) -> bool:
    return min(rect.x, oval.width - rect.x - rect.width) >= oval.inset(rect.y, rect.height)
