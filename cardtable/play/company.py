"""The people who play at one keyboard, and the groups in which they have lately sat down."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence

from pydantic import Field

from cardtable import files
from cardtable.catalog import Entry
from cardtable.play.setup import LEVELS, YOU, Level, Name, Setup
from cardtable.rules import Seat

MOST_PEOPLE = 40
MOST_GROUPS = 6


def unnamed(seat: Seat) -> str:
    """What a person is called until they give a name."""
    return f"Player {seat + 1}"


def is_own_name(word: str) -> bool:
    """Whether a seat's word is someone's name, and not a level, "You" or "Player 2"."""
    return word.lower() not in ("", YOU.lower(), *LEVELS) and not re.fullmatch(r"Player \d+", word)


def same_people(some: Iterable[str], others: Iterable[str]) -> bool:
    """Whatever their order and capitals."""
    return set(map(str.casefold, some)) == set(map(str.casefold, others))


class KnownPerson(files.Checked):
    """Someone who has been given a seat by name."""

    name: Name
    child: bool = False


class Group(files.Checked):
    """People who sat down together.

    `children` is their answer in the games that ask only whether small children are playing,
    if it is not the one that the marks on their names would give.
    """

    names: tuple[Name, ...] = Field(min_length=1)
    children: bool | None = None


class Company(files.Checked):
    """A value. People and groups are kept latest first, and capitals do not tell names apart."""

    people: tuple[KnownPerson, ...] = ()
    groups: tuple[Group, ...] = ()

    @property
    def names(self) -> list[str]:
        """Everyone who is remembered."""
        return [person.name for person in self.people]

    def find(self, name: str) -> KnownPerson | None:
        """The person of this name, if they are remembered."""
        return next((p for p in self.people if p.name.casefold() == name.casefold()), None)

    def children_among(self, entry: Entry, seats: Sequence[str]) -> tuple[Seat, ...]:
        """The seats to deal to as small children's, out of names and levels."""
        people = [at for at, who in enumerate(seats) if who.lower() not in LEVELS]
        marked = [at for at in people if (person := self.find(seats[at])) and person.child]
        answer = self._group(seats[at] for at in people)
        if entry.manifest.children.head_start or answer is None or answer.children is None:
            return tuple(marked)
        return tuple(marked or people) if answer.children else ()

    def level_for(self, names: Sequence[str]) -> Level:
        """How well a bot plays that is brought in beside these people."""
        return "easy" if self._has_child(names) else "medium"

    def _has_child(self, names: Sequence[str]) -> bool:
        return any(person.child for name in names if (person := self.find(name)))

    def _group(self, names: Iterable[str]) -> Group | None:
        wanted = list(names)
        return next((group for group in self.groups if same_people(group.names, wanted)), None)

    def after(self, entry: Entry, setup: Setup) -> Company:
        """With the people of a game that has just been dealt."""
        return self.seated(entry, [p.level or p.name for p in setup.seats], setup.children)

    def seated(self, entry: Entry, seats: Sequence[str], children: Collection[Seat]) -> Company:
        """With the people in these seats. A game for one does not break up the last group."""
        names = [who for who in seats if who.lower() not in LEVELS]
        small = [who for at, who in enumerate(seats) if at in children and who in names]
        offered = entry.manifest.children
        singled_out = small if offered.head_start or len(small) < len(names) else []
        company = self.meeting(names)
        for name in singled_out:
            company = company.marking(name, child=True)
        if entry.manifest.max_seats == 1:
            return company
        if not offered or offered.head_start:
            return company.gathering(names)
        as_marked = bool(small) == company._has_child(names)
        return company._with_last_group(names, None if as_marked else bool(small))

    def meeting(self, names: Sequence[str]) -> Company:
        """With these people remembered as the latest."""
        met = {
            name.casefold(): self.find(name) or KnownPerson(name=name)
            for name in names
            if is_own_name(name)
        }
        people = (*met.values(), *(p for p in self.people if p.name.casefold() not in met))
        return Company(people=people[:MOST_PEOPLE], groups=self.groups)

    def gathering(self, names: Sequence[str]) -> Company:
        """With these people as the last group."""
        earlier = self._group(names)
        return self.meeting(names)._with_last_group(names, earlier.children if earlier else None)

    def _with_last_group(self, names: Sequence[str], children: bool | None) -> Company:
        if not names:
            return self
        others = (group for group in self.groups if not same_people(group.names, names))
        groups = (Group(names=tuple(names), children=children), *others)
        return Company(people=self.people, groups=groups[:MOST_GROUPS])

    def marking(self, name: str, *, child: bool) -> Company:
        """With this person a small child or not, which their groups then go by."""
        if (person := self.find(name)) is None or person.child == child:
            return self
        marked = KnownPerson(name=person.name, child=child)
        return Company(
            people=tuple(marked if each is person else each for each in self.people),
            groups=tuple(Group(names=g.names) if _has(g, name) else g for g in self.groups),
        )

    def without(self, name: str) -> Company:
        """With this person forgotten. Their groups go on without them."""
        company = Company(people=tuple(p for p in self.people if p is not self.find(name)))
        for group in reversed(self.groups):
            rest = [each for each in group.names if each.casefold() != name.casefold()]
            company = company._with_last_group(rest, None if _has(group, name) else group.children)
        return company


def _has(group: Group, name: str) -> bool:
    return name.casefold() in map(str.casefold, group.names)
