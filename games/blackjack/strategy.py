"""Basic strategy, computed: what each play is worth for the rules in force.

The shoe is full but for the hand and the dealer's card, so nothing here counts cards. Hitting,
standing and doubling are exact. A split values each hand as if only the pair had left the shoe,
which is exact until it is split again.

Inside, a worth counts only the deals where the dealer has no natural, and is not yet divided by
their share. That lets the hole card be drawn last although the dealer has already peeked at it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from .dealer_odds import BUST, Values, dealer_odds
from .options import HouseRules
from .totals import add_up, may_double


class Strategy:
    """Against one dealer's card. `aside` is the other half of a split pair, or 0."""

    def __init__(self, rules: HouseRules, up: int, aside: int = 0) -> None:
        self.rules, self.up = rules, up
        self.full = [0, *[4 * rules.decks] * 9, 16 * rules.decks]
        self.full[up] -= 1
        self.full[aside] -= bool(aside)
        self._stands: dict[Values, float] = {}
        self._hits: dict[Values, float] = {}

    def worth(self, verb: str, hand: Sequence[int], hands: int = 1) -> float:
        """The average gain in bets from this play and the best after it, holding `hands` hands."""
        cards = tuple(sorted(hand))
        if verb == "surrender":
            return -0.5
        if verb == "split":
            halves = strategy(self.rules, self.up, cards[0])
            return halves.split(cards[0], self.rules.max_hands - hands - 1) / self.live(cards)
        play = {"stand": self.stand, "hit": self.hit, "double": self.double}[verb]
        return play(cards) / self.live(cards)

    def shoe(self, hand: Sequence[int]) -> list[int]:
        left = self.full[:]
        for value in hand:
            left[value] = max(0, left[value] - 1)  # a pack added in mid-round can outnumber it
        return left

    def live(self, hand: Sequence[int]) -> float:
        """The chance that the dealer has no natural."""
        shoe = self.shoe(hand)
        return 1 - shoe[11 - self.up] / sum(shoe) if self.up in (1, 10) else 1.0

    def draws(self, hand: Values) -> Iterator[tuple[float, Values]]:
        """The hand with each card that could come next, and its chance."""
        shoe = self.shoe(hand)
        size = sum(shoe)
        return ((n / size, tuple(sorted((*hand, value)))) for value, n in enumerate(shoe) if n)

    def stand(self, hand: Values) -> float:
        points = add_up(hand).points
        if points > 21:
            return -self.live(hand)
        if hand not in self._stands:
            odds = dealer_odds(self.up, self.shoe(hand), self.rules.hit_soft_17)
            self._stands[hand] = sum(
                chance if theirs == BUST or theirs < points else -chance * (theirs > points)
                for theirs, chance in odds.items()
            )
        return self._stands[hand]

    def hit(self, hand: Values) -> float:
        if hand not in self._hits:
            self._hits[hand] = sum(chance * self.play_on(more) for chance, more in self.draws(hand))
        return self._hits[hand]

    def play_on(self, hand: Values) -> float:
        """The better of hitting and standing. Where it is never close, the other is not tried."""
        points, soft = add_up(hand)
        if points >= (20 if soft else 15 if 2 <= self.up <= 6 else 18):
            return self.stand(hand)
        if points <= (16 if soft else 11):
            return self.hit(hand)
        return max(self.stand(hand), self.hit(hand))

    def double(self, hand: Values) -> float:
        return 2 * sum(chance * self.stand(more) for chance, more in self.draws(hand))

    def split(self, value: int, resplits: int) -> float:
        """Both hands of a split pair, when this many more splits are allowed."""
        others = pairs = again = 0.0
        for chance, hand in self.draws((value,)):
            worth = self.stand(hand) if value == 1 else self.play_on(hand)
            if (
                value != 1
                and add_up(hand).points < 21
                and may_double(add_up(hand), self.rules, split=True)
            ):
                worth = max(worth, self.double(hand))
            if hand == (value, value):
                pairs, again = worth, chance
            else:
                others += chance * worth

        def rest(waiting: int, splits: int, seen: int) -> float:
            """Hands still to be played, after `seen` more cards of the pair's value have come."""
            if not waiting:
                return 0.0
            shoe = self.shoe([value] * (1 + seen))
            chance = shoe[value] / sum(shoe)
            keep = pairs + rest(waiting - 1, splits, seen + 1)
            paired = max(keep, rest(waiting + 1, splits - 1, seen + 1)) if splits else keep
            unpaired = others / (1 - again) + rest(waiting - 1, splits, seen)
            return chance * paired + (1 - chance) * unpaired

        if not resplits or (value == 1 and not self.rules.resplit_aces):
            return 2 * (others + again * pairs)
        return rest(2, resplits, 0)


@lru_cache(maxsize=128)
def strategy(rules: HouseRules, up: int, aside: int = 0) -> Strategy:
    """The strategy against this card. It is kept, since it remembers each hand that it solves."""
    return Strategy(rules, up, aside)
