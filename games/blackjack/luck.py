"""What the cards gave a seat in one round against the house, in bets."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.rules import Seat

from .rules import Blackjack


def luck_of_round(seat: Seat, views: Sequence[Blackjack], lost: float) -> dict[str, float]:
    """The best play all but breaks even, so luck is the result plus what the moves gave away."""
    settled = [view for view in views if view.gains[seat] and None not in view.gains[seat]]
    if not (settled and views[0].against_house()):
        return {}
    gain = settled[-1].chips[seat] - views[0].chips[seat]
    return {"the cards": gain / settled[-1].last_bet[seat] + lost}
