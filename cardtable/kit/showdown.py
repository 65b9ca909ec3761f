"""One hand of poker around its betting: the button, forced bets, the showdown and the payout."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from operator import add
from typing import NamedTuple

from cardtable.kit import poker, pots
from cardtable.kit.betting import Betting, OptionsT
from cardtable.rules import Card, Move, Seat, Timer, Words, field, hands, per_seat, plus, words

_GATHER, _SLOW_GATHER = (Timer(Move("gather"), seconds, "pause") for seconds in (0.8, 1.5))


class Stakes(NamedTuple):
    """`unit` is the least bet and any big blind. `cap` is the bets to a fixed-limit round."""

    unit: int
    ante: int = 0
    blinds: bool = True
    cap: int | None = None

    def __str__(self) -> str:
        parts = [f"blinds {self.unit // 2}/{self.unit}"] if self.blinds else []
        parts += [f"ante {self.ante}"] if self.ante else []
        if not self.blinds:
            parts.append(f"bets {self.unit}/{2 * self.unit}" if self.cap else f"bets {self.unit}+")
        return ", ".join(parts)


@cache
def _clockwise(first: Seat, seats: int) -> tuple[Seat, ...]:
    return tuple(seat % seats for seat in range(first, first + seats))


class Showdown(Betting[OptionsT]):
    """A kind of poker writes `deal_hand` and `next_street`; a match, `stakes` and `hand_over`."""

    hands = hands()

    hand_number = field(0)
    button = field(0)
    blinds: tuple[Seat, ...] = field(())
    """Who posted the small and the big blind."""
    brought = per_seat(0)
    """The stacks as this hand began."""
    shown: tuple[Seat, ...] = field(())
    awards: tuple[tuple[int, tuple[Seat, ...]], ...] = field(())
    """Each pot with its winners, once the hand is over."""

    def stakes(self) -> Stakes:
        """The stakes of the present hand."""
        raise NotImplementedError

    def deal_hand(self) -> None:
        """Deal, then call `first_round`."""
        raise NotImplementedError

    def next_street(self) -> None:
        """Go on from a finished round of betting, in the end to `show_down`."""
        raise NotImplementedError

    def hand_over(self) -> None:
        """The pots are paid, or carried over."""
        raise NotImplementedError

    def playing_cards(self, seat: Seat) -> Sequence[Card]:
        """All the cards that a seat makes its hand from."""
        return self.hands[seat]

    def shows_all(self) -> bool:
        """Whether beaten hands are shown too."""
        return False

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.hand_number += 1
        self.brought = self.stacks
        self.street, self.actions, self.shown, self.awards = 0, (), (), ()
        seated = self.with_chips(_clockwise(self.button + 1, self.seats))
        if len(seated) == 2 and self.blinds:
            # Heads-up, it is the big blind that moves on, so that nobody posts it twice running.
            after = self.blinds[1] + 1
            if (seated[0] - after) % self.seats < (seated[1] - after) % self.seats:
                seated = seated[::-1]
        self.button, self.live = seated[0], seated[1:] + seated[:1]
        if self.events is not None:
            self.say("Hand {1}: @0 deal[s].", self.button, self.hand_number)
        self.reshuffle()
        self.deal_hand()

    def first_round(self) -> None:
        """Take the antes and blinds, and start the betting."""
        unit, ante, blinds, cap = self.stakes()
        live = self.live
        if ante:
            for seat in live:
                self.pay(seat, min(ante, self.stacks[seat]))
            self.bets = (0,) * self.seats
            self.say("Everyone antes {0}.", ante)
        if not blinds:
            self.blinds = ()
            self.open_round(live, unit, cap)
            return
        order = live[::-1] if len(live) == 2 else live
        self.blinds = order[:2]
        for seat, blind in ((order[0], unit // 2), (order[1], unit)):
            if stack := self.stacks[seat]:
                chips = blind if blind < stack else stack
                self.pay(seat, chips)
                if self.events is not None:
                    self.announce(seat, "post[s]", chips)
        self.open_round(order[2:] + order[:2], unit, cap, unit)

    def later_round(self, *, doubled: bool) -> None:
        """Bet from the button's left. In a `doubled` round, fixed-limit bets are twice the size."""
        unit, _, _, cap = self.stakes()
        self.street += 1
        self.open_round(self.live, 2 * unit if cap and doubled else unit, cap)

    def round_over(self) -> None:
        self.interlude = _SLOW_GATHER if self.shown else _GATHER

    def on_gather(self, seat: Seat, move: Move) -> None:
        self.bets, self.high = (0,) * self.seats, 0
        self.next_street()

    def last_one_in(self) -> None:
        pot, (winner,) = self.pot, self.live
        if self.events is not None:
            self.say("@0 win[s] {1}.", winner, pot)
        self.stacks, self.awards = plus(self.stacks, winner, pot), ((pot, self.live),)
        self.end_hand()

    def turn_over(self, seat: Seat) -> None:
        """Show a hand to the table."""
        self.shown += (seat,)
        self.turn_up(self.hands[seat])
        if self.events is not None:
            cards = sorted(self.hands[seat], key=lambda card: (-poker.height(card), card))
            self.say("@0 show[s] {1}, {2}.", seat, cards, poker.hand_name(self.strength(seat)))

    def strength(self, seat: Seat) -> poker.Strength:
        """How good a seat's hand is, as far as it can be seen."""
        return poker.strength(self.playing_cards(seat))

    def show_down(self) -> None:
        """Show or muck each live hand in turn, and give each pot to the best that paid for it."""
        live, best = self.live, 0
        strengths = {seat: self.strength(seat) for seat in live}
        if not self.shown:
            every = self.shows_all() or len(self.able()) < len(live)
            first = 0
            for street, seat, _, verb, _, _ in self.actions:
                if street == self.street and verb in ("bet", "raise") and seat in live:
                    first = live.index(seat)
            for seat in live[first:] + live[:first]:
                if every or strengths[seat] >= best:
                    self.turn_over(seat)
                    best = strengths[seat]
                else:
                    self.say("@0 muck[s].", seat)
        won = [pots.decide(pot, strengths) for pot in pots.cut(self.put_in, live, self.carried)]
        if self.events is not None:
            for number in reversed(range(len(won))):
                self.say("{0}", self.award(won, number))
        self.stacks = tuple(map(add, self.stacks, pots.share(won, self.seats)))
        self.awards = tuple([(chips, seats) for chips, seats in won])
        self.end_hand()

    def award(self, won: Sequence[tuple[int, tuple[Seat, ...]]], number: int) -> Words:
        """Who won a pot, and with what."""
        chips, winners = won[number]
        best = self.strength(winners[0])
        which = "a side pot of " if number else "the main pot of " if won[1:] else ""
        beaten = [value for seat in self.shown if (value := self.strength(seat)) < best]
        kicker = poker.kicker(best, max(beaten)) if beaten else ""
        hand = poker.hand_name(best) + (f", {kicker} kicker" if kicker else "")
        does = "split" if winners[1:] else "win[s]"
        return words(f"@0 {does} {which}{{1}} with {{2}}.", winners, chips, hand)

    def end_hand(self, carried: int = 0) -> None:
        """Nothing more is at stake in this hand."""
        self.bets = self.put_in = (0,) * self.seats
        self.queue, self.high, self.carried = (), 0, carried
        self.hand_over()
