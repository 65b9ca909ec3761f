"""Hold'em bots: what two cards are worth on each street, and how the board may run out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, cached_property, reduce
from itertools import combinations
from operator import or_

from cardtable.kit.bots.poker.bettor import Bettor, PokerT
from cardtable.kit.bots.poker.luck import luck_of_cards
from cardtable.kit.bots.poker.ranges import Range
from cardtable.kit.poker import ranking
from cardtable.kit.poker.ranking import Tally, rate
from cardtable.rules import BACK, PACK, Card, Seat

__all__ = ["HoldemBettor"]


def promise(first: Card, second: Card) -> float:
    """How much a player likes two cards before the flop: high, paired, suited and close."""
    low, high = sorted(map(ranking.height, (first, second)))
    if low == high:
        return 31 + 2.2 * high
    close = max(0, 4 - (high - low)) * 0.7
    suited = 3.5 if first.suit == second.suit else 0.0
    return 2 * high + low + suited + close


@cache
def starting_hands() -> dict[Tally, float]:
    """Every pair of cards with its promise."""
    return {ranking.tally(two): promise(*two) for two in combinations(PACK, 2)}


class HoldemBettor(Bettor[PokerT]):
    """Plays any game of two cards each and five `shared_cards`."""

    rounds = 4

    @classmethod
    def luck(cls, seat: Seat, views: Sequence[PokerT], lost: float) -> dict[str, float]:
        """How each card moved the seat's share of the pot."""
        return luck_of_cards(seat, views)

    def dealt_range(self, seat: Seat, count: int) -> Range:
        """The seat's two cards if they are in view, else any two."""
        hand = self.view.hands[seat]
        if BACK not in hand:
            return Range([ranking.tally(hand)])
        return Range(self.anyone(count))

    def anyone(self, count: int) -> list[Tally]:
        """Pairs of unseen cards."""
        return self.rng.choices(self._possible, k=count) if count < 1000 else self._possible

    @cached_property
    def _possible(self) -> list[Tally]:
        """Every two unseen cards."""
        return [hand for hand in starting_hands() if not hand & self.seen]

    def appeal(self, street: int) -> Callable[[Tally], float]:
        """Promise before the flop; then the hand made, with some credit for a draw."""
        if not street:
            return starting_hands().__getitem__
        cards = self.view.shared_cards()[: street + 2]
        board = ranking.tally(cards)
        if street == self.rounds - 1 or ranking.is_drawing(board):
            return lambda hand: rate(board + hand)
        # A draw is played much like a pair of the board's second card.
        second = sorted(set(map(ranking.height, cards)))[-2:][0]
        draw = max(ranking.weakest(ranking.PAIR, second), rate(board))

        def looks(hand: Tally) -> float:
            made = rate(board + hand)
            return draw if made < draw and ranking.is_drawing(board + hand) else made

        return looks

    @cached_property
    def _board(self) -> Tally:
        """The shared cards so far."""
        return ranking.tally(self.view.shared_cards())

    def finish(self, hands: Sequence[Tally]) -> list[ranking.HandStrength]:
        """Run out the board, and rate our hand and each of these on it."""
        board = self._board + self.deal(5 - len(self.view.shared_cards()), reduce(or_, hands))
        return [rate(board + hand) for hand in (self.own, *hands)]
