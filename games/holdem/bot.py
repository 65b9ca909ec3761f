"""Hold'em bots: what two cards are worth on each street, and how the board may run out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, cached_property, reduce
from itertools import combinations
from operator import or_
from typing import Any

from cardtable.kit import poker
from cardtable.kit.poker import Tally, rate
from cardtable.rules import BACK, PACK, Card, Seat

from .bettor import Bettor
from .ranges import Range
from .streets import HoldemHand


def promise(first: Card, second: Card) -> float:
    """How much a player likes two cards before the flop: high, paired, suited and close."""
    low, high = sorted(map(poker.height, (first, second)))
    if low == high:
        return 31 + 2.2 * high
    close = max(0, 4 - (high - low)) * 0.7
    return 2 * high + low + 3.5 * (first.suit == second.suit) + close


@cache
def starting_hands() -> dict[Tally, float]:
    """Every pair of cards with its promise."""
    return {poker.tally(two): promise(*two) for two in combinations(PACK, 2)}


class HoldemBot(Bettor[HoldemHand[Any]]):
    rounds = 4

    def dealt_range(self, seat: Seat, count: int) -> Range:
        hand = self.view.hands[seat]
        if BACK not in hand:
            return Range([poker.tally(hand)])
        return Range(self.anyone(count))

    def anyone(self, count: int) -> list[Tally]:
        return self.rng.choices(self.possible, k=count) if count < 1000 else self.possible

    @cached_property
    def possible(self) -> list[Tally]:
        """Every two unseen cards."""
        seen = self.seen
        return [hand for hand in starting_hands() if not hand & seen]

    def appeal(self, street: int) -> Callable[[Tally], float]:
        if not street:
            return starting_hands().__getitem__
        cards = self.view.board[: street + 2]
        board = poker.tally(cards)
        if street == self.rounds - 1 or poker.is_drawing(board):
            return lambda hand: rate(board + hand)
        # A draw is played much like a pair of the board's second card.
        second = sorted(set(map(poker.height, cards)))[-2:][0]
        draw = max(poker.make(poker.PAIR, second), rate(board))

        def looks(hand: Tally) -> float:
            made = rate(board + hand)
            return draw if made < draw and poker.is_drawing(board + hand) else made

        return looks

    @cached_property
    def board(self) -> Tally:
        """The shared cards so far."""
        return poker.tally(self.view.board)

    def finish(self, hands: Sequence[Tally]) -> list[poker.Strength]:
        board = self.board + self.deal(5 - len(self.view.board), reduce(or_, hands))
        return [rate(board + hand) for hand in (self.own, *hands)]
