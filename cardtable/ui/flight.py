"""Cards in the air between two pictures of the table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardtable.rules import Card, Zone, seat_target
from cardtable.rules.events import Event, Moved
from cardtable.ui.cardart import Shape, draw_card
from cardtable.ui.picture import Picture, Rect, Spot

MOST = 6


class Flight(NamedTuple):
    """One card's path."""

    card: Card
    start: Rect
    end: Rect


def flights(
    events: Iterable[Event], zones: Mapping[str, Zone], before: Picture, after: Picture
) -> list[Flight]:
    """Paths for the moves, as a seat saw them, whose both ends are on the screen."""

    def locate(picture: Picture, name: str, at: int) -> Rect | None:
        near = (Spot(name, at), Spot(name), Spot(seat_target(zones[name].owner)))
        return next((picture.spots[spot] for spot in near if spot in picture.spots), None)

    found = []
    for event in events:
        if type(event) is Moved:
            start = locate(before, event.source, event.indices[-1] if event.indices else -1)
            end = locate(after, event.target, event.at + len(event.cards) - 1)
            if start and end and start != end:
                found.append(Flight(event.cards[-1], start, end))
    return found[:MOST]


def in_flight(before: Picture, paths: Iterable[Flight], shape: Shape, part: float) -> Picture:
    """The earlier picture with the cards this part of the way along, slowing as they land."""
    picture = Picture()
    picture.paste(before, 0, 0)
    eased = 1 - (1 - part) ** 2
    for card, start, end in paths:
        x, y = (
            round((a + size_a / 2) * (1 - eased) + (b + size_b / 2) * eased - size / 2 - 0.01)
            for a, size_a, b, size_b, size in (
                (start.x, start.width, end.x, end.width, shape.width),
                (start.y, start.height, end.y, end.height, shape.height),
            )
        )
        picture.paste(draw_card(card, shape), max(0, x), max(1, y))
    return picture
