"""What lies on a cribbage table, and what can be read from it."""

from __future__ import annotations

from cardtable.rules import NOBODY, Game, Seat, field, hands, per_seat, pile, seat_pile

from .options import HouseRules
from .scoring import Item, shown

PLAY, HANDS, CRIBS = range(3)


class State(Game[HouseRules]):
    hands = hands()
    crib = pile(NOBODY)
    starter = pile()
    line = pile()
    """The cards of the present count, or the hand being shown."""
    played = seat_pile()

    phase = field("discard")
    """One of discard, cut, play, claim, show and shown."""
    games = field(0)
    dealer = field(0)
    laid_by: tuple[Seat, ...] = field(())
    gone: tuple[Seat, ...] = field(())
    """Who has said go in this count."""
    shows = field(0)
    """Which show this is, from 1. The crib comes after every hand."""
    called = field(0)
    claim: int | None = field(None)
    front = per_seat(0)
    back = per_seat(0)
    earned: tuple[tuple[int, ...], ...] = per_seat((0, 0, 0))
    """Points from the play, from hands and from cribs. Partners each hold their side's figures."""
    wins = per_seat(0)

    @property
    def discards(self) -> int:
        return 2 if self.seats == 2 else 1

    @property
    def in_crib(self) -> bool:
        return self.shows > self.seats

    def side(self, seat: Seat) -> tuple[Seat, ...]:
        return (seat % 2, seat % 2 + 2) if self.seats == 4 and self.options.teams else (seat,)

    def sides(self) -> list[tuple[Seat, ...]]:
        return sorted({self.side(seat) for seat in range(self.seats)})

    def items(self) -> list[Item]:
        """The combinations of the hand on show."""
        return shown(self.line, self.starter.top, crib=self.in_crib)

    def runner_up(self) -> int:
        return max(score for score in self.front if score < self.options.target)

    def skunks(self) -> list[str]:
        """The lines that no loser has passed."""
        return [name for hole, name in self.options.skunk_lines() if self.runner_up() <= hole]
