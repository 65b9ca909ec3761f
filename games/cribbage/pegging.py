"""Searches the play against many imagined hands at once, as a player who cannot see them must."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cardtable.rules import Seat, put

from .odds import Ranks
from .scoring import LIMIT, matched, run_length


class Deal(NamedTuple):
    """One guess at every hand: how likely it is, and a whim for each rank to break ties."""

    weight: float
    hands: tuple[Ranks, ...]
    whims: Sequence[float]


class Reply(NamedTuple):
    """What laying a rank scores, and how good it looks to a sound player who looks no further."""

    points: int
    appeal: float
    full: bool


@lru_cache(maxsize=50_000)
def reply(line: Ranks, rank: int) -> Reply | None:
    """None if the rank would pass 31."""
    ranks = (*line, rank)
    count = sum([each if each < 10 else 10 for each in ranks])
    if count > LIMIT:
        return None
    alike = matched(ranks)
    points = 2 * (count in (15, LIMIT)) + (alike * (alike - 1) or run_length(ranks))
    risk = 1.0 if count in (5, 21) else 0.3 if 5 < count < 15 else 0.0
    invites_run = bool(line) and 0 < abs(line[-1] - rank) <= 2 and count + rank <= LIMIT
    return Reply(points, points - risk - 0.4 * invites_run + 0.03 * rank, count == LIMIT)


def without(hand: Ranks, rank: int) -> Ranks:
    at = hand.index(rank)
    return hand[:at] + hand[at + 1 :]


@dataclass(frozen=True)
class Search:
    """Our card is chosen once for all the deals that look alike; others play by `appeal`."""

    me: Seat
    allies: Sequence[bool]
    needs: tuple[int, int]
    judge: Callable[[int, int], float]
    """The worth of ending the play with these points pegged by us and by them."""

    def after(
        self, deals: list[Deal], mine: Ranks, line: Ranks, seat: Seat, rank: int, pegs: Ranks
    ) -> float:
        """The weighted worth of the deals once this seat has laid this rank."""
        laid = reply(line, rank)
        assert laid is not None
        if seat == self.me:
            mine = without(mine, rank)
        line = () if laid.full else (*line, rank)
        pegs = self._pegged(pegs, seat, laid.points)
        return self._worth(deals, mine, line, (seat + 1) % len(self.allies), 0, pegs)

    def _pegged(self, pegs: Ranks, seat: Seat, points: int) -> Ranks:
        return (pegs[0] + points, pegs[1]) if self.allies[seat] else (pegs[0], pegs[1] + points)

    def _worth(
        self, deals: list[Deal], mine: Ranks, line: Ranks, seat: Seat, stuck: int, pegs: Ranks
    ) -> float:
        seats = len(self.allies)
        if pegs[0] >= self.needs[0] or pegs[1] >= self.needs[1] or (stuck == seats and not line):
            return self.judge(*pegs) * sum([deal.weight for deal in deals])
        if stuck == seats:
            return self._worth(deals, mine, (), seat, 0, self._pegged(pegs, seat - 1, 1))
        if seat == self.me:
            if ranks := {rank for rank in mine if reply(line, rank)}:
                return max([self.after(deals, mine, line, seat, rank, pegs) for rank in ranks])
            return self._worth(deals, mine, line, (seat + 1) % seats, stuck + 1, pegs)
        return sum(
            self.after(alike, mine, line, seat, rank, pegs)
            if rank
            else self._worth(alike, mine, line, (seat + 1) % seats, stuck + 1, pegs)
            for rank, alike in _by_reply(deals, line, seat).items()
        )


def _by_reply(deals: list[Deal], line: Ranks, seat: Seat) -> dict[int, list[Deal]]:
    """The deals grouped by the rank that this seat lays in each; 0 is a go."""
    groups: dict[int, list[Deal]] = {}
    for deal in deals:
        weight, hands, whims = deal
        choice, best = 0, -9.0
        for rank in hands[seat]:
            if (laid := reply(line, rank)) and laid.appeal + whims[rank] > best:
                choice, best = rank, laid.appeal + whims[rank]
        if choice:
            deal = Deal(weight, put(hands, seat, without(hands[seat], choice)), whims)
        groups.setdefault(choice, []).append(deal)
    return groups
