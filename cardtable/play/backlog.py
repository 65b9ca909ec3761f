"""Grades a player's finished games in the background, for the records and for practice."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from cardtable.errors import Problem
from cardtable.play.review import Review
from cardtable.play.storage.measures import Measure, PlayerProgress, progress_table
from cardtable.play.storage.records import PastGame, Records
from cardtable.play.storage.results import Result
from cardtable.play.threads import Compute


class Backlog:
    """`run` takes the latest games first, and all that it has found is kept if it is cancelled.

    With a game's id as `only`, it leaves the other games alone.
    """

    def __init__(self, records: Records, only: str | None = None) -> None:
        self.records = records
        self._only = only
        self.games: list[PastGame] = []
        """Those whose saves are still there, latest first."""
        self.due = self.graded = self.failed = 0
        self.looked = False
        """Whether it is known yet what there is to grade."""
        self.done = False
        self._review: Review | None = None
        self._results: list[Result] = []
        self._measures: dict[tuple[str, int], Measure] = {}

    @property
    def share_done(self) -> float:
        """From 0 to 1."""
        begun = self._review.progress if self._review else 0.0
        return (self.graded + self.failed + begun) / self.due if self.due else 1.0

    def progress(self) -> list[PlayerProgress]:
        """Each person's accuracy and figures, as far as they are known."""
        return progress_table(self._results, self._measures)

    async def run(
        self,
        compute: Compute,
        changed: Callable[[], None] = lambda: None,
        *,
        wanted: Callable[[PastGame], bool] | None = None,
        reviewed: Callable[[PastGame, Review], None] = lambda game, review: None,
    ) -> None:
        """Grade the games that have no accuracy, or else the `wanted` ones."""
        due = await asyncio.to_thread(self._look, wanted)
        self.due, self.looked = len(due), True
        changed()
        for game in due:
            review = await self.review(game, compute, changed)
            if review is None or review.failed:
                self.failed += 1
            else:
                found = self._measures[game.key].graded(review.grades)
                self._measures[game.key] = found
                await asyncio.to_thread(self.records.file.write, [], measures=[found])
                self.graded += 1
                reviewed(game, review)
            changed()
        self.done = True
        changed()

    def _look(self, wanted: Callable[[PastGame], bool] | None) -> list[PastGame]:
        every = self.records.results()
        self._results = [each for each in every if not self._only or each.game == self._only]
        games = self.records.past_games(self._results)
        self._measures = self.records.measures(games)
        self.games = [game for game in games if game.key in self._measures]
        return [
            game
            for game in self.games
            if (decisions := self._measures[game.key].decisions) != 0
            and (wanted(game) if wanted else decisions is None)
        ]

    async def review(
        self, game: PastGame, compute: Compute, changed: Callable[[], None] = lambda: None
    ) -> Review | None:
        """One game's whole review, which is quick if it was kept. None if its save has gone."""
        try:
            record = await asyncio.to_thread(self.records.saves.read, game.path)
        except Problem:
            return None
        if not record.over:
            return None
        review = self._review = Review(record, game.result.seat, self.records.reviews)
        try:
            await review.run(compute, changed)
        finally:
            self._review = None
        return review
