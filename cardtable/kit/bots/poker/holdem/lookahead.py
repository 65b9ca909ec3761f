"""Prices a move by following the rest of the betting round, against a reading of each rival."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from cardtable.kit.bots.poker.holdem.betting_round import BettingRound
from cardtable.kit.poker import pots
from cardtable.rules import Move, Seat

HandsT = TypeVar("HandsT")

MOST_RAISES = 3
"""Raises to follow after the move itself, with two players. A crowd is allowed one."""
RARE = 0.04
"""In a crowd, a line less likely than this is followed down one branch only."""


class RivalReply(NamedTuple, Generic[HandsT]):
    """A rival makes its bet `to`, or folds for None, this often and with these hands."""

    to: int | None
    chance: float
    hands: HandsT


class Reading(Protocol[HandsT]):
    """What each rival may hold and would do with it, and how our own hand stands to that."""

    ranges: Mapping[Seat, HandsT]

    def replies(
        self, state: BettingRound, hands: HandsT, may_raise: bool
    ) -> Sequence[RivalReply[HandsT]]:
        """What the rival on turn does."""

    def own_raise(self, state: BettingRound) -> int | None:
        """The one raise to consider at a later turn of ours."""

    def share(self, state: BettingRound, ranges: Mapping[Seat, HandsT], behind: int) -> float:
        """Our share of a pot against these rivals, with `behind` chips left to bet later."""

    def margin(self, state: BettingRound, to: int, ranges: Mapping[Seat, HandsT]) -> float:
        """What to take off the price of our bet or raise, since the reading flatters it."""

    def equity_error(self) -> float:
        """The standard error of our equity that comes from sampling."""


class Lookahead(Generic[HandsT]):
    """We choose our best move at each later turn, and each rival does as the reading says."""

    def __init__(self, state: BettingRound, reading: Reading[HandsT]) -> None:
        self.state, self.reading, self.seat = state, reading, state.queue[0]

    def price(self, move: Move) -> float:
        """How many more chips we expect to end the hand with than if we folded."""
        state = self.state
        if move.verb == "fold":
            return 0.0
        raises = MOST_RAISES if len(state.live) == 2 or not state.street else 1
        to = self._level(move)
        return self._own(state, to, self.reading.ranges, 1.0, raises) - state.stacks[self.seat]

    def called_pot(self, move: Move) -> int:
        """The pot that a move plays for, once one rival has matched it."""
        if move.verb == "fold":
            return 0
        state = self.state
        return state.after(self._level(move)).pot + self._level(move) - state.high

    def _level(self, move: Move) -> int:
        """The bet to match after a move. Chips that nobody can match do not count."""
        return max(self.state.high, min(move.value or 0, self.state.most(self.seat)))

    def takes_it(self, move: Move) -> float:
        """The chance that everyone folds to a bet."""
        state, chance = self.state.after(move.value), 1.0
        while state.queue:
            replies = self.reading.replies(state, self.reading.ranges[state.queue[0]], False)
            chance *= sum(reply.chance for reply in replies if reply.to is None)
            state = state.after(None)
        return chance if len(state.live) == 1 else 0.0

    def _own(
        self,
        state: BettingRound,
        to: int,
        ranges: Mapping[Seat, HandsT],
        likely: float,
        raises: int,
    ) -> float:
        """Our final stack if we make our bet this much."""
        margin = self.reading.margin(state, to, ranges) if to > state.high else 0.0
        return self._worth(state.after(to), ranges, likely, raises) - margin

    def _worth(
        self, state: BettingRound, ranges: Mapping[Seat, HandsT], likely: float, raises: int
    ) -> float:
        """Our stack at the end of the hand, on average."""
        if len(state.live) == 1:
            return state.stacks[self.seat] + state.pot
        if not state.queue:
            return state.stacks[self.seat] + self._winnings(state, ranges)
        seat = state.queue[0]
        if seat == self.seat:
            stays = self._worth(state.after(state.high), ranges, likely, raises)
            to = self.reading.own_raise(state) if raises else None
            pushes = self._own(state, to, ranges, likely, raises - 1) if to else 0.0
            return max(state.stacks[seat], stays, pushes)
        if self._is_shut_out(state):
            return self._worth(state.after(None), ranges, likely, raises)
        replies = self.reading.replies(state, ranges[seat], raises > 0)
        if likely < RARE and len(state.live) > 2:
            replies = [_one_of(replies, likely)]
        total = 0.0
        for to, chance, hands in replies:
            left = raises - 1 if to is not None and to > state.high else raises
            total += chance * self._worth(
                state.after(to), {**ranges, seat: hands}, likely * chance, left
            )
        return total

    def _is_shut_out(self, state: BettingRound) -> bool:
        """As in the charts, once a raise has been answered, those yet to speak are let go."""
        if state.street or len(state.live) == 2:
            return False
        since = state.actions[len(self.state.actions) + 1 :]
        return (
            any(action[3] != "fold" and action[1] != self.seat for action in since)
            and any(action[3] == "raise" for action in state.actions)
            and all(action[1] != state.queue[0] for action in state.actions)
        )

    def _winnings(self, state: BettingRound, ranges: Mapping[Seat, HandsT]) -> float:
        total, dead = 0.0, state.pot - sum(state.put_in)
        for chips, seats in pots.cut_pots(state.put_in, state.live, dead):
            if seats == (self.seat,):
                total += chips
            elif self.seat in seats:
                rivals = {seat: ranges[seat] for seat in seats if seat != self.seat}
                behind = min(state.stacks[self.seat], max(state.stacks[seat] for seat in rivals))
                total += chips * self.reading.share(state, rivals, behind)
        return total


def _one_of(replies: Sequence[RivalReply[HandsT]], likely: float) -> RivalReply[HandsT]:
    """Draw a reply by lot. The late digits of `likely` serve as the lot, so that prices repeat."""
    lot = likely * 1e6 % 1
    for reply in replies:
        lot -= reply.chance
        if lot < 0:
            break
    return reply._replace(chance=1.0)


def acts_last(state: BettingRound, seat: Seat) -> bool:
    """Whether a seat bets last after the flop."""
    return not any(state.stacks[each] for each in state.live[state.live.index(seat) + 1 :])
