"""What a finished game means for each person, and what many of those add up to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardtable.play.controller import Controller
from cardtable.play.setup import LEVELS
from cardtable.rules import Seat


class Result(NamedTuple):
    """One person's part in one game. `against` is the strongest bot, "people" or "alone"."""

    deal: str
    seat: Seat
    started: str
    game: str
    against: str
    player: str
    outcome: str
    score: int | None
    low_wins: bool
    aided: bool


class Standing(NamedTuple):
    """One player's record at one game and level. `form` has W, D or L a game, small if aided."""

    game: str
    against: str
    player: str
    played: int
    won: int
    streak: int
    best_streak: int
    best_score: int | None
    aided: int
    form: str


def results_of(controller: Controller, seats: Iterable[Seat] | None = None) -> Iterator[Result]:
    """A finished game's result for each of these people, by default all."""
    setup, game = controller.setup, controller.game
    levels = [level for level in LEVELS if any(p.level == level for p in setup.seats)]
    against = levels[-1] if levels else "people" if len(setup.seats) > 1 else "alone"
    for seat in setup.people if seats is None else seats:
        outcome = "D" if game.is_draw_for(seat) else "W" if seat in game.winners else "L"
        who = (setup.salt, seat, setup.started, setup.game, against, setup.seats[seat].name)
        yield Result(*who, outcome, game.score(seat), game.low_score_wins, bool(controller.aids))


def summarise(results: Sequence[Result]) -> Standing:
    """The standing that one player's results at one game and level add up to, oldest first."""
    first = results[0]
    runs = [len(list(run)) * won for won, run in groupby(r.outcome == "W" for r in results)]
    scores = [result.score for result in results if result.score is not None]
    return Standing(
        *(first.game, first.against, first.player, len(results), sum(runs), runs[-1], max(runs)),
        (min if first.low_wins else max)(scores, default=None),
        sum(result.aided for result in results),
        "".join(r.outcome.lower() if r.aided else r.outcome for r in results),
    )
