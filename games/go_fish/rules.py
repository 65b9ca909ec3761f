"""Go Fish: ask for ranks that you hold, and collect the most books."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.kit.matching import sets_in
from cardtable.rules import Move, Seat, Slot, leaders, of_rank, plural, seat_target

from .words import FishWords

STALEMATE = 30


class GoFish(FishWords):
    allows_undo = True
    tempo = 1.5

    def setup(self) -> None:
        dealer, size = self.roll(self.seats), self.options.hand_size
        if size == "auto":
            size = 7 if self.seats <= 3 else 5
        order = self.around(dealer + 1)
        self.shuffle(self.stock)
        self.deal(self.stock, [self.hands[seat] for seat in order], size)
        self.deal(self.stock, self.pond, None)
        self.places = tuple(range(len(self.pond)))
        self.say("@0 deal[s] {1} cards each.", dealer, size)
        self.tidy(order)
        self.give_turn(order[0])

    def moves(self, seat: Seat) -> list[Move]:
        if self.fishing:
            return [Move("fish", source="pond", value=Slot(len(self.pond)))]
        rivals = [seat_target(other) for other in self.around(seat)[1:] if self.hands[other]]
        return [Move("ask", (c,), "", rival) for c in sorted(self.hands[seat]) for rival in rivals]

    def on_ask(self, seat: Seat, move: Move) -> None:
        rank, asked = move.card.rank, move.seat
        hand, theirs = self.hands[seat], self.hands[asked]
        self.holds(hand, of_rank(rank))
        found = sorted(card for card in theirs if card.rank == rank)
        given = found[:1] if self.options.give == "one" else found
        self.asks = (*self.asks[-5:], (seat, asked, rank, len(given)))
        self.move(given, theirs, hand, shown=True)
        if self.options.give == "all" or not given:
            self.lacks(theirs, of_rank(rank))
        if given:
            self.say("@0 ask[s] @1 for {2}. @1 give[s] {3}.", seat, asked, plural(rank), given)
            self.misses = 0
            self.tidy([seat, asked])
            self.give_turn(seat)
            return
        self.say("@0 ask[s] @1 for {2}. Go fish!", seat, asked, plural(rank))
        if self.pond:
            self.fishing = True
        else:
            self.misses += 1
            self.on_move_on(seat, move)

    def on_fish(self, seat: Seat, move: Move) -> None:
        self.fishing = False
        rank, card = self.asks[-1][2], self.pond[move.value]
        if self.options.lucky_draw and card.rank == rank:
            self.say("@0 fish[es] out {1}: just the one! Another go.", seat, card)
            self.draw(seat, move.value, shown=True)
            self.tidy([seat])
            self.give_turn(seat)
            return
        if self.options.lucky_draw:
            self.lacks(self.pond, of_rank(rank), at=[move.value])
        self.tell(seat, "@0 fish[es] out {1}.", seat, card)
        self.say("@0 fish[es] out a card.", seat, but=seat)
        self.draw(seat, move.value)
        self.tidy([seat])
        if seat in self.people and len(self.people) > 1:
            self.pause("move_on", 1.5)  # time to see the catch before the keyboard is passed
        else:
            self.on_move_on(seat, move)

    def on_move_on(self, seat: Seat, move: Move) -> None:
        asker, asked = self.asks[-1][:2]
        self.give_turn(asked if self.options.next_turn == "asked" else asker + 1)

    def draw(self, seat: Seat, at: int = 0, *, shown: bool = False) -> None:
        self.take(self.pond, at, self.hands[seat], shown=shown)
        self.places = self.places[:at] + self.places[at + 1 :]

    def tidy(self, seats: Sequence[Seat]) -> None:
        """Lay these seats' books, then refill any hand that is empty."""
        for seat in seats:
            for book in sets_in(self.hands[seat], self.options.book_size):
                self.say("@0 lay[s] down a book of {1}.", seat, plural(book[0].rank))
                self.move(book, self.hands[seat], self.books[seat])
        for seat in seats if self.options.end == "all_books" else ():
            if not self.hands[seat] and (count := min(self.options.refill, len(self.pond))):
                self.say("@0 [has|have] run out, and take[s] {1 card}.", seat, count)
                for _ in range(count):
                    self.draw(seat)
                self.tidy([seat])

    def give_turn(self, seat: Seat) -> None:
        ran_out = self.options.end == "first_empty" and not (self.pond and all(self.hands))
        if self.misses >= STALEMATE:
            self.say("Nobody has caught anything in {0} asks.", STALEMATE)
        if ran_out or self.misses >= STALEMATE or not any(self.hands):
            self.finish(leaders([self.score(each) for each in range(self.seats)]))
        else:
            self.turn = self.left_of(seat - 1, self.hands.__getitem__)
