"""Everything that can happen to cards, and who saw it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardtable.rules.deck import BACK, Card
from cardtable.rules.phrases import Phrase
from cardtable.rules.zones import EVERYONE, Eyes, Zone


class Unpacked(NamedTuple):
    """The game's cards arrive, in an order that everyone knows."""

    zone: str
    cards: tuple[Card, ...]


class Moved(NamedTuple):
    """Cards leave `indices` of the source and land at `at`; `seen` says who saw each.

    Only `placers` know where they landed; for anyone else `at` is -1.
    """

    source: str
    indices: tuple[int, ...]
    cards: tuple[Card, ...]
    target: str
    at: int
    mark: Eyes
    seen: tuple[Eyes, ...]
    placers: Eyes = EVERYONE


class Shuffled(NamedTuple):
    """A zone's new order."""

    zone: str
    cards: tuple[Card, ...]


class Shown(NamedTuple):
    """Cards are seen where they lie. With a `mark`, they stay turned that way."""

    zone: str
    indices: tuple[int, ...]
    cards: tuple[Card, ...]
    seen: Eyes
    mark: Eyes | None


class Announced(NamedTuple):
    """The rules let it be known that a zone holds one of these cards, or none of them."""

    zone: str
    indices: tuple[int, ...] | None
    cards: tuple[Card, ...]
    holds: bool
    seen: Eyes


class Said(NamedTuple):
    """A line for the log."""

    phrase: Phrase
    seen: Eyes


Event = Unpacked | Moved | Shuffled | Shown | Announced | Said


def enact(event: Event, zones: Mapping[str, Zone]) -> None:
    """Repeat a recorded event. Raises ValueError or LookupError if it does not fit the table."""
    if type(event) is Moved:
        source = zones[event.source]
        _expect([source[at] for at in event.indices], event.cards, source)
        source.lift(event.indices)
        zones[event.target].lay(event.cards, event.at, event.mark)
    elif type(event) is Shown and event.mark is not None:
        zones[event.zone].turn(event.indices, event.mark)
    elif type(event) is Shuffled:
        zone = zones[event.zone]
        _expect(sorted(zone, key=id), sorted(event.cards, key=id), zone)
        zone[:], zone.marks = event.cards, ()
    elif type(event) is Unpacked:
        zones[event.zone].extend(event.cards)


def _expect(found: list[Card], recorded: Sequence[Card], zone: Zone) -> None:
    if found != list(recorded):
        raise ValueError(f"{zone.name} does not hold the cards that this step moves")


def as_seen(event: Event, eyes: Eyes, zones: Mapping[str, Zone]) -> Event | None:
    """The event with all that these eyes missed taken out, or None if they missed it whole."""
    if type(event) is Moved:
        faces = [c if who & eyes else BACK for c, who in zip(event.cards, event.seen, strict=True)]
        indices = event.indices if zones[event.source].place.ordered else ()
        at = event.at if event.placers & eyes else -1
        return Moved(event.source, indices, tuple(faces), event.target, at, 0, ())
    if type(event) is Shuffled:
        zone = Zone.empty(event.zone, zones[event.zone].place)
        zone.extend(event.cards)
        zone.conceal(eyes)
        return Shuffled(event.zone, tuple(zone))
    if isinstance(event, Shown | Announced | Said) and not event.seen & eyes:
        return None
    if type(event) is Shown and not zones[event.zone].place.ordered:
        return event._replace(indices=(), cards=tuple(sorted(event.cards)))
    return event
