"""Crazy Eights bots: `medium` saves eights and keeps to its long suit; `hard` looks ahead."""

from __future__ import annotations

from functools import cached_property

from cardtable.play.bots import Bot, Sight, Weight
from cardtable.rules import SUIT_NAMES, SUITS, Card, Move, Seat, Words, of_rank, of_suit, words

from .reasons import causes
from .rules import DRAW, EIGHT, NAME_SUIT, PASS, PLAY, CrazyEights

MARGIN = 1.0
"""Standard errors by which the search must prefer another move to the rule of thumb's."""


def rule_of_thumb(game: CrazyEights, seat: Seat, wary: bool) -> Move:
    """Play from the longest suit, eights last. If `wary`, lead what the next seat lacked."""
    hand = game.hands[seat]
    fitting = game.fitting(hand)
    if not fitting:
        return DRAW if game.debt or game.may_draw() else PASS
    plain = [card for card in fitting if card.rank != EIGHT]
    if len(plain) == 1 or len(hand) == 1:
        return PLAY[(plain or fitting)[0]]
    suits = [card.suit for card in hand if card.rank != EIGHT]
    lacked = game.drew_on[(seat + game.direction) % game.seats] if wary else ""

    def appeal(suit: str) -> tuple[bool, int]:
        return suit == lacked, suits.count(suit)

    if not plain:
        return NAME_SUIT[fitting[0]][SUITS.index(max(suits or SUITS, key=appeal))]
    return PLAY[max(plain, key=lambda card: appeal(card.suit))]


class EightsBot(Bot[CrazyEights]):
    budget = 8_000
    depth = 150

    def easy(self) -> Move:
        """Cannot wait to play an eight, and names the suit of any card it holds."""
        plays = [move for move in self.moves if move.cards] or self.moves
        liked = self.rng.choice(self.view.hands[self.seat]).suit
        return self.rng.choice([move for move in plays if move.value == liked] or plays)

    def medium(self) -> Move:
        return rule_of_thumb(self.view, self.seat, wary=False)

    def hard(self) -> Move:
        usual = rule_of_thumb(self.view, self.seat, wary=True)
        if not usual.cards or len(self.view.hands[self.seat]) == 1:
            return usual
        best = self.best()
        gap = next((each for each in self.weights if each.move == usual), None)
        close = gap is not None and self.weights[0].value - gap.value <= MARGIN * gap.error
        return usual if close else best

    def candidates(self) -> list[Move]:
        """Every play, with one eight standing for all. Drawing is weighed only to save an eight."""
        plain = [move for move in self.moves if move.cards and not move.value]
        wild = [move for move in self.moves if move.value][: len(SUITS)]
        if plain:
            near_end = min(map(len, self.view.hands)) <= 2
            return plain + wild * near_end
        return wild + [move for move in self.moves if not move.cards]

    @cached_property
    def hunch(self) -> Sight[CrazyEights]:
        """The sight, supposing that a seat that went to the stock had nothing to play."""
        memory = self.sight.memory.copy()
        for seat, suit in enumerate(self.view.drew_on):
            if suit and seat != self.seat:
                lacked: set[Card] = {*of_suit(suit), *of_rank(EIGHT)}
                others = ~sum(memory.bits[card] for card in lacked)
                name = self.view.hands[seat].name
                memory.slots[name] = [slot & others or slot for slot in memory.slots[name]]
        hunch = Sight(self.seat, self.view, memory, self.sight.history)
        try:
            hunch.imagine(self.rng)
        except ValueError:
            return self.sight  # the cards say otherwise, so somebody drew by choice
        return hunch

    def imagine(self) -> CrazyEights:
        return (self.hunch if self.rng.random() < 0.9 else self.sight).imagine(self.rng)

    def policy(self, game: CrazyEights, seat: Seat) -> Move:
        return rule_of_thumb(game, seat, wary=True)

    def settled(self, game: CrazyEights) -> bool:
        return game.interlude is not None

    def worth(self, game: CrazyEights) -> float:
        """The share of this round won."""
        winners = game.lowest()
        return 1 / len(winners) if self.seat in winners else 0.0

    def explain(self, move: Move) -> Words:
        view, hand = self.view, self.view.hands[self.seat]
        if not move.cards:
            return (
                "Draw, and keep your eight for later."
                if view.fitting(hand)
                else view.prompt(self.seat)
            )
        if len(hand) == 1:
            return words("Play {0} and you are out.", move.card)
        named = f" and name {SUIT_NAMES[move.value]}" if move.value else ""
        return words("Play {0}{1}: {2}.", move.card, named, next(causes(self.sight, move)))

    def columns(self, weight: Weight) -> dict[str, Words]:
        return {"Wins the round": f"{weight.value:.1%}"}
