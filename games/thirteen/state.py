"""What lies on a Thirteen table, and what can be read from it."""

from __future__ import annotations

from cardtable.rules import NOBODY, Card, Game, Seat, field, hands, per_seat, pile

from .combinations import Combination, combination
from .options import HouseRules

Play = tuple[Seat, tuple[Card, ...]]


class State(Game[HouseRules]):
    hands = hands()
    table = pile()
    """The play to beat."""
    beaten = pile(NOBODY)

    round = field(0)
    opener: Card | None = field(None)
    """The card that the first lead must include."""
    climb: tuple[Play, ...] = field(())
    """The plays since the cards were last cleared."""
    passed: tuple[Seat, ...] = field(())
    """Who is out until the cards are cleared."""
    declined: tuple[Seat, ...] = field(())
    """Who has passed on the play to beat."""
    passes: tuple[Play, ...] = field(())
    """Each free pass in this hand, with the cards that were let go."""
    places: tuple[Seat, ...] = field(())
    dealt_win = field("")
    points = per_seat(0)
    totals = per_seat(0)

    @property
    def to_beat(self) -> Combination | None:
        return combination(self.table) if self.table else None

    def after(self, seat: Seat) -> list[Seat]:
        """The other seats that hold cards, in the order of play."""
        others = [other for other in self.around(seat)[1:] if self.hands[other]]
        return others if self.options.direction == "clockwise" else others[::-1]
