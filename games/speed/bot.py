"""Speed bots: they take a human time to find a card, and `hard` plays for its own runs."""

from __future__ import annotations

from cardtable.play.bots import Bot, Level
from cardtable.rules import Card, Move, Moved, Words, words

from .rules import CALL, DRAW, VOTE, Speed, fits

SEARCH = {"random": 4.2, "easy": 3.4, "medium": 2.1, "hard": 1.2}
"""Median seconds to find a card and play it."""
EFFORT = {"play": 1.0, "vote": 1.2, "draw": 0.3, "call": 0.4}
IN_A_RUN = 0.65
OVERLOOKS = 0.2


class SpeedBot(Bot[Speed]):
    def random(self) -> Move | None:
        return self.rng.choice(self.moves) if self.moves else None

    def easy(self) -> Move | None:
        """Sometimes misses a card, and forgets that an ace and a king are neighbours."""
        plain = [m for m in self.plays() if abs(m.card.rank - self.top(m).rank) != 12]
        return self.chore(plain[:1] if self.rng.random() > OVERLOOKS else [])

    def medium(self) -> Move | None:
        return self.chore(self.plays()[:1])

    def hard(self) -> Move | None:
        return self.chore(sorted(self.plays(), key=lambda move: -len(self.run(move))))

    def chore(self, plays: list[Move]) -> Move | None:
        """Call or fill the hand first, and ask for a flip last."""
        return next((move for move in (CALL, DRAW, *plays, VOTE) if move in self.moves), None)

    def plays(self) -> list[Move]:
        return [move for move in self.moves if move.verb == "play"]

    def top(self, move: Move) -> Card:
        return self.view.zones[move.target].top

    def run(self, move: Move) -> list[Card]:
        """The longest run out of the hand that starts with this play."""

        def longest(card: Card, rest: list[Card]) -> list[Card]:
            onward = (
                longest(each, rest[:at] + rest[at + 1 :])
                for at, each in enumerate(rest)
                if fits(each, card, self.view.options)
            )
            return [card, *max(onward, key=len, default=[])]

        slots = self.view.slots[self.seat]
        return longest(move.card, [slot.top for slot in slots if slot and slot.name != move.source])

    def delay(self, level: Level, move: Move) -> float:
        median = SEARCH[level] * EFFORT[move.verb]
        if not self.view.started():
            median = 1.0
        elif move.verb == "play" and self.played_last_on(move.target):
            median *= IN_A_RUN
        return max(0.25, median * self.rng.lognormvariate(0, 0.3))

    def played_last_on(self, pile: str) -> bool:
        for seen in reversed(self.sight.history):
            onto = [e for e in seen.events if type(e) is Moved and e.target == pile]
            if onto:
                return seen.seat == self.seat and onto[-1].source.startswith("slots")
        return False

    def explain(self, move: Move) -> Words:
        if move.verb == "play":
            run = self.run(move)
            then = ", and then {2} can follow." if run[1:] else "."
            return words("{0} fits on {1}" + then, move.card, self.top(move), run[1:])
        if move == VOTE:
            return "Nothing fits, so ask to flip." if self.view.started() else "Say you are ready."
        return "Fill your hand to have more to play." if move == DRAW else "Call Speed to win."
