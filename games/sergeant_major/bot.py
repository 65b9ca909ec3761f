"""Sergeant Major bots: `hard` plays each choice out in deals that fit the voids and the trades."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from cardtable.kit.tricks import trick_cards, winning
from cardtable.play.bots import Bot, Weight, advance
from cardtable.rules import SUITS, Card, Move, Seat, Words

from .playout import SUIT_BITS, bits, choose, play_out
from .reasons import Reasons
from .rules import MISERE, NO_TRUMPS, SergeantMajor

GAME_IN_TRICKS = 4
"""What winning the whole game adds to a hand's worth."""
LEAST_GAIN = 0.05
"""A gain of fewer tricks than this comes from the playouts' habits, and not from the cards."""


def likely_tricks(game: SergeantMajor, seat: Seat, call: str) -> float:
    """A rule of thumb for a dealer: length in trumps, and high cards anywhere."""
    strengths = [game.strength(card) for card in game.hands[seat]]
    honours = sum(max(0, strength - 10) / 3 for strength in strengths)
    if call == MISERE:
        return 11.5 - 1.3 * honours
    return honours + (3 if call == NO_TRUMPS else sum(c.suit == call for c in game.hands[seat]) - 1)


def parting_with(game: SergeantMajor, offer: Move, bias: Mapping[str, float]) -> Move:
    """The gift or discard of the least useful cards, with each suit's worth shifted by `bias`."""
    sign = -1 if game.call == MISERE else 1

    def use(card: Card) -> float:
        strength = game.strength(card)
        return sign * (strength + 2 * max(0, strength - 11)) + 20 * (card.suit == game.call)

    spare = sorted(offer.cards, key=lambda card: use(card) + bias.get(card.suit, 0))
    return Move(offer.verb, tuple(sorted(spare[: offer.value.low])))


class SergeantBot(Bot[SergeantMajor]):
    unit = "tricks"
    blunder = 1.0
    budget = 14_000

    def easy(self) -> Move:
        """Cashes high cards at once, wins with more than it needs, and never makes a void."""
        view, strength = self.view, self.view.strength
        if view.phase in ("give", "discard"):
            return parting_with(view, self.moves[0], {})
        if view.phase != "play":
            return self.policy(view, self.seat)
        ranked = sorted(self.moves, key=lambda move: strength(move.card) + self.rng.random())
        winners = [move for move in ranked if self._takes_lead(move.card)]
        return winners[-1] if winners and view.call != MISERE else ranked[0]

    def medium(self) -> Move:
        """Plays by sound habits, on a few guesses at where the cards lie."""
        if self.view.phase != "play":
            return self.policy(self.view, self.seat)
        votes = Counter(self.policy(self.imagine(), self.seat) for _ in range(5))
        return votes.most_common(1)[0][0]

    def hard(self) -> Move:
        """Where it loses the trick anyway, only a clear gain makes it spend a higher card."""
        view, best = self.view, self.best()
        if view.phase != "play" or view.call == MISERE or self._takes_lead(best.card):
            return best
        level = [
            each.move
            for each in self.weights
            if each.move.card.suit == best.card.suit
            and self.weights[0].value - each.value <= max(each.error, LEAST_GAIN)
        ]
        return min(level, key=lambda move: view.strength(move.card), default=best)

    def candidates(self) -> list[Move]:
        view, first = self.view, self.moves[0]
        if view.phase == "play":
            return self._distinct_plays()
        if view.phase == "bid":
            return [Move("bid", value=first.value.low), *self.moves[1:]]
        if not first.cards:
            return list(self.moves)
        biases = [{suit: self.rng.uniform(0, 9) for suit in SUITS} for _ in range(16)]
        found = [parting_with(view, first, bias) for bias in ({}, *biases)]
        return list(dict.fromkeys([self.policy(view, self.seat), *found]))

    def _distinct_plays(self) -> list[Move]:
        """Of cards with nothing unplayed between them, only the lowest; the cheapest first."""
        view, strength = self.view, self.view.strength
        live = bits([*self.sight.unplaced(), *trick_cards(view.trick, view.leader)], strength)
        for hand in view.hands:
            if hand.owner != self.seat:
                live |= bits([card for card in self.sight.known(hand) if card.suit], strength)
        distinct: dict[tuple[str, int], Move] = {}
        for move in sorted(self.moves, key=lambda move: strength(move.card)):
            distinct.setdefault((move.card.suit, live & -bits(move.cards, strength)), move)
        return list(distinct.values())

    def policy(self, game: SergeantMajor, seat: Seat) -> Move:
        """Before the first trick it reads only this seat's cards, so it serves on a view too."""
        first, *others = game.moves(seat)
        hand = game.hands[seat]
        if game.phase == "play":
            hands, laid, trumps = self._as_bits(game)
            chosen = choose(hands, seat, laid, trumps, game.call == MISERE)
            return next(m for m in (first, *others) if bits(m.cards, game.strength) == chosen)
        if game.phase == "call":
            return max((first, *others), key=lambda move: likely_tricks(game, seat, move.value))
        if game.phase == "bid":
            hope = max(likely_tricks(game, seat, suit) for suit in SUITS)
            bold = hope >= first.value.low or not others
            return Move("bid", value=first.value.low) if bold else others[0]
        if game.phase == "swap":
            return first
        lengths = Counter(card.suit for card in hand)
        lean = 1.5 if game.phase == "discard" else -0.5
        return parting_with(game, first, {suit: lean * lengths[suit] for suit in SUITS})

    def _as_bits(self, game: SergeantMajor) -> tuple[list[int], list[int], int]:
        strength = game.strength
        laid = [bits([card], strength) for card in trick_cards(game.trick, game.leader)]
        return [bits(hand, strength) for hand in game.hands], laid, SUIT_BITS.get(game.call, 0)

    def trial(self, world: SergeantMajor, move: Move) -> tuple[float, int]:
        game, cost = world, 8
        if move.verb != "play":
            game = world.copy()
            game.apply(self.seat, move)
            while game.phase != "play":
                advance(game, self.rng, self.policy)
        hands, laid, trumps = self._as_bits(game)
        if move.verb == "play":
            laid.append(bits(move.cards, game.strength))
            hands[self.seat] ^= laid[-1]
        cost += 3 * len(game.hands[self.seat])
        taken = play_out(hands, game.leader, laid, trumps, game.call == MISERE)
        return self._result(game, [a + b for a, b in zip(taken, game.tricks, strict=True)]), cost

    def _result(self, game: SergeantMajor, tricks: Sequence[int]) -> float:
        over = [taken - target for taken, target in zip(tricks, game.targets, strict=True)]
        worth = -over[self.seat] if game.call == MISERE else over[self.seat]
        for seat, value in enumerate({"tricks": tricks, "over": over}.get(game.options.end, ())):
            if value >= game.options.goal:
                worth += GAME_IN_TRICKS if seat == self.seat else -GAME_IN_TRICKS
        return worth

    def _takes_lead(self, card: Card) -> bool:
        view = self.view
        return (
            winning([*trick_cards(view.trick, view.leader), card], view.call, view.strength) is card
        )

    def explain(self, move: Move) -> Words:
        if len(self.moves) == 1 and self.moves[0].value is None:
            return super().explain(move)
        return Reasons(self.sight).of(move)

    def columns(self, weight: Weight) -> dict[str, Words]:
        return {"Tricks up or down": f"{weight.value:+z.2f}"}
