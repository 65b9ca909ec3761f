"""Trash: put each card in its numbered slot, and play on with the card that was there."""

from __future__ import annotations

from cardtable.rules import JOKER, PACK, Card, Move, Seat, leaders, plus

from .options import HouseRules
from .state import DRAW, TAKE
from .words import TrashWords

STALEMATE = 4


class Trash(TrashWords):
    allows_undo = True

    @classmethod
    def unfit(cls, options: HouseRules, seats: int) -> str:
        absent = options.first_player == "youngest" and options.youngest > seats
        return f"youngest must be a seat from 1 to {seats}" if absent else ""

    def pack(self) -> list[Card]:
        jokers = 2 if self.options.wild == "jokers" or self.options.dead_jokers else 0
        return [*PACK, *[JOKER] * jokers] * (1 if self.seats == 2 else 2)

    def setup(self) -> None:
        by_age = self.options.first_player == "youngest"
        self.begin_round(self.options.youngest - 1 if by_age else self.roll(self.seats))

    def begin_round(self, first: Seat) -> None:
        self.round, self.turn = self.round + 1, first
        self.finished, self.emptied, self.chain = (), 0, ()
        self.reshuffle()
        for seat in self.around(first):
            self.deal(self.stock, self.slots[seat][: self.options.slots - self.wins[seat]])
        self.say("Round {0}: @1 go[es] first.", self.round, first)

    def moves(self, seat: Seat) -> list[Move]:
        if self.held:
            card = self.held.top
            places = [Move("place", (card,), "held", slot.name) for slot in self.homes(seat, card)]
            return places or [Move("trash", (card,), "held")]
        takes = [
            TAKE if card is self.trash.top else Move("dig", value=card)
            for card in self.takeable(seat)
        ]
        return [*takes, DRAW]

    def on_draw(self, seat: Seat, move: Move) -> None:
        self.deal(self.stock, self.held)
        self.say("@0 draw[s] {1}.", seat, self.held.top)
        self.chain, self.emptied = (self.held.top,), self.emptied + (not self.stock)

    def on_take(self, seat: Seat, move: Move) -> None:
        card = move.value or self.trash.top
        self.say("@0 take[s] {1} from the trash.", seat, card)
        self.move(card, self.trash, self.held)
        self.chain = (card,)

    on_dig = on_take

    def on_place(self, seat: Seat, move: Move) -> None:
        slot = self.zones[move.target]
        found = slot.top
        self.say("@0 put[s] {1} in {2} and find[s] {3}.", seat, move.card, slot.number + 1, found)
        self.move(move.card, self.held, slot, up=True)
        self.take(slot, 0, self.held)
        self.chain += (found,)
        if not self.face_down(seat):
            self.say("@0 fill[s] every slot!", seat)
            self.finished += (seat,)
            self.end_turn(seat)

    def on_trash(self, seat: Seat, move: Move) -> None:
        self.say("@0 trash[es] {1}.", seat, move.card)
        self.end_turn(seat)

    def end_turn(self, seat: Seat) -> None:
        self.deal(self.held, self.trash)
        after = self.left_of(seat)
        if not self.finished and self.emptied >= STALEMATE:
            hidden = [len(self.face_down(each)) for each in range(self.seats)]
            self.finished = leaders(hidden, self.around(after), low=True)[:1]
            self.say("The stock has run out four times, and @0 [is|are] nearest.", self.finished)
            self.end_round()
        elif self.finished and (not self.options.last_turn or after == self.finished[0]):
            self.end_round()
        else:
            self.turn = after
            if self.finished:
                self.say("@0 get[s] one last turn.", after)
            if not self.stock:
                self.say("The trash is shuffled into a new stock.")
                self.take(self.trash, range(len(self.trash) - 1), self.stock)
                self.shuffle(self.stock)

    def end_round(self) -> None:
        for seat in self.finished:
            self.wins = plus(self.wins, seat)
        self.say("@0 win[s] the round.", self.finished)
        self.hold("tally")

    def on_tally(self, seat: Seat, move: Move) -> None:
        if max(self.wins) >= self.needed():
            self.finish(leaders(self.wins))
        else:
            self.hold("deal", sheet=True)

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.begin_round(self.finished[0])
