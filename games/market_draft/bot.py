"""Market Draft bots: they judge a card by what it may become, and `hard` plays the round out."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.play.bots import Bot, Weight
from cardtable.rules import Card, Move, Seat, Words

from . import scoring
from .goods import BOOT, CANDLE, FLOWERS, FRUIT, HONEY, SPICE, TEACUP, TOTE
from .reasons import use_of
from .rules import MarketDraft


def promise(card: Card, basket: Sequence[Card], later: int) -> float:
    """Roughly the points that a card will bring, with so many picks still to come."""
    if card in FRUIT:
        return card.rank * (2.4 if HONEY in basket and scoring.servings(basket)[1] else 1)
    if card in FLOWERS:
        return card.rank * (0.8 if scoring.blooms(basket) < 6 else 0.3)
    held = basket.count(card)
    if card is BOOT:
        return 4.5 if held % 2 else min(2.3, 0.5 * later)
    if card is TEACUP:
        return (min(2.2, 0.3 * later), min(4.0, 0.9 * later), 9.0)[held % 3]
    if card is SPICE:
        return held + 1 + min(1.1, 0.15 * later) if held < 5 else 0.0
    if card is HONEY:
        return min(4.0, 0.6 * later) * (0.4 if held and scoring.servings(basket)[1] else 1)
    return 1.8 if card is CANDLE else 0.0 if held else 0.25 * later


def by_eye(game: MarketDraft, seat: Seat) -> Move:
    """The most promising card, and with a Tote a second if that one is good too."""
    hand, basket = game.hands[seat], game.baskets[seat]
    later = len(hand) - 1
    first = max(dict.fromkeys(hand), key=lambda card: promise(card, basket, later))
    if TOTE in basket and later:
        rest, fuller = list(hand), [*basket, first]
        rest.remove(first)
        second = max(rest, key=lambda card: promise(card, fuller, later))
        if promise(second, fuller, later) >= min(2.5, 0.6 * (later - 1)):
            return Move("pick", (first, second))
    return Move("pick", (first,))


class MarketBot(Bot[MarketDraft]):
    unit = "points"
    budget = 6_000

    def easy(self) -> Move:
        """Likes whatever it has already, never asks if a set can be finished, forgets its Tote."""
        basket = self.view.baskets[self.seat]

        def appeal(card: Card) -> float:
            return promise(card, basket, 4) + self.rng.gauss(0, 1.5)

        return Move("pick", (max(sorted(set(self.view.hands[self.seat])), key=appeal),))

    def medium(self) -> Move:
        return by_eye(self.view, self.seat)

    def candidates(self) -> list[Move]:
        basket, later = self.view.baskets[self.seat], len(self.view.hands[self.seat]) - 1

        def appeal(move: Move) -> float:
            cards = move.cards
            return sum(promise(card, [*basket, *cards[:n]], later) for n, card in enumerate(cards))

        ranked = sorted(self.moves, key=appeal, reverse=True)
        doubles = {frozenset(move.cards): move for move in ranked[::-1] if move.cards[1:]}
        best_doubles = sorted(doubles.values(), key=appeal, reverse=True)[:4]
        return best_doubles + [move for move in ranked if not move.cards[1:]]

    def policy(self, game: MarketDraft, seat: Seat) -> Move:
        if self.rng.random() < 0.1:
            return Move("pick", (self.rng.choice(game.hands[seat]),))
        return by_eye(game, seat)

    def settled(self, game: MarketDraft) -> bool:
        return not game.hands[0]

    def worth(self, game: MarketDraft) -> float:
        """The round's points over the average rival's. Candles count for less while it is early."""
        candles = game.candles()
        certainty = 1 / (1 + game.options.rounds - game.round)
        points = [
            sum(basket) + certainty * bonus + (1 - certainty) * 1.5 * held
            for basket, bonus, held in zip(
                scoring.count(game.baskets), scoring.candle_points(candles), candles, strict=True
            )
        ]
        return points[self.seat] - (sum(points) - points[self.seat]) / (game.seats - 1)

    def explain(self, move: Move) -> Words:
        if not self.weights:
            return "All your cards are alike."
        basket, later = self.view.baskets[self.seat], len(self.view.hands[self.seat]) - 1
        rivals = [each for each in self.view.baskets if each is not basket]
        return " ".join(
            use_of(card, [*basket, *move.cards[:at]], rivals, later)
            for at, card in enumerate(move.cards)
        )

    def columns(self, weight: Weight) -> dict[str, Words]:
        return {"Lead in this round": f"{weight.value:+z.1f}"}
