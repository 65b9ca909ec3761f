"""What a Thirteen table says."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.rules import Card, Move, Seat, Sheet, Words, Zone, words

from .combinations import beats, combination, in_order
from .state import State

PLACES = ("1st", "2nd", "3rd", "4th")


def named(cards: Sequence[Card]) -> Words:
    """A play in words: "7♥", or "a pair, 7♠ 7♥"."""
    made = combination(cards)
    return words("a {0}, {1}" if cards[1:] else "{1}", made and made.name, in_order(cards))


class Spoken(State):
    def arrange(self, hand: Zone) -> list[Sequence[Card]]:
        return [in_order(hand)]

    def prompt(self, seat: Seat) -> Words:
        last = self.to_beat
        if self.opener:
            return words("Pick your lead: {0}, alone or in a set or a run.", self.opener)
        if last is None:
            return "Pick your lead: a single, a set or a run."
        if not any(move.cards for move in self.moves(seat)):
            return (
                "You have no bomb for that, so pass."
                if seat in self.passed
                else "Nothing of yours beats that, so pass."
            )
        if seat in self.passed:
            return "You passed, but you may still bomb this."
        return words("Pick a {0} that tops {1}, or pass.", last.name, self.table.top)

    def label(self, move: Move) -> Words:
        """A button's key is its initial, so "Play" would share one with "Pass"."""
        if made := move.cards and combination(move.cards):
            return words("Go with a {0}: {1}", made.name, in_order(move.cards))
        return super().label(move)

    def why_not(self, seat: Seat, move: Move) -> Words:
        last, options = self.to_beat, self.options
        if not move.cards:
            return "You have the lead, so you cannot pass." if move.verb == "pass" else ""
        made = combination(move.cards, options.twos_in_runs)
        if self.opener and self.opener not in move.cards:
            return words("The first lead must include {0}.", self.opener)
        if seat in self.passed and not (made and made.is_bomb):
            return "You passed, so only a bomb brings you back in."
        if made is None:
            two = " A run stops at the ace." * (combination(move.cards) is not None)
            return words("{0} is no set or run that you can play.{1}", in_order(move.cards), two)
        if last is None or beats(made, last, options.bombs):
            return ""
        if made[:2] == last[:2]:
            return words("{0} is lower than {1}.", in_order(move.cards)[-1], self.table.top)
        return words("This needs a {0} that tops {1}.", last.name, self.table.top)

    def status(self) -> Words:
        hands = self.options.hands
        text = f"Hand {self.round} of {hands}" if hands > 1 else "First out wins"
        return text + " · play passes to the right" * (self.options.direction == "counter")

    def standing(self, seat: Seat) -> Words:
        state = "passed" * (seat in self.passed or seat in self.declined)
        state = PLACES[self.places.index(seat)] if seat in self.places else state
        if self.options.hands == 1:
            return state
        return words("{0 pt}{1}", self.totals[seat], state and f" · {state}")

    def earlier(self, seat: Seat) -> list[Words]:
        return [words("@0: {1}", *play) for play in self.climb[:-1]]

    def table_note(self, table: Zone) -> Words:
        if self.dealt_win:
            return words("@0: {1}", self.places[0], self.dealt_win)
        last = self.to_beat
        return words("@0's {1}", self.climb[-1][0], last.name) if last else "a fresh lead"

    def order(self, seat: Seat) -> Words:
        return "low  3 4 5 6 7 8 9 10 J Q K A 2  high  ·  then by suit: ♠ ♣ ♦ ♥"

    def score(self, seat: Seat) -> int:
        return self.totals[seat]

    def sheet(self) -> Sheet:
        order = [*self.places, *(s for s in range(self.seats) if s not in self.places)]
        ranked = len(self.places) >= self.seats - 1
        rows = [
            (
                PLACES[place] if ranked or not place else "",
                words("@0", seat),
                words("{0}{1}", in_order(self.hands[seat])[:8], " …" * (len(self.hands[seat]) > 8)),
                self.points[seat],
                self.totals[seat],
            )
            for place, seat in enumerate(order)
        ]
        return Sheet(f"Hand {self.round}", ("", "", "Cards left", "Points", "Total"), rows)
