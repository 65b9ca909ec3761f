"""What the Go Fish table says."""

from __future__ import annotations

from cardtable.rules import RANK_CODES, Card, Move, Seat, Sheet, Words, Zone, plural, words

from .state import FishState


class FishWords(FishState):
    def prompt(self, seat: Seat) -> Words:
        if self.fishing:
            return "Go fish! Pick any card from the pond."
        rivals = [other for other in self.around(seat)[1:] if self.hands[other]]
        if len(rivals) == 1:
            return words("Pick a card, to ask @0 for more like it.", rivals[0])
        return "Pick a card that you want more of, then a player to ask."

    def next_step(self, move: Move) -> Words:
        return f"Who will you ask for {plural(move.card.rank)}?" if move.cards else ""

    def label(self, move: Move) -> Words:
        if move.verb == "fish":
            return "Go fish"
        if not move.target:
            return f"Ask for {plural(move.card.rank)}"
        return words("Ask @0 for {1}", move.seat, plural(move.card.rank))

    def why_not(self, seat: Seat, move: Move) -> Words:
        if self.fishing:
            return self.prompt(seat)
        if not move.cards:
            return "Ask first: pick one of your own cards."
        if move.target.startswith(("seat.", "hands.")) and not self.hands[move.seat]:
            return words("@0 [has|have] no cards left. Ask someone else.", move.seat)
        return "Pick another player to ask."

    def status(self) -> Words:
        return words("{0 card} in the pond", len(self.pond)) if self.pond else "The pond is empty"

    def book_ranks(self, seat: Seat) -> str:
        ranks = sorted({card.rank for card in self.books[seat]})
        return " ".join(RANK_CODES[rank] for rank in ranks)

    def standing(self, seat: Seat) -> Words:
        ranks = self.book_ranks(seat)
        return words("{0 book}: {1}", self.score(seat), ranks) if ranks else "no books"

    def recent_asks(self, seat: Seat) -> list[Words]:
        lines = [
            words("@0 to @1: {2}? {3}", asker, asked, plural(rank), f"Got {n}" if n else "No")
            for asker, asked, rank, n in self.asks
        ]
        return ["", "Who asked for what", *lines] if lines else ["", "Nobody has asked yet."]

    def arrange(self, hand: Zone) -> list[list[Card]] | None:
        ranks = sorted({card.rank for card in hand})
        groups = [sorted(card for card in hand if card.rank == rank) for rank in ranks]
        return groups if len(hand) <= 13 else None  # a bigger hand has no room for the gaps

    def sheet(self) -> Sheet:
        rows = [(words("@0", s), self.score(s), self.book_ranks(s)) for s in range(self.seats)]
        return Sheet("Books", ("", "Books", ""), rows)
