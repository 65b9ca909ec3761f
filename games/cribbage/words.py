"""What a cribbage table says."""

from __future__ import annotations

from cardtable.kit.pegs import Board, Lane
from cardtable.rules import Card, Move, Seat, Sheet, Words, Zone, words

from .scoring import LIMIT, calls, pegged, pips, total
from .state import State


class Spoken(State):
    def whose_crib(self, seat: Seat) -> Words:
        teamed = seat != self.dealer and seat in self.side(self.dealer)
        return "your partner's crib" if teamed else words("@0's crib", self.dealer)

    def prompt(self, seat: Seat) -> Words:
        if self.phase == "discard":
            return words("Pick {0 card} for {1}.", self.discards, self.whose_crib(seat))
        if self.phase == "claim":
            return f"Count your {'crib' if self.in_crib else 'hand'} with the starter."
        return f"The count is {pips(self.line)}. Play a card." if self.line else "Lead a card."

    def label(self, move: Move) -> Words:
        if move.verb == "claim":
            return f"Claim {move.value}" if type(move.value) is int else "Claim"
        return words("Put {0} in the crib" if move.verb == "discard" else "Play {0}", move.cards)

    def why_not(self, seat: Seat, move: Move) -> Words:
        count = pips([*self.line, *move.cards])
        if self.phase == "play" and len(move.cards) == 1 and count > LIMIT:
            return words("{0} would make {1}, and the count may not pass 31.", move.card, count)
        if self.phase == "discard":
            return words("You keep four cards, so just {0} can go to the crib.", self.discards)
        return "A hand is worth from 0 to 29." if move.verb == self.phase == "claim" else ""

    def status(self) -> Words:
        stage = {"discard": "The discard", "cut": "The cut", "play": "The play"}
        text = f"{stage.get(self.phase, 'The show')} · first to {self.options.target}"
        return f"{text} · match to {match}" if (match := self.options.match_points) > 1 else text

    def standing(self, seat: Seat) -> Words:
        match = self.options.match_points
        parts = [str(self.front[seat]), f"won {self.wins[seat]}" * (match > 1)]
        parts += ["go" if seat in self.gone else "crib" * (seat == self.dealer)]
        return " · ".join(part for part in parts if part)

    def board(self, seat: Seat) -> Board:
        lanes = [Lane(side, self.back[side[0]], self.front[side[0]]) for side in self.sides()]
        return Board(lanes, self.options.target, self.options.skunk_lines())

    def line_note(self, line: Zone) -> Words:
        if self.shows:
            return words("@0's {1}", self.turn, "crib" if self.in_crib else "hand")
        return "the play"

    def recital(self) -> str:
        """The show as far as it has been counted."""
        said = ", ".join(calls(self.items()[: self.called])).capitalize()
        if self.phase != "shown":
            return said and said + "…"
        return f"{said}." if said else "Nineteen: nothing to count."

    def commentary(self, seat: Seat) -> Words:
        if self.phase == "claim":
            return "What is it worth with the starter?"
        if self.shows:
            return self.recital()
        items = pegged(self.line) if self.line else []
        named = " and ".join(item.name for item in items)
        count = f"Count {pips(self.line)}" * (self.phase == "play")
        return f"{count} · {named} for {total(items)}" if items else count

    def lit(self) -> list[Card]:
        if self.shows:
            items = self.items()[: self.called][-1:] if self.phase == "show" else []
        else:
            items = pegged(self.line) if self.line else []
        return [card for item in items for card in item.cards]

    def score(self, seat: Seat) -> int:
        return self.front[seat]

    def sheet(self) -> Sheet:
        rows: list[tuple[Words | int, ...]] = [
            (words("@0", side), *self.earned[side[0]], self.front[side[0]], self.wins[side[0]])
            for side in self.sides()
        ]
        heads = ("", "Play", "Hands", "Cribs", "Total", "Game points")
        match = self.options.match_points
        notes = [f"The match is to {match} game points."] * (match > 1)
        return Sheet(f"Game {self.games}", heads, rows, notes)
