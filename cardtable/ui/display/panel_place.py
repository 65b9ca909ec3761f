"""Lays a panel of advice on a table where it hides least of the cards that it is about."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardtable.rules import BACK
from cardtable.ui.draw.picture import Picture, Rect, Spot
from cardtable.ui.table.scene import Scene
from cardtable.ui.widgets import frame

OWN_CARDS = 3
"""How much worse it is to hide one of the seat's own cards than any other."""


def lay_clear_of_cards(screen: Picture, boxes: Sequence[Picture], felt: Rect, scene: Scene) -> None:
    """Lay one of these boxes. Among equals it is the first, as high as it can go."""
    cards = list(_face_up(screen, scene))

    def hidden(placed: tuple[Picture, int]) -> int:
        box, y = placed
        width = felt.width if frame.goes_right_across(box, felt) else box.width
        covered = Rect(felt.x + (felt.width - width) // 2, y, width, box.height)
        return sum(weight * _shared_cells(covered, card) for card, weight in cards)

    # A long prompt takes the felt's last row.
    places = [(b, felt.y + y) for b in boxes for y in range(max(1, felt.height - b.height))]
    box, y = min(places, key=hidden)
    frame.lay_box(screen, box, felt, y)


def _face_up(screen: Picture, scene: Scene) -> Iterator[tuple[Rect, int]]:
    """Each card that shows, or its whole pile where the cards have no spots of their own."""
    for name, zone in scene.view.zones.items():
        spots = [Spot(name, at) for at, card in enumerate(zone) if card is not BACK]
        if spots and not any(spot in screen.spots for spot in spots):
            spots = [Spot(name)]
        weight = OWN_CARDS if zone.owner == scene.seat else 1
        yield from ((screen.spots[spot], weight) for spot in spots if spot in screen.spots)


def _shared_cells(one: Rect, other: Rect) -> int:
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return max(0, across) * max(0, down)
