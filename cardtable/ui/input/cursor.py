"""Where an arrow key leads, judged by where things are on the screen."""

from __future__ import annotations

from collections.abc import Mapping

from cardtable.ui.draw.picture import Rect, Spot

ARROWS = ("left", "right", "up", "down")


def reading_order(stops: Mapping[Spot, Rect]) -> list[Spot]:
    """Left to right within each band of rows. A raised card stays in its band."""
    bands: list[list[Spot]] = []
    floor = -1
    for spot, rect in sorted(stops.items(), key=lambda stop: stop[1].y):
        if rect.y >= floor:
            bands.append([])
            floor = rect.y + rect.height
        bands[-1].append(spot)
    return [spot for band in bands for spot in sorted(band, key=lambda s: stops[s][:2])]


def cycle(stops: Mapping[Spot, Rect], here: Spot | None, at: Rect | None, way: int) -> Spot:
    """The next or previous stop, round and round."""
    if here is None or at is None:
        return reading_order(stops)[0]
    order = reading_order({**stops, here: at})
    return order[(order.index(here) + way) % len(order)]


def towards(stops: Mapping[Spot, Rect], here: Spot | None, at: Rect | None, arrow: str) -> Spot:
    """Left and right go through every stop; up and down take the nearest that way."""
    way = -1 if arrow in ("left", "up") else 1
    if arrow in ("up", "down") and at is not None:
        pile = here.name if here else ""
        in_column = {
            spot: rect
            for spot, rect in stops.items()
            if spot.name == pile and rect.x == at.x and (rect.y - at.y) * way > 0
        }
        ahead = in_column or {
            spot: rect
            for spot, rect in stops.items()
            if (rect.y >= at.y + at.height if way > 0 else rect.y + rect.height <= at.y)
        }
        if ahead:
            return nearest(ahead, at)
    return cycle(stops, here, at, way)


def nearest(stops: Mapping[Spot, Rect], to: Rect) -> Spot:
    """The closest stop. A row counts for about as much as two columns."""
    return min(stops, key=lambda spot: abs(stops[spot].x - to.x) + 2 * abs(stops[spot].y - to.y))
