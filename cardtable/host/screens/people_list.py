"""The people who are connected, as a list to choose from."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.host.room.lobby import FREE, Presence
from cardtable.ui.draw.picture import DIM, STRONG, TEXT, Ink, Picture, Rect, Spot, clip
from cardtable.ui.widgets.list_view import ListView

_SPOTS = {"row": "person", "scroll": "people scroll"}
"""Names of its own, since a page may hold another list."""


class PeopleList:
    """The cursor stays on its person while others come and go. `own` is the reader."""

    def __init__(self, own: str) -> None:
        self.own = own
        self.people: Sequence[Presence] = ()
        self._view = ListView()
        self._rows = 0

    def show(self, people: Sequence[Presence]) -> None:
        """Take a new list. The reader comes last, being the one person not to invite."""
        chosen, self.people = self.chosen, sorted(people, key=lambda each: each.person == self.own)
        same = (n for n, each in enumerate(self.people) if chosen and each.person == chosen.person)
        self._view.at = next(same, 0) if chosen and chosen.person != self.own else 0

    @property
    def chosen(self) -> Presence | None:
        """Who is under the cursor."""
        return self.people[self._view.at] if self._view.at < len(self.people) else None

    @property
    def in_view(self) -> Sequence[Presence]:
        """Those whom the last picture had room for."""
        return self.people[self._view.top : self._view.top + self._rows]

    def press(self, key: str) -> bool:
        """Take a key; False if it is not the list's."""
        return self._view.press(key, len(self.people))

    def point(self, spot: Spot | None) -> bool:
        """Take a click. True if it fell on a person, who now has the cursor."""
        names = (name for name, own in _SPOTS.items() if spot and spot.name == own)
        return spot is not None and self._view.point(Spot(next(names, ""), spot.at))

    def draw(self, width: int, height: int, *, focused: bool = True) -> Picture:
        """A row for each person: their name, and what they are doing."""
        self._rows = height
        picture = self._view.draw(
            len(self.people), width, height, lambda at: self._row(at, width - 2, focused)
        )
        picture.spots = {Spot(_SPOTS[s.name], s.at): rect for s, rect in picture.spots.items()}
        return picture

    def _row(self, at: int, width: int, focused: bool) -> Picture:
        each, here, line = self.people[at], focused and at == self._view.at, Picture()
        doing = "(you)" if each.person == self.own else each.doing
        line.fill(Rect(0, 0, width, 1), "cursor" if here else "felt")
        name = f"{'▶' if here else ' '} {each.name}"
        x = max(12, line.put(0, 0, name, Ink("black", bold=True) if here else STRONG) + 1)
        ink = Ink("black") if here else TEXT if doing == FREE else DIM
        line.put(x, 0, clip(doing, width - x), ink)
        return line
