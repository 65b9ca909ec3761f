"""Why a play is right: what a card would do to the hand, and how the other side tends to end."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from .dealer_odds import BUST, dealer_odds
from .duel_odds import rival_totals
from .rules import Blackjack
from .strategy import strategy
from .totals import Total, add_up, pips


class Outlook(NamedTuple):
    """A hand, the chance of drawing each value from the ace up, and where the other side ends."""

    hand: Sequence[int]
    draws: Sequence[float]
    theirs: Mapping[int, float]

    @property
    def total(self) -> Total:
        return add_up(self.hand)

    def drawing(self, wanted: Callable[[int], bool]) -> str:
        """How often one more card gives such a total."""
        afters = ((self.total.plus(value).points, p) for value, p in enumerate(self.draws, 1))
        return f"{sum(chance for points, chance in afters if wanted(points)):.0%}"

    @property
    def busting(self) -> str:
        return self.drawing(lambda points: points > 21)

    @property
    def winning(self) -> str:
        """How often the hand wins as it stands."""
        beaten = (p for end, p in self.theirs.items() if end == BUST or end < self.total.points)
        return f"{sum(beaten):.0%}"


def against_house(game: Blackjack, verb: str, *, may_double: bool) -> str:
    """The chances are for a full shoe less this hand, once the dealer has no natural."""
    hand, up = pips(game.in_play()), pips(game.house)[0]
    odds = strategy(game.options, up)
    shoe = odds.shoe(hand)
    ends = dealer_odds(up, shoe, game.options.hit_soft_17)
    theirs = {points: chance / odds.live(hand) for points, chance in ends.items()}
    outlook = Outlook(hand, [copies / sum(shoe) for copies in shoe[1:]], theirs)
    count, dealer = outlook.total, f"a dealer's {'ace' if up == 1 else up}"
    breaks = f"{dealer} busts {'only ' * (theirs[BUST] < 0.3)}{theirs[BUST]:.0%} of the time"
    if verb == "split":
        if hand[0] == 1:
            return "Two aces together are only soft 12. Apart, each makes 21 with any ten-card."
        if hand[0] == 8:
            return "16 is the worst total to hold. Apart, each eight makes 18 with any ten-card."
        return f"Two hands that start from {hand[0]} do better than one of {count}, as {breaks}."
    if verb == "double":
        good = outlook.drawing(lambda points: 18 <= points <= 21)
        weak = f", and {breaks}" if theirs[BUST] >= 0.3 else f" against {dealer}"
        return f"Bet more while you are ahead: {good} of cards give you 18 to 21{weak}."
    if verb == "surrender":
        return f"Save half the bet: {outlook.busting} of cards bust your {count}, and {breaks}."
    if verb == "hit" and 9 <= count.points <= 11 and may_double:
        return f"No card can bust {count}. Doubling would stop you at one card, and {breaks}."
    if count.soft or not 12 <= count.points <= 16:
        return _hit_or_stand(outlook, verb, dealer)
    if verb == "hit":
        risk = f"Take the {outlook.busting} risk yourself."
        return f"{count} wins only if the dealer busts, and {breaks}. {risk}"
    return (
        f"Let the dealer take the risk: {breaks}, and {outlook.busting} of cards bust your {count}."
    )


def head_to_head(game: Blackjack, verb: str) -> str:
    """The rival is taken to stop mostly at 17."""
    hand, theirs = pips(game.in_play()), game.hands[1 - game.turn][0]
    seen = [*hand, pips(theirs)[0]]
    left = [(16 if value == 10 else 4) - seen.count(value) for value in range(1, 11)]
    draws = [copies / sum(left) for copies in left]
    ends = rival_totals(seen[-1], draws, len(theirs) if game.turn == game.dealer else None)
    return _hit_or_stand(Outlook(hand, draws, ends), verb, "their likely hands")


def _hit_or_stand(outlook: Outlook, verb: str, rival: str) -> str:
    count = outlook.total
    wins = f"{outlook.winning} of the time against {rival}"
    if verb == "stand" and count.soft:
        raising = outlook.drawing(lambda points: points > count.points)
        return f"Your {count} wins {wins}, and only {raising} of cards would raise it."
    if verb == "stand":
        return f"Your {count} wins {wins}, and {outlook.busting} of cards would bust it."
    if count.soft:
        return f"Your ace can count 1, so no card busts you, and {count} wins only {wins}."
    if count.points <= 11:
        return f"No card can bust {count}, so taking one costs nothing."
    return f"{count} wins only {wins}, so take the {outlook.busting} risk of busting."
