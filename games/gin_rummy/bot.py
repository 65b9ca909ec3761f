"""Gin rummy bots. `hard` prices a hand by its live draws, reads its rival, and plays for gin."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Final

from cardtable.kit.rummy.melds import partners
from cardtable.play.bots import Bot, Weight
from cardtable.rules import Card, Move, Words, words

from . import reasons
from .fitted import FITTED
from .options import DEAD_STOCK, HAND_SIZE
from .packed import BIT, PACKED, Packed, deadwood, in_melds, pack, size, unpack, wanted
from .prospects import Prospects, prospects
from .rival_hand import RivalHand
from .rules import DISCARDS, TAKE, GinRummy
from .scoring import BIG_GIN_BONUS
from .weights import KnockWeights, TakeWeights

KNOCKING: Final = ("knock", "big_gin")

# These two are chosen. Every other number is in `fitted.py`.
MATCH_IN_REACH: Final = 15.0
"""Added to the urge to knock when that should win the match, which no single hand can show."""
ROUGHNESS: Final = 1.0
"""Gaps of a point or two are beyond what these prices can tell apart."""


class GinBot(Bot[GinRummy]):
    unit = "points"
    blunder = 10.0
    fitted = FITTED

    @cached_property
    def hand(self) -> Packed:
        return pack(self.view.hands[self.seat])

    @cached_property
    def discards(self) -> list[Card]:
        return sorted(move.card for move in self.moves if move.verb == "discard")

    def easy(self) -> Move:
        """Misses some good discards, clings to pairs however high, and knocks as soon as it can."""
        if self.view.phase != "discard":
            return self.opening(self.rng.random() < 0.75 and self.upcard_melds())
        rest = unpack(self.hand - in_melds(self.hand))
        loose = [card for card in self.discards if card in rest] or self.discards
        lonely = [c for c in loose if not partners(c, rest if c in rest else [*rest, c])]
        return self.knock() or DISCARDS[self.rng.choice((lonely or loose)[-2:])]

    def medium(self) -> Move:
        """Takes what melds, sheds deadwood but spares a pair, and knocks as soon as it can."""
        if self.view.phase != "discard":
            return self.opening(self.upcard_melds())

        def left(card: Card) -> float:
            kept = self.hand - PACKED[card]
            return deadwood(kept) - len(wanted(kept - in_melds(kept))) / 2

        return self.knock() or DISCARDS[min(reversed(self.discards), key=left)]

    def hard(self) -> Move:
        if self.view.phase != "discard":
            return self.opening(TAKE in self.moves and self.urge_to_take() > 0)
        knock = self.knock()
        if knock and self.urge_to_knock(knock) > 0:
            return knock
        return DISCARDS[self.best_throw[1]]

    def opening(self, take: bool) -> Move:
        return TAKE if take and TAKE in self.moves else next(m for m in self.moves if m != TAKE)

    def upcard_melds(self) -> bool:
        return size(in_melds(self.with_upcard)) > size(in_melds(self.hand))

    def knock(self) -> Move | None:
        """The knock with the least deadwood, if there is one."""
        knocks = [move for move in self.moves if move.verb in KNOCKING]
        if self.view.options.gin_bonus > BIG_GIN_BONUS:
            knocks.reverse()
        return min(knocks, key=self.left_by, default=None)

    def left_by(self, move: Move) -> int:
        return deadwood(self.hand - pack(move.cards))

    # What `hard` weighs

    @cached_property
    def rival_hand(self) -> RivalHand:
        return RivalHand(self.sight, self.fitted.rival)

    def after_throwing(self, card: Card, hand: Packed) -> Prospects:
        return prospects(hand - PACKED[card], self.rival_hand, card)

    def cost_of_discard(self, card: Card, hand: Packed) -> float:
        return self.after_throwing(card, hand).cost(self.fitted.hand)

    def best_discard(self, hand: Packed, cards: Sequence[Card]) -> tuple[float, Card]:
        """The cheapest of the discards that break no meld, with its cost."""
        whole = [card for card in cards if not breaks_meld(card, hand)]
        return min((self.cost_of_discard(card, hand), card) for card in whole or cards)

    @cached_property
    def best_throw(self) -> tuple[float, Card]:
        """The best discard now, or in the drawing phase, after taking the upcard."""
        if self.view.phase == "discard":
            return self.best_discard(self.hand, self.discards)
        return self.best_discard(self.with_upcard, self.view.hands[self.seat])

    @cached_property
    def with_upcard(self) -> Packed:
        return self.hand + PACKED[self.view.discard.top]

    def upcard_makes_gin(self) -> bool:
        drawn, cards = self.with_upcard, self.view.hands[self.seat]
        return size(in_melds(drawn)) >= HAND_SIZE and any(
            not deadwood(drawn - PACKED[card]) for card in cards
        )

    def take_terms(self) -> TakeWeights:
        """What each of the weights is multiplied by."""
        late = self.rival_hand.late
        return TakeWeights(
            early=1 - late,
            late=late,
            saving=prospects(self.hand, self.rival_hand).cost(self.fitted.hand)
            - self.best_throw[0],
            melds=self.upcard_melds(),
            near_gin=size(in_melds(self.hand)) >= HAND_SIZE - 2,
        )

    def urge_to_take(self) -> float:
        """Points for taking the upcard rather than leaving it."""
        if self.upcard_makes_gin():
            return self.gin_points()
        return weighted_sum(self.fitted.take, self.take_terms())

    def their_deadwood(self) -> float:
        """A rough guess, from how long the hand has run."""
        return self.fitted.pace.dealt * math.exp(-self.fitted.pace.fall * self.rival_hand.late)

    def gin_points(self) -> float:
        return self.view.options.gin_bonus + self.their_deadwood()

    def knock_terms(self, knock: Move) -> KnockWeights:
        """What each of the weights is multiplied by."""
        kept = self.after_throwing(self.best_throw[1], self.hand)
        return KnockWeights(
            early=1 - kept.late,
            late=kept.late,
            deadwood=self.left_by(knock),
            loose_card=len(kept.loose),
            gin_out=kept.gin_outs,
            card_they_took=len(self.rival_hand.known),
            last_chance=self.is_last_turn(),
        )

    def is_last_turn(self) -> bool:
        return len(self.view.stock) <= DEAD_STOCK + 1

    def wins_the_match(self, knock: Move) -> bool:
        """Whether this knock should score enough, if the rival's deadwood is as usual."""
        points = self.their_deadwood() - self.left_by(knock)
        return self.view.totals[self.seat] + points >= self.view.options.target

    def urge_to_knock(self, knock: Move) -> float:
        """Points for this knock rather than playing on for gin or an undercut."""
        rules, price = self.view.options, self.fitted.price
        if not self.left_by(knock):
            return self.gin_points() * price.missed_gin
        urge = weighted_sum(self.fitted.knock, self.knock_terms(knock))
        total = (
            urge
            + MATCH_IN_REACH * self.wins_the_match(knock)
            # The weights suit two bonuses of 25, and smaller ones are less to wait for.
            + (50 - rules.gin_bonus - rules.undercut_bonus) / 2
        )
        # The prices scale the answer, and never change which move is made.
        if total <= 0:
            return total * price.hasty_knock
        return total + min(total, max(0.0, urge)) * (price.missed_knock - 1)

    def weigh(self, moves: Sequence[Move], share: float = 1.0) -> list[Weight]:
        weights = [Weight(move, self.merit(move), ROUGHNESS) for move in moves]
        return sorted(weights, key=lambda weight: -weight.value)

    def merit(self, move: Move) -> float:
        """Points for a move beside the stock, or beside the best discard."""
        price = self.fitted.price
        if move.verb == "discard":
            gap = min(0, self.best_throw[0] - self.cost_of_discard(move.card, self.hand))
            return gap * (price.broken_meld if breaks_meld(move.card, self.hand) else price.discard)
        if move.verb in KNOCKING and (knock := self.knock()):
            wasted = self.left_by(move) - self.left_by(knock)
            if wasted and not self.left_by(knock):
                wasted += self.view.options.gin_bonus
            return self.urge_to_knock(knock) - wasted
        if move != TAKE:
            return 0.0
        urge = self.urge_to_take()
        if self.upcard_makes_gin():
            return urge * price.missed_gin
        return urge * (price.missed_take if urge > 0 else price.needless_take)

    def explain(self, move: Move) -> Words:
        hand, rival = self.hand, self.rival_hand
        if len(self.moves) == 1:
            return "You both passed, so it is your only move."
        if move.verb in KNOCKING:
            return self.explain_knock(move)
        if move.verb == "discard" and self.knock():
            if self.is_last_turn():
                return "A knock this late is often undercut, and a void hand costs you nothing."
            return reasons.for_playing_on(hand - PACKED[move.card], rival)
        if move.verb == "discard":
            return reasons.for_throwing(move.card, hand, self.discards, rival)
        top = self.view.discard.top
        if move != TAKE:
            return reasons.for_leaving(top, hand, rival)
        if self.upcard_makes_gin():
            return words("{0} gives you gin.", top)
        return reasons.for_taking(top, hand, self.best_throw[1], rival)

    def explain_knock(self, knock: Move) -> Words:
        if not self.left_by(knock):
            return "Gin earns its bonus and cannot be undercut."
        if self.wins_the_match(knock):
            return f"A knock now should take you to {self.view.options.target} and win the match."
        if self.is_last_turn():
            return "The stock has run down, so this is your last chance to knock."
        return reasons.for_knocking(self.left_by(knock), self.their_deadwood())


def breaks_meld(card: Card, hand: Packed) -> bool:
    melded = in_melds(hand)
    return bool(melded & BIT[card] * 3) and size(in_melds(hand - PACKED[card])) < size(melded) - 2


def weighted_sum(weights: Sequence[float], terms: Sequence[float]) -> float:
    return sum(weight * term for weight, term in zip(weights, terms, strict=True))
