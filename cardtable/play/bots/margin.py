"""How the general bot judges a playout: by the lead, and by the margin gained on the others."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from cardtable.rules import Game, Seat, Words, words

LEAD_AT_THE_END, LEAD_ON_THE_WAY = 0.5, 0.3
"""The lead's share of a playout's worth; the margin has the rest. A win always beats a loss."""
SWING_SAMPLES = 8


class Margin:
    """`any_playout` plays the present position out once, to find the scale of the game's points."""

    def __init__(self, view: Game[Any], seat: Seat, any_playout: Callable[[], Game[Any]]) -> None:
        self.view = view
        self.seat = seat
        self.any_playout = any_playout
        self.counted = False
        """Whether the margin has had a part in any `worth`, which is then no plain chance."""

    def worth(self, game: Game[Any]) -> float:
        """From 0 to 1. In a game with no score, or one that does not move, it is the lead alone."""
        lead = self._lead(game)
        if game.score(self.seat) is None or not self._swing:
            return lead
        self.counted = True
        gain = 0.5 + 0.5 * math.tanh(self._gain(game) / (2 * self._swing))
        weight = LEAD_AT_THE_END if game.over else LEAD_ON_THE_WAY
        return weight * lead + (1 - weight) * gain

    def outlook(self, games: Sequence[Game[Any]]) -> Words:
        """Both parts of these playouts' worth, as a hint's reason."""
        gain = sum(map(self._gain, games)) / len(games)
        rivals = " on the others" if gain >= 0 else " to the others"
        return words(
            "In the games imagined from here it {0} {1} points{2}, and {3} {4}% of them.",
            "gains" if gain >= 0 else "loses",
            f"{abs(gain):.1f}",
            rivals if self.view.seats > 1 else "",
            "wins" if all(game.over for game in games) else "leads in",
            round(100 * sum(map(self._lead, games)) / len(games)),
        )

    def _lead(self, game: Game[Any]) -> float:
        if game.over:
            return 1 / len(game.winners) if self.seat in game.winners else 0.0
        scores = _scores(game)
        return 1 / scores.count(max(scores)) if scores[self.seat] == max(scores) else 0.0

    def _gain(self, game: Game[Any]) -> float:
        """How far the seat has moved ahead of the others' average since the present position."""
        gains = [then - now for then, now in zip(_scores(game), self._scores_now, strict=True)]
        own = gains.pop(self.seat)
        return own - sum(gains) / max(1, len(gains))

    @cached_property
    def _scores_now(self) -> list[int]:
        return _scores(self.view)

    @cached_property
    def _swing(self) -> float:
        """A large gain or loss, in this game's own points."""
        return max(abs(self._gain(self.any_playout())) for _ in range(SWING_SAMPLES))


def _scores(game: Game[Any]) -> list[int]:
    """Each seat's score, turned so that more is better."""
    sign = -1 if game.low_score_wins else 1
    return [sign * (game.score(seat) or 0) for seat in range(game.seats)]
