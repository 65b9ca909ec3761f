"""What the War table says."""

from __future__ import annotations

from cardtable.rules import Move, Seat, Sheet, Words, words

from .state import AUTO, SKIP, WarState


class WarWords(WarState):
    def report(self, seat: Seat) -> Words:
        highest, pot = self.highest(), sum(map(len, self.laid))
        if len(highest) > 1:
            return words("WAR! {0} cards are at stake", pot)
        return words("@0 win[s] {1} cards", highest, pot) if highest else ""

    def prompt(self, seat: Seat) -> Words:
        if self.auto:
            return "The cards are playing themselves."
        return "A tie means war!" if len(self.highest()) > 1 else "Ready? Turn the next cards!"

    def label(self, move: Move) -> Words:
        return {AUTO: "Auto-play", SKIP: "Skip to the end"}.get(move, move.verb.title())

    def why_not(self, seat: Seat, move: Move) -> Words:
        return self.prompt(seat)

    def status(self) -> Words:
        if not self.battles:
            return "The highest card wins"
        return f"Battle {self.battles} of at most {self.options.max_battles}"

    def standing(self, seat: Seat) -> Words:
        return words("{0 card}", len(self.packs[seat])) if self.score(seat) else "out"

    def sheet(self) -> Sheet:
        rows = [(words("@0", s), self.score(s), self.won[s]) for s in range(self.seats)]
        notes = [words("The game took {0 battle}.", self.battles)]
        return Sheet("Cards", ("", "Cards", "Battles won"), rows, notes)
