"""The zones and fields of War, and what can be read from them."""

from __future__ import annotations

from cardtable.rules import (
    ACE,
    KING,
    NOBODY,
    Card,
    Game,
    Move,
    Seat,
    field,
    leaders,
    per_seat,
    pile,
    seat_pile,
)

from .options import HouseRules

BATTLE, AUTO, STOP, SKIP = Move("battle"), Move("auto"), Move("stop"), Move("skip")


class WarState(Game[HouseRules]):
    packs = seat_pile(NOBODY)
    laid = seat_pile(NOBODY)
    pot = pile(NOBODY)

    battles = field(0)
    won = per_seat(0)
    fighting: tuple[Seat, ...] = field(())
    """The seats whose latest face-up cards are being compared."""
    all_short = field(False)
    auto = field(False)

    def strength(self, card: Card) -> int:
        return KING + 1 if card.rank == ACE and self.options.aces == "high" else card.rank

    def highest(self) -> tuple[Seat, ...]:
        strengths = [self.strength(cards.top) if cards else 0 for cards in self.laid]
        return leaders(strengths, self.fighting) if self.fighting else ()

    def score(self, seat: Seat) -> int:
        return len(self.packs[seat]) + len(self.laid[seat])
