"""Old Maid: pick from your neighbour, shed pairs, and avoid the odd card."""

from __future__ import annotations

from collections.abc import Iterable

from cardtable.kit.matching import kind_of, sets_in
from cardtable.kit.sheets import seat_sheet
from cardtable.kit.telling import confide
from cardtable.rules import (
    ACE,
    JOKER,
    NOBODY,
    PACK,
    Card,
    Game,
    Move,
    Seat,
    Sheet,
    Slot,
    Words,
    Zone,
    field,
    hands,
    per_seat,
    pile,
    plus,
    words,
)

from .options import HouseRules

STALEMATE = 200


class OldMaid(Game[HouseRules]):
    tempo = 1.2

    hands = hands()
    discard = pile()
    aside = pile(NOBODY)

    giver: Seat = field(0)
    pairs = per_seat(0)
    misses = field(0)

    def holders(self, first: Seat = 0) -> list[Seat]:
        """The seats that still have cards, clockwise."""
        return [seat for seat in self.around(first) if self.hands[seat]]

    def pack(self) -> list[Card]:
        odd, full = self.options.odd_card, self.options.deck == "full"
        removed = {"queen": "QC", "jack": "JC"}.get(odd)
        kept = [c for c in PACK if c.code != removed and (full or c.rank == ACE or c.rank >= 9)]
        return [*kept, JOKER] if odd == "joker" else kept

    def setup(self) -> None:
        dealer, face_up = self.roll(self.seats), self.options.opening_pairs == "face_up"
        self.shuffle(self.stock)
        if self.options.odd_card == "secret":
            self.take(self.stock, 0, self.aside)
        self.deal(self.stock, [self.hands[seat] for seat in self.around(dealer + 1)], None)
        self.say("@0 deal[s].", dealer)
        for seat, hand in enumerate(self.hands):
            for pair in sets_in(hand, 2, self.options.pairing):
                self.move(pair, hand, self.discard if face_up else self.stock)
                self.pairs = plus(self.pairs, seat)
            self.say("@0 throw[s] out {1 pair}.", seat, self.pairs[seat])
        self.note_safe(range(self.seats))
        self.offer_to(dealer + (self.options.first_player == "left_of_dealer"))

    def offer_to(self, seat: Seat) -> None:
        holders = self.holders(seat)
        self.turn, self.giver = holders[0], holders[-1]
        if len(holders) > 1 and self.misses < STALEMATE:
            self.shuffle(self.hands[self.giver])
            return
        for zone in (*self.hands, self.aside):
            self.turn_up(zone)
        if self.aside:
            self.say("The hidden card was {0}.", self.aside.top)
        self.hold("end")

    def moves(self, seat: Seat) -> list[Move]:
        offer = self.hands[self.giver]
        return [Move("take", source=offer.name, value=Slot(len(offer)))]

    def on_take(self, seat: Seat, move: Move) -> None:
        giver, hand, pairing = self.giver, self.hands[seat], self.options.pairing
        card = self.hands[giver][move.value]
        partners = [own for own in hand if kind_of(own, pairing) == kind_of(card, pairing)]
        if partners:
            self.say("@0 take[s] {1} from @2: a pair with {3}!", seat, card, giver, partners[0])
            self.move(partners[0], hand, self.discard)
            self.take(self.hands[giver], move.value, self.discard)
            self.pairs, self.misses = plus(self.pairs, seat), 0
        else:
            private = words("@0 take[s] {1} from @2. No pair.", seat, card, giver)
            public = words("@0 take[s] a card from @1. No pair.", seat, giver)
            confide(self, (seat, giver), private, public)
            self.take(self.hands[giver], move.value, hand)
            self.misses += 1
        self.note_safe((giver, seat))
        self.pause("move_on")

    def note_safe(self, seats: Iterable[Seat]) -> None:
        if safe := tuple(seat for seat in seats if not self.hands[seat]):
            self.say("@0 [is|are] {1}.", safe, self.emptied())

    def on_move_on(self, seat: Seat, move: Move) -> None:
        self.offer_to(self.turn + 1)

    def on_end(self, seat: Seat, move: Move) -> None:
        holders, lucky = self.holders(), self.options.holder_wins
        safe = [each for each in range(self.seats) if each not in holders]
        if len(holders) > 1:
            draw = words("No pair in {0} picks: it is a draw for @1.", STALEMATE, holders)
            self.finish([] if lucky else safe, draw)
        elif lucky:
            self.finish(holders, words("@0 [has|have] the old maid, and win[s]!", holders))
        else:
            loss = words("@0 [is|are] left with the old maid. @1 win[s].", holders, safe)
            self.finish(safe, loss)

    def is_draw_for(self, seat: Seat) -> bool:
        return seat in self.holders() and len(self.holders()) > 1

    # What the table says

    def emptied(self) -> str:
        return "out" if self.options.holder_wins else "safe"

    def held_out(self, seat: Seat) -> Zone:
        return self.hands[self.giver]

    def offer_note(self, seat: Seat) -> Words:
        if self.turn == self.giver:
            return "" if self.over else "The old maid!"
        if self.turn == seat:
            return words("@0's cards", self.giver)
        return words("@0 pick[s] from @1's cards", self.turn, self.giver)

    def joker_gist(self) -> str:
        return "odd one"

    def prompt(self, seat: Seat) -> Words:
        return "Pick a card, any card."

    def label(self, move: Move) -> Words:
        return f"Take card {move.value + 1}" if type(move.value) is int else "Take a card"

    def why_not(self, seat: Seat, move: Move) -> Words:
        return words("Pick one of @0's face-down cards. Pairs are thrown out for you.", self.giver)

    def status(self) -> Words:
        odd = {"joker": "the joker", "secret": "the mystery card"}.get(self.options.odd_card)
        aim = "Keep" if self.options.holder_wins else "Get rid of"
        return f"{aim} {odd or f'the odd {self.options.odd_card}'}"

    def standing(self, seat: Seat) -> Words:
        emptied = "" if self.hands[seat] else f", {self.emptied()}"
        return words("{0 pair}{1}", self.pairs[seat], emptied)

    def spent_piles(self) -> list[Zone]:
        return [self.discard]

    def sheet(self) -> Sheet:
        left = [words("{0}", hand[:8]) if hand else self.emptied() for hand in self.hands]
        notes = [words("The hidden card was {0}.", card) for card in self.aside]
        return seat_sheet("Pairs", {"Pairs": self.pairs, "Left with": left}, notes)
