"""The zones and fields of Memory, and what can be read from them."""

from __future__ import annotations

from cardtable.kit.matching import kind_of
from cardtable.rules import NOBODY, Card, Game, Seat, field, leaders, per_seat, piles, seat_pile

from .options import HouseRules


class MemoryState(Game[HouseRules]):
    cells = piles(lambda game: game.options.cards, NOBODY)
    taken = seat_pile()

    turned: tuple[int, ...] = field(())
    attempts = per_seat(0)
    misses = field(0)

    def lit(self) -> list[Card]:
        """The two cards that are face up, if they are a pair."""
        faces = [self.cells[number].top for number in self.turned]
        kinds = [kind_of(card, self.options.pairing) for card in faces]
        return faces if len(faces) == 2 and kinds[0] == kinds[1] else []

    def pairs(self, seat: Seat) -> int:
        return len(self.taken[seat]) // 2

    def ahead(self) -> tuple[Seat, ...]:
        return leaders([self.pairs(seat) for seat in range(self.seats)])

    @property
    def low_score_wins(self) -> bool:
        return self.seats == 1

    def score(self, seat: Seat) -> int:
        return self.attempts[seat] if self.seats == 1 else self.pairs(seat)
