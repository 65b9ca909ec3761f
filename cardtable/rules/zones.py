"""Zones: ordered cards, and who may see them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Final, NamedTuple

from cardtable.rules.deck import BACK, Card
from cardtable.rules.moves import TABLE, Seat


class Audience(Enum):
    """Who sees a zone's cards or a field's value."""

    ALL = "all"
    OWNER = "owner"
    TOP = "top"
    NOBODY = "nobody"


ALL: Final = Audience.ALL
OWNER: Final = Audience.OWNER
TOP: Final = Audience.TOP
NOBODY: Final = Audience.NOBODY

Eyes = int
"""A set of seats, one bit each."""
EVERYONE: Final[Eyes] = -1
SPECTATOR: Final[Eyes] = 1 << 20


def eyes_of(seats: Seat | Iterable[Seat]) -> Eyes:
    """The bits for one seat or several."""
    return 1 << seats if isinstance(seats, int) else sum({1 << seat for seat in seats})


class Place(NamedTuple):
    """What never changes about a zone. Onlookers cannot follow positions in an unordered one."""

    family: str
    audience: Audience
    owner: Seat = TABLE
    number: int = 0
    ordered: bool = True


class Zone(list[Card]):
    """Cards from bottom to top. Zones compare by their cards, so tell two apart with `is`."""

    __slots__ = ("marks", "name", "place")

    name: str
    place: Place
    marks: Sequence[Eyes]
    """For each card, who sees it beyond the audience. Empty while no card is turned."""

    @classmethod
    def empty(cls, name: str, place: Place) -> Zone:
        """A new zone with no cards."""
        zone = cls()
        zone.name, zone.place, zone.marks = name, place, ()
        return zone

    @property
    def top(self) -> Card:
        """The last card."""
        return self[-1]

    @property
    def owner(self) -> Seat:
        """The seat that it belongs to, or `TABLE`."""
        return self.place.owner

    @property
    def number(self) -> int:
        """Its position among the piles declared with it."""
        return self.place.number

    def is_up(self, index: int) -> bool:
        """Whether everyone sees this card."""
        return self.watchers(index % len(self)) == EVERYONE

    def watchers(self, index: int) -> Eyes:
        """Who sees the card at this position."""
        audience = self.place.audience
        if audience is ALL or (audience is TOP and index == len(self) - 1):
            return EVERYONE
        mark = self.marks[index] if self.marks else 0
        return mark | 1 << self.place.owner if audience is OWNER else mark

    def lift(self, indices: Sequence[int]) -> None:
        """Take out the cards at these positions."""
        doomed = sorted(indices, reverse=True)
        for index in doomed:
            del self[index]
        if self.marks:
            self._mark([mark for at, mark in enumerate(self.marks) if at not in doomed])

    def lay(self, cards: Sequence[Card], at: int, mark: Eyes) -> None:
        """Put cards in at a position."""
        if mark or self.marks:
            marks = list(self.marks or [0] * len(self))
            marks[at:at] = [mark] * len(cards)
            self._mark(marks)
        self[at:at] = cards

    def turn(self, indices: Iterable[int], mark: Eyes) -> None:
        """Set who sees the cards at these positions."""
        marks = list(self.marks or [0] * len(self))
        for index in indices:
            marks[index] = mark
        self._mark(marks)

    def _mark(self, marks: list[Eyes]) -> None:
        self.marks = tuple(marks) if any(marks) else ()

    def conceal(self, eyes: Eyes) -> None:
        """Replace what these eyes cannot see with card backs."""
        place = self.place
        if place.audience is ALL or not self:
            return
        if place.audience is OWNER and eyes >> place.owner & 1:
            return
        if not self.marks:
            hidden = len(self) - (place.audience is TOP)
            self[:hidden] = [BACK] * hidden
            return
        seen = [
            (card, self.marks[at]) if self.watchers(at) & eyes else (BACK, 0)
            for at, card in enumerate(self)
        ]
        if not place.ordered:
            seen.sort(key=lambda pair: (pair[0] is BACK, pair[0].key))
        self[:] = [card for card, _ in seen]
        self._mark([mark for _, mark in seen])
