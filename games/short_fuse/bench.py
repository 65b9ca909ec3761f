"""What lies on a Short Fuse table, and what the table says about it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from cardtable.kit.interrupts import Interruptible, WindowRules
from cardtable.kit.options import option
from cardtable.rules import (
    BACK,
    NOBODY,
    Card,
    Move,
    Seat,
    Words,
    Zone,
    field,
    hands,
    per_seat,
    pile,
    words,
)

from .deck import BOMB, BY_NAME, JUNK, SNIP, VETO


class HouseRules(WindowRules):
    window_seconds: int = option(3, "How long the clock runs when windows are timed.", 2, 10)
    deal_size: int = option(7, "Cards dealt to each player, on top of their Snip.", 4, 7)
    shove_stacks: bool = option(True, "Shoving on a Shove hands on your unplayed turns as well.")
    sets: Literal["any", "junk_pairs"] = option(
        "any", "Pairs and triples of any card, or nothing but pairs of junk."
    )
    five_kinds: bool = option(False, "Five different cards buy one back from the discards.")


class Bench(Interruptible[HouseRules]):
    hands = hands()
    played = pile()
    discard = pile()
    box = pile(NOBODY)

    alive = per_seat(True)
    phase: Literal["play", "name", "veto", "give", "bomb", "hide"] = field("play")
    owed = field(1)
    shoved = field(False)
    pending: Move = field(Move("draw"))
    vetoes = field(0)

    def risk(self, seat: Seat) -> float:
        """The chance that the next card is a Bomb, going by the cards that this seat has seen."""
        stock, bombs = self.stock, sum(self.alive) - 1 - self.played.count(BOMB)
        seen = [stock[at] for at, eyes in enumerate(stock.marks) if eyes >> seat & 1]
        if seen and stock.marks[-1] >> seat & 1:
            return float(stock.top is BOMB)
        return (bombs - seen.count(BOMB)) / max(1, len(stock) - len(seen))

    def play_in_words(self) -> Words:
        move = self.pending
        target = move.seat if move.target else None
        return words(
            _PLAYS.get(move.verb, "@0 play[s] {1}."), self.turn, move.card, target, move.value
        )

    def prompt(self, seat: Seat) -> Words:
        if self.phase == "veto":
            return "Answer that Veto with another?" if self.vetoes else "Cancel that with a Veto?"
        if self.phase == "give":
            return words("Choose a card to give to @0.", self.turn)
        if self.phase == "play":
            left = f"You owe {self.owed} turns. " if self.owed > 1 else ""
            return f"{left}Play cards, or draw to end {'one' if left else 'your turn'}."
        return (
            "Where does the Bomb go back?" if self.phase == "hide" else "Which discard do you want?"
        )

    def label(self, move: Move) -> Words:
        if move.verb in ("triple", "name") and move.value:
            return str(move.value)
        if move.verb == "hide" and type(move.value) is int:
            return "Put it on top" if move.value == 1 else f"Put it at {move.value}"
        if move.verb == "give":
            return words("Give {0}", move.cards)
        return _LABELS.get(move.verb, move.verb.title())

    def costly(self, seat: Seat, move: Move) -> bool:
        return SNIP in move.cards or (move.verb == "draw" and self.stock.top is BOMB)

    def why_not(self, seat: Seat, move: Move) -> Words:
        if self.phase != "play" or not move.cards:
            return self.prompt(seat)
        card = move.card
        if len(move.cards) > 1 and len(set(move.cards)) > 1:
            return (
                "A set is cards of one name"
                + ", or five all different" * self.options.five_kinds
                + "."
            )
        if move.target or not any(self.hands[other] for other in self.around(seat)[1:]):
            return "That needs another player who holds a card."
        if card in JUNK and len(move.cards) == 1:
            return words("One {0} does nothing. Two of them steal a card.", card)
        if len(move.cards) > 1:
            return (
                "A set is a pair or a triple."
                if self.options.sets == "any"
                else "Only junk pairs are sets here."
            )
        return {
            SNIP: "A Snip plays itself when you draw a Bomb.",
            VETO: "Keep a Veto to answer another player.",
        }.get(card, "")

    def status(self) -> Words:
        return words("{0 Bomb} left", sum(self.alive) - 1)

    def standing(self, seat: Seat) -> Words:
        if not self.alive[seat]:
            return "out"
        return words("owes {0 turn}", self.owed) if seat == self.turn and self.shoved else ""

    def arrange(self, hand: Zone) -> Sequence[Sequence[Card]]:
        useful = sorted(card for card in hand if card not in JUNK)
        return [useful, sorted(card for card in hand if card in JUNK)]

    def under_the_top(self, seat: Seat) -> Zone:
        """The second and third cards, to be laid beside the stock for one who has seen them."""
        row = Zone.empty("next_cards", self.played.place)
        row.extend(self.stock[-3:-1])
        return row

    def has_peeked(self, seat: Seat) -> bool:
        return any(card is not BACK for card in self.stock[-3:-1])

    def happening(self, seat: Seat) -> list[Words]:
        if self.over:
            return []
        if self.phase in ("play", "name"):
            return [self.odds(seat)]
        if self.phase == "bomb":
            return [words("@0 [has|have] drawn a Bomb!", self.turn)]
        if self.phase == "hide":
            return [
                words(
                    "@0 hide[s] the Bomb: 1 is the top, {1} the bottom.",
                    self.turn,
                    len(self.stock) + 1,
                )
            ]
        fate = "is cancelled" if self.vetoes % 2 else "goes ahead"
        tally = f"{self.vetoes} {'Vetoes' if self.vetoes > 1 else 'Veto'}: it {fate}."
        return [self.play_in_words(), tally if self.vetoes else self.odds(seat)]

    def odds(self, seat: Seat) -> Words:
        stock = self.stock
        if stock.top is not BACK:
            return "The next card is a Bomb!" if stock.top is BOMB else "The next card is safe."
        bombs, unseen = sum(self.alive) - 1 - stock.count(BOMB), stock.count(BACK)
        text = f"Chance of a Bomb next: {bombs} in {unseen} ({bombs / unseen:.0%})."
        return (
            f"{text} You hid one at {stock[::-1].index(BOMB) + 1}."
            if BOMB in stock[:-3] and BOMB not in stock[-3:]
            else text
        )

    def discards(self, seat: Seat) -> str:
        counts = Counter(self.discard)
        gone = [f"{name}×{counts[card]}" for name, card in BY_NAME.items() if counts[card]]
        return f"Discards: {', '.join(gone)}" if gone else ""


_PLAYS = {
    "beg": "@0 beg[s] a card from @2.",
    "pair": "@0 play[s] a {1} pair to rob @2.",
    "triple": "@0 play[s] a {1} triple and ask[s] @2 for a {3}.",
    "five": "@0 play[s] five kinds for a discarded {3}.",
}
_LABELS = {
    "pair": "Steal a card",
    "triple": "Ask for a card",
    "five": "Play five kinds",
    "hide": "Choose a place",
    "scatter": "Random place",
}
