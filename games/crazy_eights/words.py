"""What the Crazy Eights table says."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.rules import SUIT_NAMES, Move, Seat, Sheet, Words, plural, words

from .state import DRAW_ANYWAY, EIGHT, EightsState, points, suit_name


class EightsWords(EightsState):
    def wanted(self) -> str:
        """What may be played, as "hearts, fives or eights"."""
        top = self.discard.top
        if self.debt:
            return "a two"
        rank = "" if top.rank == EIGHT else f", {plural(top.rank)}"
        return f"{SUIT_NAMES[self.suit]}{rank} or eights"

    def to_follow(self, seat: Seat) -> list[Words]:
        if self.debt:
            return ["Play a two", f"or draw {self.debt}"]
        named = self.discard.top.rank == EIGHT and all(self.hands)
        return ["Suit named:" if named else "Suit to follow:", suit_name(self.suit)]

    def stock_note(self, seat: Seat) -> Words:
        return words("{0 reshuffle} left", self.reshuffles_left)

    def prompt(self, seat: Seat) -> Words:
        playable = self.fitting(self.hands[seat])
        if self.debt:
            return f"{'Play a two, or draw' if playable else 'No two! Draw'} {self.debt} cards."
        if playable:
            return f"Play one card: {self.wanted()}."
        return "Nothing fits. Draw a card." if self.may_draw() else "Nothing fits, so pass."

    def next_step(self, move: Move) -> Words:
        return "An eight is wild! Which suit must come next?" if move.value else ""

    def label(self, move: Move) -> Words:
        if move.verb == "play":
            return suit_name(move.value).title() if move.value else words("Play {0}", move.cards)
        return f"Draw {self.debt}" if self.debt else move.verb.title()

    def why_not(self, seat: Seat, move: Move) -> Words:
        if move.cards and not self.fitting(move.cards):
            return words("{0} does not fit. Play {1}.", move.card, self.wanted())
        if move.cards:
            return "Play one card, and name a suit only for an eight that is not your last card."
        if move.source == "stock" and DRAW_ANYWAY in self.moves(seat):
            return "You have a card that fits. To draw all the same, use the Draw button."
        if move.verb in ("draw", "pass") and self.fitting(self.hands[seat]):
            return "You have a card that fits, so play it."
        return self.prompt(seat)

    def status(self) -> Words:
        target = self.options.target
        aim = f"Round {self.round} · first to {target}" if target else "First out wins"
        if self.options.aces_reverse and self.seats > 2:
            return f"{aim} · play goes {'→' if self.direction > 0 else '←'}"
        return aim

    def standing(self, seat: Seat) -> Words:
        if self.options.target:
            return words("{0 pt}", self.totals[seat])
        return "last card!" if len(self.hands[seat]) == 1 else ""

    def sheet(self) -> Sheet:
        heads = ("", "Cards left", "Worth", "Scores", "Total")[: 5 if self.options.target else 4]
        rows: list[Sequence[Words | int]] = []
        for seat, hand in enumerate(self.hands):
            left = [words("{0}", sorted(hand)[at : at + 7]) for at in range(0, len(hand) or 1, 7)]
            row = (words("@0", seat), left[0], points(hand), self.gains[seat], self.totals[seat])
            rows += [row[: len(heads)], *(("", more) for more in left[1:])]
        return Sheet(f"Round {self.round}", heads, rows)
