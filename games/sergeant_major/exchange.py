"""The exchange: those who were up trade cards of their choice for the best of those down."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cardtable.kit.tricks import Ranking
from cardtable.rules import PACK, Card, Move, Seat, Zone, put

from .state import State, Trade


def plan_trades(
    results: Sequence[int], givers: Sequence[Seat], receivers: Sequence[Seat], cap: int
) -> tuple[Trade, ...]:
    """Who gives how many to whom, each served in the order given until their share runs out."""
    left, trades = [min(abs(result), cap or 99) for result in results], []
    for giver in givers:
        for receiver in receivers:
            if count := min(left[giver], left[receiver]):
                trades.append((giver, receiver, count))
                left[giver] -= count
                left[receiver] -= count
    return tuple(trades)


def best_returns(hand: Iterable[Card], gift: Iterable[Card], strength: Ranking) -> list[Card]:
    """For each card of a gift, the highest left of its suit in a hand that includes the gift."""
    held = sorted(hand, key=strength, reverse=True)
    return [held.pop([card.suit for card in held].index(each.suit)) for each in gift]


def above(cards: Sequence[Card], strength: Ranking) -> list[Card]:
    """Every card that beats one of these in its own suit."""
    return [c for c in PACK if any(c.suit == o.suit and strength(c) > strength(o) for o in cards)]


class Exchange(State):
    def arrange_trades(self) -> None:
        by_target = sorted(range(3), key=self.targets.__getitem__)
        first = self.went_over if self.options.giver_order == "first_up" else ()
        givers = [s for s in dict.fromkeys((*first, *by_target[::-1])) if self.results[s] > 0]
        receivers = [seat for seat in by_target if self.results[seat] < 0]
        trades = plan_trades(self.results, givers, receivers, self.options.exchange_cap)
        self.trades = () if self.options.exchange == "off" else trades
        self.gifts_made = self.trades_done = 0
        self.from_dealer = ((),) * 3

    def give(self, cards: Sequence[Card]) -> None:
        giver, receiver, count = self.trades[self.gifts_made]
        self._lay_out(cards, giver, self.given[self.gifts_made], (giver, receiver))
        self.tell((giver, receiver), "@0 give[s] @1 {2}.", giver, receiver, cards)
        self.say("@0 give[s] @1 {2 card}.", giver, receiver, count, but=(giver, receiver))
        self.gifts_made += 1

    def on_return(self, seat: Seat, move: Move) -> None:
        gifts = {number: self.given[number][:] for number in self.open_trades()}
        for number in gifts:
            self.gather(self.given[number], self.hands[self.trades[number][1]])
        for number, gift in gifts.items():
            giver, receiver, count = self.trades[number]
            both, hand = (giver, receiver), self.hands[receiver]
            best = best_returns(hand, gift, self.strength)
            self._lay_out(best, receiver, self.returned[number], both)
            self.lacks(hand, above(best, self.strength), to=giver)
            self.tell(both, "For {2}, @1 return[s] {3} to @0.", giver, receiver, gift, best)
            self.say("@1 return[s] {2 card} to @0.", giver, receiver, count, but=both)
            if receiver == self.dealer and self.options.exchange == "normal":
                self.from_dealer = put(self.from_dealer, giver, tuple(best))
        self.hold("collect")

    def collect(self) -> None:
        for number in self.open_trades():
            self.gather(self.returned[number], self.hands[self.trades[number][0]])
        self.trades_done = self.gifts_made

    def own_up(self) -> None:
        """The dealer shows each giver the kitty cards that would have been returned to them."""
        for giver, best in enumerate(self.from_dealer):
            if not best:
                continue
            higher = above(best, self.strength)
            rest = [at for at, card in enumerate(self.kitty) if card not in higher]
            self.lacks(self.kitty, higher, at=rest, to=giver)
            if found := [card for card in self.kitty if card in higher]:
                both = (self.dealer, giver)
                self.show(self.kitty, found, to=both)
                self.tell(
                    both, "@0 show[s] @1 {2} from the kitty, as it beats a return.", *both, found
                )

    def _lay_out(
        self, cards: Sequence[Card], seat: Seat, pile: Zone, traders: tuple[Seat, Seat]
    ) -> None:
        """Move cards out of a hand in full view of the two traders only."""
        self.turn_up(self.hands[seat], cards, to=traders)
        self.move(cards, self.hands[seat], pile)
        self.turn_up(pile, to=traders)
