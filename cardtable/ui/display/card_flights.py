"""Where a step's cards came from and went, as one seat saw it, and their flights on its screen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from cardtable.rules import BACK, TABLE, Card, Zone, seat_target
from cardtable.rules.events import Event, Moved, Shuffled
from cardtable.ui.display.animation import Flight
from cardtable.ui.draw.cards import HUGE, LARGE, LINE, SMALL, Shape, draw_card
from cardtable.ui.draw.picture import Rect, Spot
from cardtable.ui.table.scene import Scene

DEAL = 0.55
"""The most seconds from the first card setting out to the last."""
GAP = 0.08
"""The most seconds between two cards."""
MOST_UNSHOWN = 5
"""How many of the cards that join a pile out of sight are seen to fly there."""


class Journey(NamedTuple):
    """One card's whole way through a step. It is `BACK` unless the seat saw it leave."""

    card: Card
    source: Spot
    target: Spot


class Sighting(NamedTuple):
    """A view of the table, and where its things were on the screen."""

    scene: Scene
    spots: Mapping[Spot, Rect]


def journeys(
    events: Iterable[Event], earlier: Mapping[str, Zone], on_screen: Collection[str]
) -> list[Journey]:
    """Follows cards from the `earlier` zones through events from which the unseen has been taken.

    Cards that are shuffled in the stock or on the screen start afresh from there, unless they have
    just been put into a player's face-down pile.
    """
    places = {
        name: [Journey(card, Spot(name, at), Spot("")) for at, card in enumerate(zone)]
        for name, zone in earlier.items()
    }
    for event in events:
        if type(event) is Shuffled and (event.zone == "stock" or event.zone in on_screen):
            if earlier[event.zone].owner != TABLE and set(event.cards) == {BACK}:
                continue
            places[event.zone] = [Journey(BACK, Spot(event.zone), Spot(""))] * len(event.cards)
        elif type(event) is Moved:
            moving = [
                Journey(each.card if each.target.name else card, each.source, Spot(event.target))
                for card, each in zip(event.cards, _lift(places[event.source], event), strict=True)
            ]
            at = event.at if event.at >= 0 else len(places[event.target])
            places[event.target][at:at] = moving
    return [
        each._replace(target=Spot(name, at))
        for name, zone in places.items()
        for at, each in enumerate(zone)
        if each.target.name and each.source.name != name
    ]


def _lift(zone: list[Journey], event: Moved) -> list[Journey]:
    """Take out the cards. Where the seat could not tell which left, any will do."""
    if event.indices and max(event.indices) < len(zone):
        lifted = [zone[at] for at in event.indices]
        zone[:] = [each for at, each in enumerate(zone) if at not in event.indices]
        return lifted
    lifted, unknown = [], Journey(BACK, Spot(event.source), Spot(""))
    for card in event.cards:
        found = (at for kind in (card, BACK) for at, each in enumerate(zone) if each.card == kind)
        lifted.append(zone.pop(next(found, -1)) if zone else unknown)
    return lifted


def to_trick_winner(found: Sequence[Journey], scene: Scene) -> list[Journey]:
    """A trick that is cleared to no one seat's pile goes to the seat that leads next."""
    areas, zones = scene.layout.areas.items(), scene.view.zones
    tricks = {area.zone or name for name, area in areas if area.style == "trick"}
    cleared = [
        each
        for each in found
        if zones[each.source.name].place.family in tricks and not zones[each.source.name]
    ]
    owners = {zones[each.target.name].owner for each in cleared}
    if not cleared or (len(owners) == 1 and TABLE not in owners):
        return list(found)
    winner = Spot(seat_target(scene.view.turn))
    return [each._replace(target=winner) if each in cleared else each for each in found]


def card_flights(
    found: Sequence[Journey], before: Sighting, after: Sighting, middle: Rect
) -> list[Flight]:
    """Cards from one pile go one at a time round their targets, and cards from many go together.

    A stock that is not on the screen deals from the `middle`.
    """
    routes: list[tuple[Journey, Rect, Rect]] = []
    unshown = Counter[tuple[str, str]]()
    for each in found:
        start = _locate(before, each.source) or _locate(after, Spot(each.source.name))
        end = _locate(after, each.target)
        start = start or (middle if each.source.name == "stock" else None)
        way = (each.source.name, each.target.name)
        unshown[way] += not _is_shown(after, each.target)
        if start and end and (unshown[way] <= MOST_UNSHOWN or _is_shown(after, each.target)):
            routes.append((each, start, end))
    delays = _delays([each for each, _, _ in routes], after)
    return [
        _flight(each, start, end, before, after, delay)
        for (each, start, end), delay in zip(routes, delays, strict=True)
    ]


def _delays(found: Sequence[Journey], after: Sighting) -> list[float]:
    """Each pile gives a card to every target in turn, and a hand fills from the left."""
    nowhere, served = Rect(0, 0, 0, 0), Counter[tuple[str, str]]()
    turns: dict[int, int] = {}
    for number, each in sorted(
        enumerate(found), key=lambda n: after.spots.get(n[1].target, nowhere)
    ):
        way = (each.source.name, each.target.name)
        turns[number] = served[way]
        served[way] += 1
    sizes, gone = Counter(each.source.name for each in found), Counter[str]()
    delays = [0.0] * len(found)
    for number in sorted(range(len(found)), key=turns.__getitem__):
        source = found[number].source.name
        delays[number] = gone[source] * min(GAP, DEAL / sizes[source])
        gone[source] += 1
    return delays


def _flight(
    journey: Journey, start: Rect, end: Rect, before: Sighting, after: Sighting, delay: float
) -> Flight:
    """A card takes the size of its new place, or else its old. It is dealt to a hand face down."""
    (card, source, target), shape = journey, after.scene.shape._replace(size=SMALL)
    leaves, lands = _is_shown(before, source), _is_shown(after, target)
    if leaves:
        shape, start = _card_in(start, shape)
    if not lands:
        waits = leaves and card is not BACK
        return Flight(draw_card(card, shape), start, end, delay, target, waits)
    (shape, end), zone = _card_in(end, shape), after.scene.view.zones[target.name]
    face = BACK if source.name == "stock" and not zone.place.ordered else card
    was = before.scene.view.zones[target.name]
    top_only = zone.place.ordered and Spot(target.name, target.at - 1) not in after.spots
    same_place = bool(was) and before.spots.get(Spot(target.name, len(was) - 1)) == end
    beneath = draw_card(was.top, shape) if top_only and same_place else None
    waits = leaves and card is not BACK and source.name != "stock"
    return Flight(draw_card(face, shape), start, end, delay, target, waits, beneath)


def _card_in(spot: Rect, shape: Shape) -> tuple[Shape, Rect]:
    """The size and place of a whole card, whose spot may be part covered or have room to lift."""
    shape = shape._replace(size=HUGE, doubled=True)
    if (shape.width, shape.height) != (spot.width, spot.height):
        sizes = [shape._replace(size=size, doubled=False) for size in (HUGE, LARGE, SMALL, LINE)]
        shape = next((each for each in sizes if each.height <= spot.height), sizes[-1])
    return shape, Rect(spot.x, spot.y + spot.height - shape.height, shape.width, shape.height)


def _is_shown(sighting: Sighting, card: Spot) -> bool:
    return card.at >= 0 and card in sighting.spots


def _locate(sighting: Sighting, spot: Spot) -> Rect | None:
    """The card itself, or else its zone, or else its owner's place."""
    zone = sighting.scene.view.zones.get(spot.name)
    near = [spot, Spot(spot.name), *([] if zone is None else [Spot(seat_target(zone.owner))])]
    return next((sighting.spots[each] for each in near if each in sighting.spots), None)
