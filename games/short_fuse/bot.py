"""Short Fuse bots: the better they are, the longer they save their escapes."""

from __future__ import annotations

from functools import cached_property
from random import Random
from typing import NamedTuple

from cardtable.kit.interrupts import PASS
from cardtable.play.bots import Bot
from cardtable.rules import Card, Move, Moved, Seat, Shuffled, Words, seat_target, words

from .deck import BEG, BOMB, DUCK, JUNK, PEEK, SHOVE, SNIP, STIR, VETO
from .rules import CANCEL, DRAW, SCATTER, SINGLES, ShortFuse

WORTH = {SNIP: 9, SHOVE: 6, VETO: 5, DUCK: 4, PEEK: 3, BEG: 2, STIR: 2}


class Habits(NamedTuple):
    """The chances of a Bomb at which a player acts. Each is halved for one with no Snip."""

    peeks: float
    flees: float
    vetoes: float
    suspects: float
    """How likely it thinks that a Bomb just hidden is on top."""


REGULAR = Habits(peeks=0.08, flees=0.2, vetoes=0.0, suspects=0.0)
PATIENT = Habits(peeks=0.3, flees=0.6, vetoes=0.3, suspects=0.6)


def by_habit(game: ShortFuse, seat: Seat, habits: Habits, rng: Random) -> Move:
    """A move from the seat's own hand, the cards that it has seen and what is public."""
    hand = game.hands[seat]
    if game.phase == "play":
        return _play(game, seat, habits, rng)
    if game.phase == "veto":
        return CANCEL if VETO in hand and _worth_a_veto(game, seat, habits) else PASS
    if game.phase == "give":
        return Move("give", (min(sorted(hand), key=lambda c: (_worth(c), hand.count(c))),))
    if game.phase == "name":
        return Move("name", value=max(game.discard, key=_worth).name)
    return Move("hide", value=min(game.owed, len(game.stock) + 1))


def _worth(card: Card) -> int:
    return WORTH.get(card, 0)


def _play(game: ShortFuse, seat: Seat, habits: Habits, rng: Random) -> Move:
    hand, stock, risk = game.hands[seat], game.stock, game.risk(seat)
    fear = risk if SNIP in hand else 2 * risk
    if theft := _theft(game, seat):
        return theft
    just_hidden = game.discard[-1:] == [SNIP] and len(stock) > 1
    known = stock.watchers(len(stock) - 1) >> seat & 1
    if just_hidden and not known:
        fear = max(fear, habits.suspects)
    if PEEK in hand and not known and risk < 1 and fear >= habits.peeks:
        return SINGLES[PEEK]
    if fear >= habits.flees:
        stirring = (risk == 1 or just_hidden) and len(stock) >= 2 * sum(game.alive)
        for card in (
            (STIR, SHOVE, DUCK) if stirring else (SHOVE, DUCK) if game.owed > 1 else (DUCK, SHOVE)
        ):
            if card in hand:
                return SINGLES[card]
        if STIR in hand and risk == 1 and len(stock) >= sum(game.alive):
            return SINGLES[STIR]
    return DRAW


def _theft(game: ShortFuse, seat: Seat) -> Move | None:
    """Rob the shortest hand, where a Snip is the likeliest card."""
    hand = game.hands[seat]
    rivals = [each for each in game.hands if each and each is not hand]
    if not rivals:
        return None
    target = seat_target(min(rivals, key=len).owner)
    if BEG in hand:
        return Move("beg", (BEG,), "", target)
    for card in JUNK:
        if hand.count(card) >= 3 and game.options.sets == "any":
            return Move("triple", (card,) * 3, "", target, SNIP.name)
        if hand.count(card) >= 2:
            return Move("pair", (card,) * 2, "", target)
    return None


def _worth_a_veto(game: ShortFuse, seat: Seat, habits: Habits) -> bool:
    move, cancelled = game.pending, game.vetoes % 2
    fear = game.risk(seat) * (1 if SNIP in game.hands[seat] else 2)
    if seat == game.turn:
        escape = move.verb in ("duck", "shove", "stir")
        return bool(cancelled) and (move.verb == "triple" or (escape and fear >= habits.vetoes))
    if cancelled:
        return False
    if move.target == seat_target(seat):
        return True
    next_up = game.left_of(game.turn, game.alive.__getitem__) == seat
    return next_up and move.verb in ("duck", "shove") and fear >= habits.vetoes


class FuseBot(Bot[ShortFuse]):
    budget = 9_000

    def easy(self) -> Move:
        """Spends cards for the fun of it, and hides the Bomb any old where."""
        view, rng = self.view, self.rng
        if view.phase == "hide":
            return SCATTER
        if view.phase == "veto":
            return CANCEL if CANCEL in self.moves and rng.random() < 0.4 else PASS
        singles = [move for move in self.moves if move in SINGLES.values()]
        if singles and rng.random() < 0.25:
            return rng.choice(singles)
        return self.medium()

    def medium(self) -> Move:
        return by_habit(self.view, self.seat, REGULAR, self.rng)

    def hard(self) -> Move:
        """Habit, overruled when a Bomb is near and search is sure of something better.

        A window gets habit alone, since time spent thinking would show who holds a Veto.
        """
        habit = by_habit(self.view, self.seat, PATIENT, self.rng)
        tense = self.view.risk(self.seat) >= 0.15 or self.suspects_top
        if self.view.phase != "hide" and not (self.view.phase == "play" and tense):
            return habit
        best = self.best(moves=list(dict.fromkeys([habit, *self.candidates()])))
        usual = next((weight for weight in self.weights if weight.move == habit), None)
        if usual and self.weights[0].value - usual.value < 1.5 * usual.error:
            return habit
        return best

    def candidates(self) -> list[Move]:
        view = self.view
        if view.phase == "hide":
            bottom = len(view.stock) + 1
            return [Move("hide", value=n) for n in (1, 2, 3, 4, bottom) if n <= bottom]
        found: dict[tuple[str, str], Move] = {}
        for move in sorted(self.moves, key=lambda move: sum(map(_worth, move.cards))):
            if move.verb == "five":
                move = Move("five", tuple(sorted(move.cards, key=_worth)[:5]))
            if SNIP not in move.cards and move.value in (None, SNIP.name):
                found.setdefault((move.verb, move.target), move)
        return list(found.values())

    def imagine(self) -> ShortFuse:
        """A Bomb that a rival has just hidden is more likely than not to be on top."""
        world = super().imagine()
        stock = world.stock
        if self.suspects_top and self.rng.random() < 0.6:
            at = next(n for n, card in enumerate(stock) if card is BOMB and not stock.watchers(n))
            stock[at], stock[-1] = stock[-1], stock[at]
        return world

    @cached_property
    def suspects_top(self) -> bool:
        """Whether the last thing to happen to the stock was a Bomb going in unseen."""
        if self.view.phase != "play" or self.view.stock.marks:
            return False
        for seen in reversed(self.sight.history):
            for event in seen.events:
                if type(event) is Shuffled or (type(event) is Moved and event.source == "stock"):
                    return False
                if type(event) is Moved and event.at < 0:
                    return bool(seen.seat != self.seat)
        return False

    def policy(self, game: ShortFuse, seat: Seat) -> Move:
        return by_habit(game, seat, PATIENT, self.rng)

    def settled(self, game: ShortFuse) -> bool:
        return not game.alive[self.seat]

    def worth(self, game: ShortFuse) -> float:
        return game.alive[self.seat] / sum(game.alive)

    def explain(self, move: Move) -> Words:
        risk = round(100 * self.view.risk(self.seat))
        if move == DRAW and not risk:
            return "Draw: you have seen that the next card is safe."
        if move.verb == "hide":
            return words("Hide it at {0}, to meet a rival before it meets you.", move.value)
        wary = " A Bomb just hidden is often on top." if self.suspects_top else ""
        return words(_REASONS[move.verb] + wary, risk, move.cards[:1], move.value)


_REASONS = {
    "draw": "Draw: the risk of a Bomb is {0}%, and your cards will do more later.",
    "duck": "Duck, rather than draw with the risk of a Bomb at {0}%.",
    "shove": "Shove: the risk of a Bomb is {0}%, so let the next player take it.",
    "peek": "Peek before you draw: the risk of a Bomb is {0}%.",
    "stir": "Stir: a shuffle spoils what anyone knows of the stock.",
    "beg": "Beg: even their worst card may make you a set.",
    "pair": "Spend your {1} pair on a chance at their Snip.",
    "triple": "Your {1} triple can demand a {2}.",
    "five": "Five spare cards can buy back the best discard.",
    "name": "The {2} is the best card in the discards.",
    "give": "Give the {1}: it is the card you will miss least.",
    "veto": "Veto: letting this stand would cost you a card or a risky draw.",
    "pass": "Let it go. A Veto matters most when a Bomb is near.",
}
