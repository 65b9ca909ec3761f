"""Blackjack bots: `hard` plays computed basic strategy, and the others go by table lore."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from cardtable.play.bots import Bot, Weight
from cardtable.rules import Move, Seat, Words, words

from . import reasons
from .duel_odds import duel_worths
from .luck import luck_of_round
from .rules import DECLINE, DOUBLE, HIT, INSURE, LEAST_BET, SPLIT, STAND, Blackjack
from .strategy import strategy
from .totals import pips, total

_DOING = {
    "hit": "hitting",
    "stand": "standing",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
}


def chance_of_natural(game: Blackjack) -> float:
    """That the dealer's ace hides a ten, for the seat on turn."""
    return 1 - strategy(game.options, 1).live(pips(game.hands[game.turn][0]))


def worth_of(game: Blackjack, move: Move) -> float:
    """A move's average gain for the seat on turn, in bets. It reads only what that seat sees."""
    seat = game.turn
    if move.verb in ("bet", "decline"):
        return 0.0
    if move == INSURE:
        return (3 * chance_of_natural(game) - 1) / 2
    hand = pips(game.in_play())
    if game.against_house():
        odds = strategy(game.options, pips(game.house)[0])
        return odds.worth(move.verb, hand, len(game.bets[seat]))
    theirs = game.hands[1 - seat][0]
    stood_on = len(theirs) if seat == game.dealer else None
    return duel_worths(tuple(sorted(hand)), pips(theirs)[0], stood_on)[move.verb]


class BlackjackBot(Bot[Blackjack]):
    unit = "bets"
    blunder = 0.25

    @cached_property
    def proven(self) -> bool:  # type: ignore[override]
        """Head to head, the prices rest on a guess at the rival's habits."""
        return self.view.against_house()

    def easy(self) -> Move:
        """Bets on a hunch, always insures, splits any pair, and is afraid to bust."""
        if self.view.phase == "bet":
            return self.bet(self.rng.choice((10, 10, 20, 30)))
        wary = total(self.view.in_play()).points >= self.rng.choice((12, 13, 15))
        return self.first_of(INSURE, SPLIT, STAND if wary else HIT, STAND)

    def medium(self) -> Move:
        """Knows the rules of thumb, but not soft hands, most splits or surrender."""
        view = self.view
        if view.phase != "play":
            return self.bet(LEAST_BET) if view.phase == "bet" else DECLINE
        hand, points = pips(view.in_play()), total(view.in_play()).points
        weak = view.against_house() and 2 <= pips(view.house)[0] <= 6
        wanted = [SPLIT] if hand[0] in (1, 8) else []
        if points in (10, 11) and weak:
            wanted.append(DOUBLE)
        return self.first_of(*wanted, STAND if points >= (12 if weak else 17) else HIT, STAND)

    def hard(self) -> Move:
        return self.bet(LEAST_BET) if self.view.phase == "bet" else self.best(moves=self.moves)

    def is_graded(self) -> bool:
        return self.view.phase != "bet"

    @classmethod
    def luck(cls, seat: Seat, views: Sequence[Blackjack], lost: float) -> dict[str, float]:
        return luck_of_round(seat, views, lost)

    def compare(self, best: Move, played: Move) -> Words:
        view = self.view
        if view.phase != "play" or not view.against_house():
            return self.explain(best)
        doings = _DOING[best.verb], _DOING[played.verb]
        return words(
            "With {0}, {1} beats {2}. {3}", tuple(view.in_play()), *doings, self.explain(best)
        )

    def bet(self, amount: int) -> Move:
        return Move("bet", value=min(amount, self.moves[0].value.high))

    def first_of(self, *wanted: Move) -> Move:
        return next(move for move in wanted if move in self.moves)

    def weigh(self, moves: Sequence[Move], share: float = 1.0) -> list[Weight]:
        weights = [Weight(move, worth_of(self.view, move)) for move in moves]
        return sorted(weights, key=lambda weight: -weight.value)

    def explain(self, move: Move) -> Words:
        view = self.view
        if move.verb == "bet":
            return "No way of betting changes the odds, and the least bet risks least."
        if view.phase == "insure":
            chance = chance_of_natural(view)
            return f"Insurance needs a hidden ten 1 time in 3, and {chance:.1%} of cards count ten."
        if not view.against_house():
            return reasons.head_to_head(view, move.verb)
        return reasons.against_house(view, move.verb, may_double=DOUBLE in self.moves)

    def columns(self, weight: Weight) -> dict[str, Words]:
        view = self.view
        if not view.against_house():
            return {"Hands": f"{weight.value:+z.3f}"}
        bet = view.bets[self.seat][view.active if view.phase == "play" else 0]
        return {"Bets": f"{weight.value:+z.3f}", "Chips": f"{weight.value * bet:+z.2f}"}
