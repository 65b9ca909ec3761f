"""What one seat can know about every card, from the events that it saw."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Any

from cardtable.rules import BACK, Card, Game, Zone
from cardtable.rules.events import Announced, Event, Moved, Shown, Shuffled, Unpacked

Candidates = int
"""The cards that one position might hold, a bit for each kind. A known card has one bit."""


class Memory:
    """Slots for every zone. It may forget a subtlety, but it never rules out the truth."""

    def __init__(self, zones: Mapping[str, Zone]) -> None:
        self.slots: dict[str, list[Candidates]] = {name: [] for name in zones}
        self.unordered = {name for name, zone in zones.items() if not zone.place.ordered}
        self.bits: dict[Card, Candidates] = {}
        self.copies: Counter[Candidates] = Counter()

    @classmethod
    def of_view(cls, view: Game[Any]) -> Memory:
        """The memory of a seat that knows the pack and sees this view, and nothing more."""
        memory = cls(view.zones)
        memory.follow(Unpacked("stock", tuple(view.pack())))
        anything = _union(memory.bits.values())
        for name, zone in view.zones.items():
            memory.slots[name] = [memory.bits.get(card, anything) for card in zone]
        return memory

    def copy(self) -> Memory:
        """A memory that later events will not change."""
        twin = object.__new__(Memory)
        vars(twin).update(vars(self), slots={name: row[:] for name, row in self.slots.items()})
        return twin

    def follow(self, event: Event) -> None:
        """Take in an event as this seat saw it."""
        if type(event) is Moved:
            self._moved(event)
        elif type(event) is Shown:
            self.learn(event.zone, event.indices, event.cards)
        elif type(event) is Shuffled:
            self._rule_out_known()
            anything = _union(self.slots[event.zone])
            self.slots[event.zone] = [self.bits.get(card, anything) for card in event.cards]
        elif type(event) is Announced:
            self._announced(event)
        elif type(event) is Unpacked:
            for card in event.cards:
                bit = self.bits.setdefault(card, 1 << len(self.bits))
                self.copies[bit] += 1
                self.slots[event.zone].append(bit)

    def learn(self, zone: str, indices: Iterable[int], cards: Sequence[Card]) -> None:
        """These cards were seen where they lie."""
        slots = self.slots[zone]
        if zone in self.unordered:
            slots += [draw_out(slots, self.bits[card]) for card in cards]
        else:
            for index, card in zip(indices, cards, strict=True):
                slots[index] = self.bits[card]

    def _moved(self, event: Moved) -> None:
        source = self.slots[event.source]
        whole = len(event.cards) == len(source) == event.cards.count(BACK)
        if whole and {event.source, event.target} <= self.unordered:
            moving, source[:] = source[:], []  # a hand passed on unseen is still the same hand
        elif event.source in self.unordered:
            seen = [draw_out(source, self.bits[card]) for card in event.cards if card is not BACK]
            if len(seen) < len(event.cards):
                self._rule_out_known(seen)
            moving = [
                draw_out(source, -1) if card is BACK else self.bits[card] for card in event.cards
            ]
        else:
            pairs = zip(event.cards, event.indices, strict=True)
            moving = [self.bits.get(card, source[index]) for card, index in pairs]
            for index in sorted(event.indices, reverse=True):
                del source[index]
        if event.at >= 0:
            self.slots[event.target][event.at : event.at] = moving
            return
        self._rule_out_known(moving)
        target = self.slots[event.target]
        for slot in moving:  # each place now holds its old card, the one from below, or the new
            target[:] = [a | b | slot for a, b in zip([*target, 0], [0, *target], strict=True)]

    def _announced(self, event: Announced) -> None:
        slots = self.slots[event.zone]
        named = _union(self.bits.get(card, 0) for card in event.cards)
        if not event.holds:
            for index in range(len(slots)) if event.indices is None else event.indices:
                slots[index] &= ~named
        elif event.zone in self.unordered and all(slot & ~named for slot in slots):
            slots.append(draw_out(slots, named))

    def _rule_out_known(self, in_the_air: Sequence[Candidates] = ()) -> None:
        """Before known cards are lost track of, note that no other slot can hold them."""
        known = Counter([s for row in self.slots.values() for s in row if not s & (s - 1)])
        known.update(in_the_air)
        others = ~_union(bit for bit, count in known.items() if count >= self.copies[bit])
        for row in self.slots.values():
            row[:] = [slot & others if slot & (slot - 1) else slot for slot in row]

    def possible(self, slot: Candidates) -> list[Card]:
        """The kinds of card that a slot allows."""
        return [card for card, bit in self.bits.items() if bit & slot]


def draw_out(hand: list[Candidates], wanted: Candidates) -> Candidates:
    """Remove from an unordered zone a card known to be among `wanted`; return what it may be.

    The narrowest slot that fits goes. Since the card may really have sat in another, each other
    fitting slot must now allow what the narrowest did.
    """
    if wanted in hand and not wanted & (wanted - 1):
        hand.remove(wanted)
        return wanted
    fitting = [index for index, slot in enumerate(hand) if slot & wanted]
    narrowest = min(fitting, key=lambda index: (hand[index].bit_count(), hand[index]))
    leaving = _union(hand[index] for index in fitting) & wanted
    for index in fitting:
        hand[index] |= hand[narrowest]
    del hand[narrowest]
    return leaving


def _union(slots: Iterable[Candidates]) -> Candidates:
    return reduce(or_, slots, 0)
