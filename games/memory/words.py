"""What the Memory table says."""

from __future__ import annotations

from cardtable.kit.matching import grid_width
from cardtable.rules import Move, Seat, Sheet, Words, Zone, words

from .state import MemoryState


class MemoryWords(MemoryState):
    def place_of(self, cell: Zone) -> str:
        row, column = divmod(cell.number, grid_width(len(self.cells)))
        return f"{'ABCD'[row]}{column + 1}"

    def prompt(self, seat: Seat) -> Words:
        if not self.turned:
            return "Pick a card to turn over."
        return words("Now find a match for {0}.", self.cells[self.turned[0]].top)

    def label(self, move: Move) -> Words:
        return self.place_of(self.zones[move.source]) if move.source else "Turn"

    def why_not(self, seat: Seat, move: Move) -> Words:
        cell = self.zones.get(move.source)
        if cell is None or cell.place.family != "cells" or move.verb not in ("", "turn"):
            return self.prompt(seat)
        state = "is already face up" if cell else "has been taken"
        return f"{self.place_of(cell)} {state}. Pick a face-down card."

    def status(self) -> Words:
        return words("{0 pair} left", sum(map(len, self.cells)) // 2)

    def standing(self, seat: Seat) -> Words:
        if self.seats == 1:
            return words("{0 pair} in {1 attempt}", self.pairs(seat), self.attempts[seat])
        return words("{0 pair}", self.pairs(seat))

    def sheet(self) -> Sheet:
        rows = [(words("@0", s), self.pairs(s), self.attempts[s]) for s in range(self.seats)]
        return Sheet("Pairs", ("", "Pairs", "Attempts"), rows)
