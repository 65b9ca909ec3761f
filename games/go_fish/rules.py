"""Go Fish: ask for ranks that you hold, and collect the most books."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.kit.matching import sets_in
from cardtable.kit.rounds import deal_round
from cardtable.kit.sheets import seat_sheet
from cardtable.kit.telling import confide
from cardtable.rules import (
    NOBODY,
    RANK_CODES,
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
    leaders,
    of_rank,
    pile,
    plural,
    seat_pile,
    seat_target,
    words,
)

from .options import HouseRules

Ask = tuple[Seat, Seat, int, int]
"""Who asked whom, for what rank, and how many cards they were given."""

STALEMATE = 30
ROOM_FOR_GAPS = 20
"""The most cards and ranks together that a row can show with gaps between the ranks."""


class GoFish(Game[HouseRules]):
    allows_undo = True
    tempo = 1.5

    hands = hands()
    books = seat_pile()
    pond = pile(NOBODY)
    """Dealt off the stock, so its first card is the top one."""

    places: tuple[int, ...] = field(())
    """Where each card of the pond floats."""
    asks: tuple[Ask, ...] = field(())
    fishing = field(False)
    misses = field(0)

    def rivals(self, seat: Seat) -> list[Seat]:
        """The other seats that hold cards, from this one's left."""
        return [other for other in self.around(seat)[1:] if self.hands[other]]

    def setup(self) -> None:
        dealer, size = self.roll(self.seats), self.options.hand_size
        if size == "auto":
            size = 7 if self.seats <= 3 else 5
        order = self.around(dealer + 1)
        deal_round(self, self.hands, dealer, size)
        self.deal(self.stock, self.pond, None)
        self.places = tuple(range(len(self.pond)))
        self.say("@0 deal[s] {1} cards each.", dealer, size)
        self.tidy(order)
        self.give_turn(order[0])

    def moves(self, seat: Seat) -> list[Move]:
        if self.fishing:
            return [Move("fish", source="pond", value=Slot(len(self.pond)))]
        rivals = [seat_target(other) for other in self.rivals(seat)]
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
            self.move_on()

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
        private = words("@0 fish[es] out {1}.", seat, card)
        public = words("@0 fish[es] out a card.", seat)
        confide(self, seat, private, public)
        self.draw(seat, move.value)
        self.tidy([seat])
        if seat in self.people and len(self.people) > 1:
            self.pause("move_on", 1.5)  # time to see the catch before the keyboard is passed
        else:
            self.move_on()

    def on_move_on(self, seat: Seat, move: Move) -> None:
        self.move_on()

    def move_on(self) -> None:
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

    # What the table says

    def prompt(self, seat: Seat) -> Words:
        if self.fishing:
            return "Go fish! Pick any card from the pond."
        rivals = self.rivals(seat)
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
        return words("{0 book}", self.score(seat))

    def just_did(self, seat: Seat) -> Words:
        """What a seat last asked for, which is worth remembering."""
        asks = [(rank, given) for asker, _, rank, given in self.asks if asker == seat]
        return f"{'got' if asks[-1][1] else 'wanted'} {plural(asks[-1][0])}" if asks else ""

    def recent_asks(self, seat: Seat) -> list[Words]:
        """For a layout that lists the asks in one place."""
        return [words("@0 asked @1 for {2}.", *ask[:2], plural(ask[2])) for ask in self.asks]

    def arrange(self, hand: Zone) -> list[list[Card]] | None:
        ranks = sorted({card.rank for card in hand})
        groups = [sorted(card for card in hand if card.rank == rank) for rank in ranks]
        return groups if len(hand) + len(groups) <= ROOM_FOR_GAPS else None

    def score(self, seat: Seat) -> int:
        return len(self.books[seat]) // self.options.book_size

    def sheet(self) -> Sheet:
        books = [self.score(seat) for seat in range(self.seats)]
        ranks = [self.book_ranks(seat) for seat in range(self.seats)]
        return seat_sheet("Books", {"Books": books, "": ranks})
