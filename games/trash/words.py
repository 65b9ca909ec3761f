"""What the Trash table says."""

from __future__ import annotations

from cardtable.rules import JOKER, PACK, Card, Move, Seat, Sheet, Words, words

from .state import TAKE, TrashState


class TrashWords(TrashState):
    def two_play(self, seat: Seat) -> bool:
        return self.seats == 2

    def lit(self) -> list[Card]:
        return [card for card in (*PACK, JOKER) if self.is_wild(card)]

    def chain_so_far(self, seat: Seat) -> list[Words]:
        digging = self.options.trash_pick == "any" and self.asked() and not self.held
        if digging and (useful := self.takeable(self.turn)):
            return ["", words("Can take: {0}", useful)]
        latest = ["…"] * (len(self.chain) > 6) + [str(card) for card in self.chain[-6:]]
        return ["", f"Chain: {' → '.join(latest)}" if latest[1:] else ""]

    def misfit(self, seat: Seat, card: Card) -> Words:
        """Why a card has no home."""
        if not 1 <= card.rank <= len(self.layout(seat)):
            return words("{0} has no slot", card)
        return f"Slot {card.rank} is already filled"

    def prompt(self, seat: Seat) -> Words:
        if not self.held:
            useful = self.takeable(seat)
            return "Take a card from the trash, or draw one." if useful else "Draw a card."
        card = self.held.top
        if self.is_wild(card):
            return words("{0} is wild! Pick it up, then choose any face-down slot.", card)
        if self.homes(seat, card):
            return words("{0} goes in slot {1}.", card, card.rank)
        return words("{0}. Put the card on the trash.", self.misfit(seat, card))

    def label(self, move: Move) -> Words:
        if move.verb == "place" and move.target:
            return words("Put {0} in {1}", move.card, self.zones[move.target].number + 1)
        if move.verb == "dig":
            return str(move.value) if move.value else "Dig in the trash"
        return words("Take {0}", self.trash[-1:]) if move == TAKE else move.verb.title()

    def why_not(self, seat: Seat, move: Move) -> Words:
        if not self.held and self.trash and move.source == "trash" and TAKE not in self.moves(seat):
            return words("{0}, so you cannot take that card.", self.misfit(seat, self.trash.top))
        if self.held and move.target and self.is_wild(self.held.top):
            return "A wild goes in one of your own face-down slots."
        return self.prompt(seat)

    def status(self) -> Words:
        wild = "nothing" if self.options.wild == "none" else self.options.wild
        return f"Round {self.round} · first to {self.needed()} · {wild} wild"

    def standing(self, seat: Seat) -> Words:
        return words("{0 win}", self.wins[seat])

    def sheet(self) -> Sheet:
        rows = [
            (words("@0", seat), len(self.face_down(seat)), wins, self.options.slots - wins)
            for seat, wins in enumerate(self.wins)
        ]
        return Sheet(f"Round {self.round}", ("", "Face down", "Rounds won", "Slots left"), rows)
