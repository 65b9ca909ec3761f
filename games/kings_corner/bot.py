"""`easy` overlooks piles, `medium` plays all it can, and `hard` knows what to hold back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from itertools import takewhile

from cardtable.play.bots import Bot, Weight
from cardtable.rules import Move, Moved, Seat, Words, words

from . import reasons
from .fitted import FITTED
from .outlook import Outlook, chance_from, price_of
from .rules import END, KingsCorner
from .turns import KINGS, Shape, best_stop, fewest, kind, wants

# These are chosen. Every other number is in `fitted.py`.
DOUBT = 0.02
"""Roughly how far the outlook may be out between two stops."""
EXTRA_DRAW, KEPT_KING = 0.8, 0.5
"""What is left of a chance where house rules punish playing nothing, or keeping a king."""


def shape_of(game: KingsCorner, seat: Seat) -> Shape:
    return Shape(
        tuple(sorted(map(kind, game.hands[seat]))),
        tuple(sorted((kind(side[0]), wants(side.top)) for side in game.sides if side)),
        tuple(sorted(wants(corner.top) for corner in game.corners if corner)),
    )


class KingsBot(Bot[KingsCorner]):
    budget = 4000
    depth = 150

    def easy(self) -> Move:
        plays = [move for move in self.moves if move.cards]
        others = [move for move in self.moves if move != END]
        if plays and (self.rng.random() < 0.9 or END not in self.moves):
            return self.rng.choice(
                [move for move in plays if self.view.zones[move.target]] or plays
            )
        noticed = others and (self.rng.random() < 0.4 or END not in self.moves)
        return self.rng.choice(others) if noticed else END

    def medium(self) -> Move:
        return min(self.moves, key=lambda move: (self.left_after(move), move == END))

    def hard(self) -> Move:
        if self.view.options.goal == "corners":
            return self.best()
        shedding = self.medium()
        if not self.left_after(shedding) or not self.can_afford_to_hold():
            return shedding
        self.weights = self.weigh(sorted(self.moves, key=lambda move: move != END))
        return self.weights[0].move

    def can_afford_to_hold(self) -> bool:
        """In a match, held cards cost points when someone who is nearly out goes out."""
        view = self.view
        return bool(view.stock) and (view.options.match == "single" or self.outlook.rival_cards > 2)

    def after(self, move: Move) -> Shape:
        game = self.view.copy()
        if move != END:
            source = game.hands[self.seat] if move.cards else game.zones[move.source]
            game.move(move.cards or list(source), source, game.zones[move.target])
        return shape_of(game, self.seat)

    def left_after(self, move: Move) -> int:
        return len(self.view.hands[self.seat]) if move == END else fewest(self.after(move))

    @cached_property
    def outlook(self) -> Outlook:
        view, seat = self.view, self.seat
        this_turn = takewhile(lambda seen: seen.seat == seat, reversed(self.sight.history))
        moved = [event for seen in this_turn for event in seen.events if type(event) is Moved]
        laid = {card for event in moved if event.source.startswith("hands") for card in event.cards}
        tops = [pile.top for pile in (*view.sides, *view.corners) if pile]
        return Outlook(
            Counter(map(kind, self.sight.hidden)),
            {wants(top) for top in tops if top not in laid},
            min(len(view.hands[other]) for other in view.still_in() if other != seat),
            len(view.stock),
        )

    def weigh(self, moves: Sequence[Move], share: float = 1.0) -> list[Weight]:
        """Each move is worth the best stop that it leads to."""
        if self.view.options.goal == "corners":
            return super().weigh(moves, share)
        here = self.after(END)
        chances = {move: self.chance_after(move) for move in moves}
        best = max(*chances.values(), self.chance(self.plan(here)) if fewest(here) else 1.0)
        weights = [
            Weight(move, max(0.0, best - price_of(chance, best, FITTED.price)), DOUBT)
            for move, chance in chances.items()
        ]
        return sorted(weights, key=lambda weight: -chances[weight.move])

    def chance_after(self, move: Move) -> float:
        shape = self.after(move)
        if move == END:
            return self.chance(shape)
        return self.chance(self.plan(shape)) if fewest(shape) else 1.0

    def plan(self, shape: Shape) -> Shape:
        return best_stop(shape, self.chance)

    @cached_property
    def chance(self) -> Callable[[Shape], float]:
        """Of winning after a stop. Most stops are met by several ways."""
        return cache(self.judge)

    def judge(self, stop: Shape) -> float:
        view, rules = self.view, self.view.options
        if view.stock:
            chance = chance_from(self.outlook.odds(stop, FITTED.odds), FITTED.level)
        else:
            chance = 1 / (1 + len(stop.hand))
        idle = not view.played and len(stop.hand) == len(view.hands[self.seat])
        if idle and (rules.draw == "if_no_play" or rules.stuck == "draw_until_play"):
            chance *= EXTRA_DRAW
        kings_cost = rules.must_play_kings or rules.match != "single"
        return chance * KEPT_KING if kings_cost and max(stop.hand, default=0) >= KINGS else chance

    def policy(self, game: KingsCorner, seat: Seat) -> Move:
        return next(iter(game.moves(seat)))

    def explain(self, move: Move) -> Words:
        view, name = self.view, self.view.label(move)
        if view.options.goal == "corners":
            return words("{0}. {1}", name, super().explain(move))
        if move == END:
            others = [each.move for each in self.weights if each.move != END] or [
                each for each in self.moves if each != END
            ]
            if not others:
                return view.prompt(self.seat)
            return reasons.for_holding(view, others, self.outlook.unseen)
        left = self.left_after(move)
        if not left:
            return words("{0}: you can play your whole hand this turn.", name)
        if not self.weights:
            return words("{0}: this turn can get you down to {1 card}.", name, left)
        after = self.after(move)
        why = reasons.for_playing(view, move, after, self.plan(after), self.outlook.unseen)
        return words("{0}: {1}.", name, why)
