"""The only ways that cards move or become known. Each one emits its event."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from cardtable.rules import chance
from cardtable.rules.deck import Card
from cardtable.rules.declare import field, pile
from cardtable.rules.events import Announced, Moved, Said, Shown, Shuffled
from cardtable.rules.moves import Seat
from cardtable.rules.phrases import words
from cardtable.rules.state import State
from cardtable.rules.zones import EVERYONE, NOBODY, TOP, Eyes, Zone, eyes_of

Seats = Seat | Iterable[Seat]


class Dealing(State):
    """A state whose cards can be shuffled, dealt, moved, turned and shown.

    Wherever cards move, `up` lands them face up in a hidden zone and `shown` lets everyone see
    them on the way.
    """

    stock = pile(NOBODY)
    shuffles = field(0)
    rolls = field(0)
    stack: tuple[Card, ...] = field((), NOBODY)
    """Cards for the top of the next shuffle."""

    def shuffle(self, zone: Zone) -> None:
        """Put a zone in random order, face down."""
        order = chance.shuffled(zone, self.seed, self.shuffles)
        if self.stack:
            order, self.stack = chance.stacked(order, self.stack), ()
        zone[:], zone.marks = order, ()
        self.shuffles += 1
        if self.events is not None:
            self.events.append(Shuffled(zone.name, tuple(order)))

    def roll(self, sides: int) -> int:
        """A random number from 0 up to, but not including, `sides`."""
        self.rolls += 1
        return chance.derive(self.seed, "roll", self.rolls) % sides

    def deal(
        self,
        source: Zone,
        targets: Zone | Sequence[Zone],
        count: int | None = 1,
        *,
        up: bool = False,
        shown: bool = False,
    ) -> None:
        """Deal from the top, one at a time round the targets, while cards last. None deals all."""
        ring = (targets,) if isinstance(targets, Zone) else targets
        if count and self.events is None and not (up or source.marks):
            for target in ring if count == 1 else [*ring] * count:
                if target.marks:
                    target.lay(source[-1:], len(target), 0)
                    del source[-1:]
                elif source:
                    target.append(source.pop())
            return
        for served, target in enumerate(ring):
            indices = range(len(source) - 1, -1, served - len(ring))[:count]
            self.take(source, indices, target, up=up, shown=shown)

    def move(
        self,
        cards: Card | Iterable[Card],
        source: Zone,
        target: Zone,
        *,
        at: int | None = None,
        up: bool = False,
        shown: bool = False,
    ) -> None:
        """Move these cards, in this order, onto the target, or in at a position (0 is under)."""
        unwatched = self.events is None and at is None
        if unwatched and type(cards) is Card and not (up or source.marks or target.marks):
            source.reverse()  # of equal cards, the uppermost goes
            source.remove(cards)
            source.reverse()
            target.append(cards)
            return
        self.take(source, _positions(source, cards), target, at=at, up=up, shown=shown)

    def take(
        self,
        source: Zone,
        indices: int | Sequence[int],
        target: Zone,
        *,
        at: int | None = None,
        up: bool = False,
        shown: bool = False,
    ) -> None:
        """Move the cards at these positions, counted from the bottom."""
        if isinstance(indices, int):
            indices = (range(len(source))[indices],)
        elif not indices:
            return
        cards = [source[index] for index in indices]
        mark = EVERYONE if up else 0
        if self.events is None:
            source.lift(indices)
            target.lay(cards, len(target) if at is None else at, mark)
            return
        before = [EVERYONE if shown else source.watchers(index) for index in indices]
        uncovers = source.place.audience is TOP and len(source) - 1 in indices
        source.lift(indices)
        at = len(target) if at is None else min(at, len(target))
        target.lay(cards, at, mark)
        seen = tuple([eyes | target.watchers(at + n) for n, eyes in enumerate(before)])
        self.events.append(
            Moved(source.name, tuple(indices), tuple(cards), target.name, at, mark, seen)
        )
        if uncovers and source:
            self.show(source, [len(source) - 1])

    def slip(self, card: Card, source: Zone, target: Zone, at: int, *, by: Seats) -> None:
        """Move a card in at a position that only these seats know."""
        first = len(self.events or ())
        self.move(card, source, target, at=at)
        if self.events is not None and type(moved := self.events[first]) is Moved:
            self.events[first] = moved._replace(placers=eyes_of(by))

    def gather(
        self, sources: Zone | Iterable[Zone], target: Zone, *, at: int | None = None
    ) -> None:
        """Move whole zones onto the target, each keeping its order."""
        for source in (sources,) if isinstance(sources, Zone) else sources:
            if not source or source is target:
                continue
            if self.events is None and at is None and not target.marks:
                target += source
                source.clear()
                source.marks = ()
            else:
                self.take(source, range(len(source)), target, at=at)

    def reshuffle(self) -> None:
        """Gather every card into the stock and shuffle it."""
        self.gather(self.zones.values(), self.stock)
        self.shuffle(self.stock)

    def turn_up(
        self, zone: Zone, which: Iterable[int | Card] | None = None, *, to: Seats | None = None
    ) -> None:
        """Turn cards or positions (all by default) face up, for everyone or only `to` some."""
        eyes = _eyes(to)
        self._expose(zone, which, eyes, eyes)

    def turn_down(self, zone: Zone, which: Iterable[int | Card] | None = None) -> None:
        """Undo `turn_up`."""
        self._expose(zone, which, 0, 0)

    def show(
        self, zone: Zone, which: Iterable[int | Card] | None = None, *, to: Seats | None = None
    ) -> None:
        """Give a glimpse of cards. Seats remember it, but the table does not keep it in view."""
        if self.events is not None:
            self._expose(zone, which, _eyes(to), None)

    def _expose(
        self, zone: Zone, which: Iterable[int | Card] | None, seen: Eyes, mark: Eyes | None
    ) -> None:
        indices = tuple(range(len(zone)) if which is None else _positions(zone, which))
        if mark is not None:
            zone.turn(indices, mark)
        if self.events is not None and indices:
            faces = tuple([zone[index] for index in indices])
            self.events.append(Shown(zone.name, indices, faces, seen, mark))

    def lacks(
        self,
        zone: Zone,
        cards: Iterable[Card],
        *,
        at: Iterable[int] | None = None,
        to: Seats | None = None,
    ) -> None:
        """Let seats know that the zone (or these positions in it) holds none of these cards."""
        if self.events is not None:
            indices = None if at is None else tuple(at)
            self.events.append(Announced(zone.name, indices, tuple(cards), False, _eyes(to)))

    def holds(self, hand: Zone, cards: Iterable[Card], *, to: Seats | None = None) -> None:
        """Let seats know that the hand holds at least one of these cards."""
        if self.events is not None:
            self.events.append(Announced(hand.name, None, tuple(cards), True, _eyes(to)))

    def betray(self, zone: Zone) -> None:
        """Declare that this step hints at hidden cards on purpose, as a tell does."""
        self.lacks(zone, ())

    def say(self, template: str, *values: Any, but: Seats = ()) -> None:
        """Add a line to everyone's log, `but` for some seats. See `Phrase` for the template."""
        if self.events is not None:
            self.events.append(Said(words(template, *values), ~eyes_of(but)))

    def tell(self, seats: Seats, template: str, *values: Any) -> None:
        """Add a line to these seats' logs only."""
        if self.events is not None:
            self.events.append(Said(words(template, *values), eyes_of(seats)))


def _eyes(seats: Seats | None) -> Eyes:
    return EVERYONE if seats is None else eyes_of(seats)


def _positions(zone: Zone, which: Card | Iterable[int | Card]) -> list[int]:
    """Positions for cards or indices. Of equal cards, the uppermost goes first."""
    found: list[int] = []
    downward, last = zone[::-1], len(zone) - 1
    for each in (which,) if isinstance(which, Card) else which:
        if isinstance(each, int):
            found.append(range(len(zone))[each])
            continue
        depth = downward.index(each)
        while last - depth in found:
            depth = downward.index(each, depth + 1)
        found.append(last - depth)
    return found
