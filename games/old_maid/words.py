"""What the Old Maid table says."""

from __future__ import annotations

from cardtable.rules import Move, Seat, Sheet, Words, Zone, words

from .state import MaidState


class MaidWords(MaidState):
    def emptied(self) -> str:
        return "out" if self.options.holder_wins else "safe"

    def held_out(self, seat: Seat) -> Zone:
        return self.hands[self.giver]

    def offer_note(self, seat: Seat) -> Words:
        if self.turn == self.giver:
            return words("@0 [has|have] the old maid!", self.giver)
        return words("@0 pick[s] from @1's cards", self.turn, self.giver)

    def prompt(self, seat: Seat) -> Words:
        return words("Pick one of @0's cards.", self.giver)

    def label(self, move: Move) -> Words:
        return f"Take card {move.value + 1}" if type(move.value) is int else "Take a card"

    def why_not(self, seat: Seat, move: Move) -> Words:
        return words("Pick one of @0's face-down cards. Pairs are thrown out for you.", self.giver)

    def status(self) -> Words:
        odd = {"joker": "the joker", "secret": "the mystery card"}.get(self.options.odd_card)
        aim = "Keep" if self.options.holder_wins else "Get rid of"
        return f"{aim} {odd or f'the odd {self.options.odd_card}'}"

    def standing(self, seat: Seat) -> Words:
        return words(
            "{0 pair}{1}", self.pairs[seat], f", {self.emptied()}" * (not self.hands[seat])
        )

    def sheet(self) -> Sheet:
        rows = [
            (
                words("@0", seat),
                self.pairs[seat],
                words("{0}", hand[:8]) if hand else self.emptied(),
            )
            for seat, hand in enumerate(self.hands)
        ]
        notes = [words("The hidden card was {0}.", card) for card in self.aside]
        return Sheet("Pairs", ("", "Pairs", "Left with"), rows, notes)
