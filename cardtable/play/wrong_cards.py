"""What a wrong card costs in a race, so that trying every card is slower than looking."""

from __future__ import annotations

from collections.abc import Iterable

from cardtable.play.verdicts import TOO_LATE, Verdict
from cardtable.rules import Card, Move, Seat, words

WAIT = 1.0
"""Seconds after a wrong card in which its player can play no other."""
GRACE = 1.0
"""Seconds after a card stops fitting in which a hand may still be on its way with it."""


class WrongCards:
    """Who must wait, and which cards fitted until lately. It never reads a clock."""

    def __init__(self) -> None:
        self._fitting: dict[Seat, set[Card]] = {}
        self._stopped_fitting: dict[tuple[Seat, Card], tuple[int, float]] = {}
        self._free_at: dict[Seat, float] = {}

    def note(self, seat: Seat, legal: Iterable[Move], step: int, now: float) -> None:
        """These are a seat's moves from this step on."""
        fitting = {card for move in legal for card in move.cards}
        for card in self._fitting.get(seat, set()) - fitting:
            self._stopped_fitting[seat, card] = (step, now)
        self._fitting[seat] = fitting

    def wait_left(self, seat: Seat, now: float) -> float:
        """Seconds until a seat may play a card again."""
        return max(0.0, self._free_at.get(seat, now) - now)

    def bar(self, seat: Seat, move: Move, now: float) -> Verdict | None:
        """The refusal of a card that fits, from a seat that is still waiting."""
        if self.wait_left(seat, now) and self._fitting.get(seat, set()).intersection(move.cards):
            return Verdict("refused", words("The wrong card cost @0 a second. Try again.", seat))
        return None

    def charge(self, seat: Seat, move: Move, seen: int, refused: Verdict, now: float) -> Verdict:
        """Start the wait for a refused card, unless it fits elsewhere or only lost a race."""
        if not move.cards or move.cards[0] in self._fitting.get(seat, ()):
            return refused
        lost = self._stopped_fitting.get((seat, move.cards[0]))
        if lost and (seen < lost[0] or now - lost[1] < GRACE):
            return TOO_LATE
        self._free_at[seat] = now + WAIT
        return refused._replace(reason=words("{0} That costs @1 a second.", refused.reason, seat))
