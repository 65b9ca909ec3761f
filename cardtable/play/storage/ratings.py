"""Ratings, by openskill's Plackett-Luce model, on a scale like that of chess."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from cardtable.play.storage.results import Result

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

START = 1000
BOT_RATINGS = {"random": 600, "easy": 800, "medium": 1000, "hard": 1200}
"""Bots do not learn, so theirs never move, and a rating means the same in every home."""
SETTLED = 10
"""A rating that rests on fewer games than this is marked."""
_LUCK = 125.0
"""How far one game's play strays from a player's skill."""
_DRIFT = 10.0
"""The doubt that each game adds, so that a rating can follow a player who improves."""


class Rating(NamedTuple):
    """The best guess at a player's skill, how far out it may be, and the games it rests on."""

    skill: float = START
    doubt: float = 200.0
    games: int = 0


@cache
def _model() -> PlackettLuce:
    from openskill.models import PlackettLuce

    return PlackettLuce(beta=_LUCK, tau=_DRIFT)


def ratings_after(game: Sequence[Result], before: Mapping[str, Rating]) -> dict[str, Rating]:
    """The new rating of each person whom a game rates.

    Hints and undo take the bots out of it, since a bot neither gets the one nor agrees to the
    other. Partners finish together, but for one who resigned.
    """
    teams: dict[int, list[Result]] = {}
    for result in game:
        teams.setdefault(result.team, []).append(result)
    sides = [team for team in teams.values() if not all(r.aided and r.level for r in team)]
    if len(sides) < 2 or not all(result.rated for result in game):
        return {}
    model, after = _model(), {}
    skills = [[model.rating(*_known(each, before)[:2]) for each in team] for team in sides]
    places: list[float] = [min(each.place for each in team) for team in sides]
    usual = model.rate(skills, ranks=places)
    for at, team in enumerate(sides):
        for member, result in enumerate(team):
            if result.person:
                own = [*places[:at], result.place, *places[at + 1 :]]
                new = (usual if own == places else model.rate(skills, ranks=own))[at][member]
                after[result.person] = Rating(new.mu, new.sigma, _known(result, before).games + 1)
    return after


def _known(result: Result, ratings: Mapping[str, Rating]) -> Rating:
    if result.level:
        return Rating(BOT_RATINGS.get(result.level, START), 0.0)
    return ratings.get(result.person, Rating())
