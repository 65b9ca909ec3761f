"""How the bots bet, in any kind of poker."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import cached_property
from math import sqrt
from statistics import stdev
from typing import Any, TypeVar

from cardtable.kit.bots.poker.prices import BetPrice, Rival, equity, how_often, pot_share, price_of
from cardtable.kit.bots.poker.ranges import Range, manner_of
from cardtable.kit.poker import ranking
from cardtable.kit.poker.betting import FOLD
from cardtable.kit.poker.game import Poker
from cardtable.kit.poker.ranking import Tally
from cardtable.play.bots import Bot, Weight
from cardtable.rules import PACK, Amount, Move, Seat, Words

__all__ = ["Bettor"]

SCALE = 60
"""Random hands to measure one against."""
PARTS = 8
GRIP = 0.4
"""How far a hand that is good outright is kept, though it is poor for the way it was played."""

PokerT = TypeVar("PokerT", bound=Poker[Any])
Clue = Callable[[Seat, int, Range], None]
"""Narrows a seat's range in one round by something other than its bets."""


class Bettor(Bot[PokerT]):
    """A kind of poker says what rivals may hold, how that looks to them, and how it ends."""

    unit = "chips"
    rounds = 1
    clue: Clue | None = None

    def blunder_price(self) -> float:
        """Five big blinds, or two where bets are limited."""
        return self.view.stakes().unit * (5 if self.view.bets_left is None else 2)

    def dealt_range(self, seat: Seat, count: int) -> Range:
        """About this many hands that a seat might have been dealt."""
        raise NotImplementedError

    def appeal(self, street: int) -> Callable[[Tally], float]:
        """How good a hand looks to its holder in a round."""
        raise NotImplementedError

    def changed(self, hands: Range, seat: Seat) -> Range:
        """The range after whatever happens to a hand between rounds."""
        return hands

    def finish(self, hands: Sequence[Tally]) -> list[ranking.HandStrength]:
        """Deal out the rest at random: our strength, then that of each of these hands."""
        raise NotImplementedError

    def anyone(self, count: int) -> list[Tally]:
        """Hands that a seat could have just now, if nothing were known about it."""
        raise NotImplementedError

    def standing(self) -> float:
        """The share of hands that look worse than ours just now."""
        looks = self.appeal(self.view.street)
        own = looks(self.own)
        return sum(looks(hand) < own for hand in self.anyone(2 * SCALE)) / (2 * SCALE)

    @cached_property
    def own(self) -> Tally:
        """Our own cards."""
        return ranking.tally(self.view.hands[self.seat])

    @cached_property
    def seen(self) -> Tally:
        """The cards in view, as bits."""
        zones = self.view.zones.values()
        return sum(
            ranking.tally(zone) & ranking.CARD_BITS for zone in zones if zone.name != "stock"
        )

    @cached_property
    def unseen(self) -> list[Tally]:
        """Each of the other cards."""
        return [card for card in _CARDS if not card & self.seen]

    def deal(self, count: int, used: Tally) -> Tally:
        """Random unseen cards, none of them among the bits of `used`."""
        cards, found = self.unseen, 0
        used &= ranking.CARD_BITS
        while count:
            card = cards[int(self.rng.random() * len(cards))]
            if not card & used:
                found, used, count = found + card, used | card & ranking.CARD_BITS, count - 1
        return found

    # The levels

    def easy(self) -> Move:
        """Looks at its own cards only, hates to fold, and bets small when it likes them."""
        view, hope = self.view, self.standing() + self.rng.gauss(0.03, 0.08)
        owed = view.owed(self.seat)
        if hope > (0.97 if owed else 0.8) and view.unheard:
            return self.raising(0.35)
        dear = view.put_in[self.seat] + owed > 0.2 * view.brought[self.seat]
        return FOLD if owed and hope < (0.88 if dear else 0.35) else self.moves[0]

    def medium(self) -> Move:
        """Bets its good hands, calls when the pot odds are clearly there, and seldom bluffs."""
        view, chance = self.view, equity(self._read(0.4))
        owed, fair = view.owed(self.seat), 1 / len(view.live)
        if chance > fair + (0.25 if owed else 0.15):
            return self.raising(0.5)
        if not owed:
            return self.raising(0.5) if self.rng.random() < 0.1 * fair else self.moves[0]
        return self.moves[0] if chance > 1.2 * owed / (view.pot + owed) else FOLD

    def hard(self) -> Move:
        """Takes the move with the best price against each rival's likely hands."""
        return self.best()

    def raising(self, part: float) -> Move:
        """A bet or raise of this part of the pot, as near as the rules allow; else a call."""
        view = self.view
        return self._raising_to(view.high + part * (view.pot + view.owed(self.seat)))

    def _raising_to(self, to: float) -> Move:
        """A bet or raise to a round number near this, as near as the rules allow; else a call."""
        view, offer = self.view, self.moves[1]
        if not isinstance(offer.value, Amount):
            return self.moves[0] if offer.value is None else offer
        tidy = max(1, view.stakes().unit // 2)
        reach = max(view.bets[s] + view.stacks[s] for s in view.live if s != self.seat)
        to = min(round(to / tidy) * tidy, reach, offer.value.high)
        return offer._replace(value=max(offer.value.low, to))

    def candidates(self) -> list[Move]:
        """Staying, folding, three sizes of bet, and all in when that is not far beyond them."""
        view = self.view
        sizes = [self.raising(part) for part in (0.4, 0.7, 1.1)]
        shove = self.raising(1000)
        if shove.value and shove.value - view.high < 2.5 * (view.pot + view.owed(self.seat)):
            sizes.append(shove)
        folds = [FOLD] if view.owed(self.seat) else []
        return list(dict.fromkeys([self.moves[0], *folds, *sizes]))

    def weigh(self, moves: Sequence[Move], share: float = 1.0) -> list[Weight]:
        """Each move's price in chips, best first."""
        prices = {move: self._price(move, self._rivals).chips for move in moves}
        order = sorted(prices, key=lambda move: -prices[move])
        return [Weight(move, prices[move], self._error(move, order[0])) for move in order]

    def _error(self, move: Move, best: Move) -> float:
        """The standard error of the gap between two prices, from parts of the imagined deals."""
        if move == best:
            return 0.0
        parts = [[rival.part(at, PARTS) for rival in self._rivals] for at in range(PARTS)]
        gaps = [self._price(best, part).chips - self._price(move, part).chips for part in parts]
        return stdev(gaps) / sqrt(PARTS)

    def _price(self, move: Move, rivals: Sequence[Rival]) -> BetPrice:
        """What a betting move is worth."""
        return price_of(self.view, self.seat, move, rivals, self.rounds - 1 - self.view.street)

    # Reading the table

    @cached_property
    def _rivals(self) -> list[Rival]:
        """The one reading that all of a decision's prices share."""
        return self._read()

    def _read(self, share: float = 1.0) -> list[Rival]:
        """Imagine each rival's hand many times over; the more is at stake, the more times."""
        view = self.view
        at_stake = min(12.0, (view.pot / view.stakes().unit) ** 0.6)
        count = max(20, round(160 * max(1.0, at_stake) * share * self.effort))
        seats = [seat for seat in view.live if seat != self.seat]
        samples = [self.range_of(seat, count).sample(count, self.rng) for seat in seats]
        ends = [self.finish([hand for hand, _ in deal]) for deal in zip(*samples, strict=True)]
        looks, rivals = self.appeal(view.street), []
        scale = sorted(map(looks, self.anyone(SCALE)))
        for at, (seat, sample) in enumerate(zip(seats, samples, strict=True), 1):
            places = [place for _, place in sample]
            grips = [
                place + GRIP * max(0.0, bisect(scale, looks(hand)) / SCALE - place)
                for hand, place in sample
            ]
            results = [pot_share(end[0], end[at]) for end in ends]
            manner = manner_of(view, seat, view.footing(seat))
            rivals.append(Rival(seat, manner, places, grips, results))
        return rivals

    def range_of(self, seat: Seat, count: int) -> Range:
        """The hands that a seat may hold, after all that it has done in this hand."""
        view, hands = self.view, self.dealt_range(seat, count)
        for street in range(view.street + 1):
            hands = self.changed(hands, seat) if street else hands
            hands.rank(self.appeal(street))
            for when, who, footing, verb, chips, pot in view.actions:
                if (when, who) == (street, seat):
                    likely = manner_of(view, seat, footing).likelihood(verb, chips / max(1, pot))
                    hands.reweigh(list(map(likely, hands.places())))
            if self.clue:
                self.clue(seat, street, hands)
        return hands

    def explain(self, move: Move) -> Words:
        """The chance of winning, beside the pot odds or the chance of a fold."""
        view, found = self.view, self._price(move, self._rivals)
        owed, chance = view.owed(self.seat), f"{equity(self._rivals):.0%}"
        name, odds = view.label(move), f"{owed / (view.pot + owed):.0%}"
        wins = f"you win about {chance} of the time against their likely hands"
        if move.verb == "check":
            return f"Check: {wins}, and betting gains nothing."
        if move.verb == "fold":
            worse = equity(self._rivals) * (view.pot + owed) > owed
            snag = "with more bets to face" if worse else f"but a call needs {odds}"
            return f"Fold: {wins}, {snag}."
        if move.verb == "call":
            return f"{name}: {wins}, and the pot odds ask for {odds}."
        if equity(self._rivals) < 1 / len(view.live) and found.folds > 0.1:
            called = f"and you still win {found.equity:.0%} if called"
            return f"{name} as a bluff: they fold {how_often(found.folds)}, {called}."
        return f"{name} for value: {wins}."


_CARDS = [ranking.tally([card]) for card in PACK]
