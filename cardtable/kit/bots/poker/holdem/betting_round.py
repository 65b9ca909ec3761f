"""A round of betting as a plain value, light enough to search."""

from __future__ import annotations

from typing import Any, NamedTuple

from cardtable.kit.poker.betting import Action, footing_after
from cardtable.kit.poker.game import Poker
from cardtable.rules import Seat, plus


class BettingRound(NamedTuple):
    """The fields of `Poker` that betting changes. A short all-in reopens the betting here."""

    street: int
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    put_in: tuple[int, ...]
    pot: int
    live: tuple[Seat, ...]
    queue: tuple[Seat, ...]
    high: int
    increment: int
    bets_left: int | None
    actions: tuple[Action, ...]

    @classmethod
    def of(cls, game: Poker[Any]) -> BettingRound:
        """The round that a game is in."""
        return cls._make(getattr(game, name) for name in cls._fields)

    def owed(self, seat: Seat) -> int:
        """What a call would cost."""
        return min(self.high - self.bets[seat], self.stacks[seat])

    def pot_for(self, seat: Seat) -> int:
        """The pot, less the chips in it that the seat is too short to match."""
        level = self.put_in[seat] + self.owed(seat)
        return self.pot - sum(max(0, paid - level) for paid in self.put_in)

    def most(self, seat: Seat) -> int:
        """The highest bet that the seat can make and a rival can match."""
        reach = max(self.bets[each] + self.stacks[each] for each in self.live if each != seat)
        return min(reach, self.bets[seat] + self.stacks[seat])

    def legal_raise(self, to: float) -> int | None:
        """The raise nearest to this that the seat on turn can make, if it can raise at all."""
        most, least = self.most(self.queue[0]), self.high + self.increment
        if most <= self.high or self.bets_left == 0:
            return None
        return min(most, least if self.bets_left else max(least, round(to)))

    def pot_raise(self, part: float) -> int | None:
        """The legal raise nearest to this part of the pot."""
        return self.legal_raise(self.high + part * (self.pot + self.owed(self.queue[0])))

    def after(self, to: int | None) -> BettingRound:
        """The seat on turn makes its bet this much, or as much as it has. With None, it folds."""
        street, stacks, bets, put_in, pot, live, queue, high, increment, left, actions = self
        seat, queue, owed = queue[0], queue[1:], self.owed(queue[0])
        at = live.index(seat)
        if to is None:
            live, what = live[:at] + live[at + 1 :], ("fold", 0, 0)
        else:
            what = ("call", owed, pot - owed) if owed else ("check", 0, 0)
            chips = min(to - bets[seat], stacks[seat])
            stacks, bets = plus(stacks, seat, -chips), plus(bets, seat, chips)
            if to > high:
                what = ("raise" if high else "bet", to - high, pot + owed)
                queue = tuple([each for each in live[at + 1 :] + live[:at] if stacks[each]])
                high, increment, left = to, max(increment, to - high), left and left - 1
            put_in, pot = plus(put_in, seat, chips), pot + chips
        actions += ((street, seat, footing_after(actions, street, seat), *what),)
        return BettingRound(
            street, stacks, bets, put_in, pot, live, queue, high, increment, left, actions
        )
