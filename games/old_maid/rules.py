"""Old Maid: pick from your neighbour, shed pairs, and avoid the odd card."""

from __future__ import annotations

from cardtable.kit.matching import kind_of, sets_in
from cardtable.rules import ACE, JOKER, PACK, Card, Move, Seat, Slot, plus, words

from .words import MaidWords

STALEMATE = 200


class OldMaid(MaidWords):
    tempo = 1.2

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
            self.tell((seat, giver), "@0 take[s] {1} from @2. No pair.", seat, card, giver)
            self.say("@0 take[s] a card from @1. No pair.", seat, giver, but=(seat, giver))
            self.take(self.hands[giver], move.value, hand)
            self.misses += 1
        self.note_safe((giver, seat))
        self.pause("move_on")

    def note_safe(self, seats: range | tuple[Seat, ...]) -> None:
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
