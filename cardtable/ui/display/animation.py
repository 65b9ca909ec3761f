"""Cards in the air between two pictures of the table."""

from __future__ import annotations

import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardtable.rules import Card, Zone, seat_target
from cardtable.rules.events import Event, Moved
from cardtable.ui.draw.cards import Shape, draw_card
from cardtable.ui.draw.picture import Picture, Rect, Spot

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


class Animation:
    """The earlier picture with cards crossing it, slowing as they land."""

    def __init__(self, before: Picture, paths: list[Flight], shape: Shape, seconds: float) -> None:
        self.before = before
        self.paths = paths
        self.shape = shape
        self.seconds = seconds
        self.began = time.monotonic()

    def frame(self) -> Picture | None:
        """The picture for this moment, or None once the cards have landed."""
        part = (time.monotonic() - self.began) / self.seconds
        if part >= 1:
            return None
        picture, shape, eased = Picture(), self.shape, 1 - (1 - part) ** 2
        picture.paste(self.before, 0, 0)
        for card, start, end in self.paths:
            x = _between(start.x + start.width / 2, end.x + end.width / 2, eased) - shape.width / 2
            y = (
                _between(start.y + start.height / 2, end.y + end.height / 2, eased)
                - shape.height / 2
            )
            picture.paste(draw_card(card, shape), max(0, int(x)), max(1, int(y)))
        return picture


def _between(start: float, end: float, part: float) -> float:
    return start + (end - start) * part
