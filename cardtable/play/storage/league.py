"""The standings of a household or a card room: overall, by game, and head to head."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardtable.play.storage.ratings import BOT_RATINGS, SETTLED, Rating, ratings_after
from cardtable.play.storage.results import Result, letter

OVERALL = ""


class Meetings(NamedTuple):
    """How often a person finished ahead of one opponent, level with them, and behind."""

    opponent: str
    bot: bool
    ahead: int
    level: int
    behind: int


class Entrant(NamedTuple):
    """A person's line of the standings. With no rated game they have no `rating`."""

    person: str
    name: str
    rating: int | None
    rated: int
    form: str
    head_to_head: tuple[Meetings, ...]

    @property
    def provisional(self) -> bool:
        """Whether the rating rests on few games."""
        return self.rated < SETTLED

    @property
    def played(self) -> int:
        """Every game, rated or not."""
        return len(self.form)

    @property
    def won(self) -> int:
        """Shared wins and aided ones too."""
        return self.form.upper().count("W")

    @property
    def drawn(self) -> int:
        """The games that were neither won nor lost."""
        return self.form.upper().count("D")


class _Opponent(NamedTuple):
    """One of the two is empty."""

    person: str
    level: str


@dataclass
class _Totals:
    """What some games add up to, for each person."""

    ratings: dict[str, Rating] = field(default_factory=dict)
    forms: dict[str, str] = field(default_factory=dict)
    meetings: dict[str, dict[_Opponent, Counter[int]]] = field(default_factory=dict)
    """The count for 1 is of games ahead, for 0 level, and for -1 behind."""
    games: int = 0

    def add(self, game: Sequence[Result]) -> None:
        self.games += 1
        self.ratings |= ratings_after(game, self.ratings)
        worst_first = sorted(game, key=lambda each: -each.place)
        for own in (each for each in game if each.person):
            self.forms[own.person] = self.forms.get(own.person, "") + letter(own)
            met = self.meetings.setdefault(own.person, defaultdict(Counter))
            rivals = [r for r in worst_first if r.team != own.team and (r.person or r.level)]
            # Several bots of one level are one opponent, with the best of their places.
            for rival, place in {_Opponent(r.person, r.level): r.place for r in rivals}.items():
                met[rival][(own.place < place) - (own.place > place)] += 1


class League:
    """Give it each game's results, oldest first. `names` holds what each person was last called."""

    def __init__(self, games: Iterable[Sequence[Result]] = ()) -> None:
        self.names: dict[str, str] = {}
        self._totals: dict[str, _Totals] = defaultdict(_Totals)
        for game in games:
            self.add(game)

    def add(self, game: Sequence[Result]) -> None:
        """Count one more game."""
        self.names |= {each.person: each.player for each in game if each.person}
        for scope in (OVERALL, game[0].game):
            self._totals[scope].add(game)

    def games(self) -> list[str]:
        """The games that have been played, the most played first."""
        played = (game for game in self._totals if game != OVERALL)
        return sorted(played, key=lambda game: (-self._totals[game].games, game))

    def table(self, game: str = OVERALL) -> list[Entrant]:
        """Everyone who has played this game, or any, by rating and then by wins."""
        totals, names = self._totals.get(game, _Totals()), self._distinct_names()

        def entrant(person: str) -> Entrant:
            rating = totals.ratings.get(person)
            met = [
                Meetings(rival.level or names[rival.person], bool(rival.level), n[1], n[0], n[-1])
                for rival, n in totals.meetings[person].items()
            ]
            met.sort(
                key=lambda m: (m.bot, -(BOT_RATINGS.get(m.opponent, 0) if m.bot else sum(m[2:])))
            )
            shown, rated = (round(rating.skill), rating.games) if rating else (None, 0)
            return Entrant(person, names[person], shown, rated, totals.forms[person], tuple(met))

        entrants = map(entrant, totals.forms)
        return sorted(entrants, key=lambda e: (e.rating is None, -(e.rating or 0), -e.won, e.name))

    def _distinct_names(self) -> dict[str, str]:
        """Of two people with one name, the one who came later gets a number."""
        names, taken = {}, set()
        for person, name in self.names.items():
            shown, number = name, 1
            while shown.casefold() in taken:
                number += 1
                shown = f"{name} ({number})"
            names[person] = shown
            taken.add(shown.casefold())
        return names
