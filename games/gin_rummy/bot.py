"""Gin rummy bots. `hard` prices a hand by its live draws, reads its rival, and plays for gin."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Final, NamedTuple

from cardtable.kit.rummy.melds import FACE_VALUES, partners
from cardtable.play.bots import Bot, Weight
from cardtable.rules import Card, Move, Words, words

from .options import DEAD_STOCK, HAND_SIZE
from .packed import BIT, PACKED, Packed, deadwood, in_melds, pack, size, unpack, wanted
from .rival_hand import RivalHand
from .rules import DISCARDS, TAKE, GinRummy
from .scoring import BIG_GIN_BONUS

KNOCKING: Final = ("knock", "big_gin")

# What a hand costs. The weights were fitted in simulated hands; a pair is (at the deal, late on).
PIP: Final = (0.33, 0.8)
LOOSE_CARD: Final = (5.7, 4.5)
FADE_PER_OUT: Final = (0.23, 0.09)
EXTENSION: Final = 0.48
GIN_OUT: Final = 3.1
UNDERCUT: Final = 0.65
LAY_OFF: Final = 0.91
FEEDING: Final = 8.0
POINTS_PER_COST: Final = 0.4

# The saving that makes an upcard better than the stock.
WORTH_TAKING: Final = (5.1, 4.4)
LESS_IF_IT_MELDS: Final = 3.9
LESS_NEAR_GIN: Final = 1.6

# Points for knocking rather than playing on.
KNOCK: Final = (-1.8, -31.6)
PER_LOOSE_CARD: Final = 3.8
PER_GIN_OUT: Final = -1.7
PER_CARD_THEY_TOOK: Final = -4.5
LAST_CHANCE: Final = 10.0
MATCH_IN_REACH: Final = 15.0
WORST_KNOCK: Final = 20.0
"""Played out both ways, a hasty knock's average cost levels off here, though the sum does not."""

ROUGHNESS: Final = 1.0
"""Gaps of a point or two are beyond what these prices can tell apart."""


class Prospects(NamedTuple):
    """What ten cards cost, and how many live draws would make them gin."""

    cost: float
    gin_outs: float


class GinBot(Bot[GinRummy]):
    unit = "points"
    blunder = 10.0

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
        return DISCARDS[self.best_discard(self.hand, self.discards)[1]]

    def opening(self, take: bool) -> Move:
        return TAKE if take and TAKE in self.moves else next(m for m in self.moves if m != TAKE)

    def upcard_melds(self) -> bool:
        drawn = self.hand + PACKED[self.view.discard.top]
        return size(in_melds(drawn)) > size(in_melds(self.hand))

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
        return RivalHand(self.sight)

    def by_now(self, weight: tuple[float, float]) -> float:
        return weight[0] + (weight[1] - weight[0]) * self.rival_hand.late

    def prospects(self, hand: Packed) -> Prospects:
        rival_hand, live, melded = self.rival_hand, self.rival_hand.live, in_melds(hand)
        loose = unpack(hand - melded)
        outs_for = dict.fromkeys(loose, 0.0)
        gin_outs = extensions = 0.0
        for draw in wanted(hand):
            then = in_melds(hand + PACKED[draw]) if live[draw] else melded
            if (gain := size(then) - size(melded)) > 0:
                gin_outs += live[draw] * (gain >= len(loose))
                extensions += live[draw] * (gain == 1)
                for card in outs_for if gain > 1 else ():
                    outs_for[card] += live[draw] * bool(then & BIT[card] * 3)
        pip, each, fade = map(self.by_now, (PIP, LOOSE_CARD, FADE_PER_OUT))
        cost, pips = -EXTENSION * extensions - GIN_OUT * gin_outs, 0.0
        for card in loose:
            laid_off = LAY_OFF * rival_hand.danger(card) if rival_hand.known else 0
            value = FACE_VALUES[card.rank] * (1 - laid_off)
            pips += value
            cost += (pip * value + each) * math.exp(-fade * outs_for[card])
        return Prospects(cost + UNDERCUT * min(pips, 10) * rival_hand.late, gin_outs)

    def cost_of_discard(self, hand: Packed, card: Card) -> float:
        return self.prospects(hand - PACKED[card]).cost + FEEDING * self.rival_hand.danger(card)

    def best_discard(self, hand: Packed, cards: Sequence[Card]) -> tuple[float, Card]:
        """The cheapest of the discards that break no meld, with its cost."""
        least = size(in_melds(hand)) - 2
        whole = [card for card in cards if size(in_melds(hand - PACKED[card])) >= least]
        return min((self.cost_of_discard(hand, card), card) for card in whole or cards)

    def urge_to_take(self) -> float:
        """Points for taking the upcard rather than leaving it."""
        cards, drawn = self.view.hands[self.seat], self.hand + PACKED[self.view.discard.top]
        if any(not deadwood(drawn - PACKED[card]) for card in cards):
            return self.gin_points()
        saving = self.prospects(self.hand).cost - self.best_discard(drawn, cards)[0]
        needed = self.by_now(WORTH_TAKING) - LESS_IF_IT_MELDS * self.upcard_melds()
        needed -= LESS_NEAR_GIN * (size(in_melds(self.hand)) >= HAND_SIZE - 2)
        return POINTS_PER_COST * (saving - needed)

    def their_deadwood(self) -> float:
        """A rough guess, from how long the hand has run."""
        return 45 * math.exp(-2.2 * self.rival_hand.late)

    def gin_points(self) -> float:
        """Playing on would still win about half of what gin does."""
        return (self.view.options.gin_bonus + self.their_deadwood()) / 2

    def urge_to_knock(self, knock: Move) -> float:
        """Points for this knock rather than playing on for gin or an undercut."""
        view, rules, left = self.view, self.view.options, self.left_by(knock)
        if not left:
            return self.gin_points()
        kept = self.hand - PACKED[self.best_discard(self.hand, self.discards)[1]]
        enough = view.totals[self.seat] + self.their_deadwood() - left >= rules.target
        return (
            self.by_now(KNOCK)
            + PER_LOOSE_CARD * size(kept - in_melds(kept))
            + PER_GIN_OUT * self.prospects(kept).gin_outs
            + PER_CARD_THEY_TOOK * len(self.rival_hand.known)
            + LAST_CHANCE * (len(view.stock) <= DEAD_STOCK + 1)
            + MATCH_IN_REACH * enough
            # The weights suit two bonuses of 25, and smaller ones are less to wait for.
            + (50 - rules.gin_bonus - rules.undercut_bonus) / 2
        )

    def weigh(self, moves: Sequence[Move], share: float = 1.0) -> list[Weight]:
        weights = [Weight(move, self.merit(move), ROUGHNESS) for move in moves]
        return sorted(weights, key=lambda weight: -weight.value)

    def merit(self, move: Move) -> float:
        """Points for a move beside the stock, or beside the best discard."""
        if move.verb == "discard":
            best = self.best_discard(self.hand, self.discards)[0]
            return POINTS_PER_COST * min(0, best - self.cost_of_discard(self.hand, move.card))
        if move.verb in KNOCKING and (knock := self.knock()):
            wasted = self.left_by(move) - self.left_by(knock)
            if wasted and not self.left_by(knock):
                wasted += self.view.options.gin_bonus
            urge = self.urge_to_knock(knock)
            return (urge if urge > 0 else WORST_KNOCK * math.tanh(urge / WORST_KNOCK)) - wasted
        return self.urge_to_take() if move == TAKE else 0.0

    def explain(self, move: Move) -> Words:
        if len(self.moves) == 1:
            return "You both passed, so it is your only move."
        if move.verb in KNOCKING:
            if left := self.left_by(move):
                return f"At {left} you should be well ahead, and gin is not worth the wait."
            return "Gin earns its bonus and cannot be undercut."
        if move.verb == "discard":
            return self.explain_discard(move.card)
        top = self.view.discard.top
        if move != TAKE:
            outs = words("{0 unseen card} would meld", self.unseen_outs(self.hand))
            return words("{0} does too little for you; {1}.", top, outs)
        drawn = self.hand + PACKED[top]
        left = deadwood(drawn - PACKED[self.best_discard(drawn, self.view.hands[self.seat])[1]])
        does = "melds" if self.upcard_melds() else "is worth keeping"
        return words("{0} {1}: deadwood {2} becomes {3}.", top, does, deadwood(self.hand), left)

    def explain_discard(self, card: Card) -> Words:
        kept = self.hand - PACKED[card]
        outs, risk = self.unseen_outs(kept), round(100 * self.rival_hand.danger(card))
        if self.knock():
            reason = "Play on for gin or an undercut: {0} deadwood, and {1 unseen card} to meld."
            return words(reason, deadwood(kept), outs)
        reason = "Leaves {0} deadwood and {1 unseen card} to meld; {2}% risk that they use it."
        return words(reason, deadwood(kept), outs, risk)

    def unseen_outs(self, hand: Packed) -> int:
        melded = size(in_melds(hand))
        better = (card for card in wanted(hand) if size(in_melds(hand + PACKED[card])) > melded)
        return sum(self.rival_hand.unseen[card] for card in better)
