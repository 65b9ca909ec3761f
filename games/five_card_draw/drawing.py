"""One hand of draw poker: five cards each, a bet, the draw, and a second bet."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.kit import poker
from cardtable.kit.betting import OptionsT
from cardtable.kit.poker_table import PokerTable
from cardtable.rules import (
    ACE,
    BACK,
    OWNER,
    Card,
    Move,
    Pick,
    Seat,
    Words,
    Zone,
    field,
    per_seat,
    put,
    seat_pile,
)


class DrawHand(PokerTable[OptionsT]):
    discards = seat_pile(OWNER)

    drawing = field(False)
    drew: tuple[int | None, ...] = per_seat(None)

    def draw_limits(self) -> tuple[int, int, bool]:
        """The fewest and most cards to draw, and whether keeping an ace allows four."""
        return 0, 5, False

    def deal_hand(self) -> None:
        self.drew = (None,) * self.seats
        self.deal(self.stock, [self.hands[seat] for seat in self.live], 5)
        self.first_round()

    def next_street(self) -> None:
        if self.street:
            self.show_down()
        else:
            self.drawing, self.turn = True, self.live[0]

    def moves(self, seat: Seat) -> list[Move]:
        if not self.drawing:
            return self.bet_moves(seat)
        hand, (fewest, most, with_ace) = self.hands[seat], self.draw_limits()
        aces = [card for card in hand if card.rank == ACE and with_ace]
        return [
            Move("draw", tuple(hand), value=Pick(fewest, most)),
            *(Move("draw", tuple(card for card in hand if card is not ace)) for ace in aces),
        ]

    def on_draw(self, seat: Seat, move: Move) -> None:
        hand, count = self.hands[seat], len(move.cards)
        self.drew = put(self.drew, seat, count)
        self.move(move.cards, hand, self.discards[seat])
        if count > self.draw_limits()[1]:
            self.turn_up(hand)
            self.say("@0 show[s] {1} to draw four.", seat, hand[0])
        self.deal(self.stock, hand, count)
        if len(hand) < 5:
            self.restock(seat)
            self.deal(self.stock, hand, 5 - len(hand))
        if count:
            self.say("@0 draw[s] {1 card}.", seat, count, but=seat)
            self.tell(seat, "@0 throw[s] {1} and draw[s] {2}.", seat, move.cards, hand[-count:])
        else:
            self.say("@0 stand[s] pat.", seat)
        if seat != self.live[-1]:
            self.turn = self.live[self.live.index(seat) + 1]
        else:
            self.drawing = False
            self.later_round(doubled=True)

    def restock(self, drawer: Seat) -> None:
        """Shuffle the folded hands and everyone else's discards into a new stock."""
        self.gather([hand for hand in self.hands if hand.owner not in self.live], self.stock)
        self.gather([pile for pile in self.discards if pile.owner != drawer], self.stock)
        self.shuffle(self.stock)
        self.say("The stock is empty, so the cards thrown away are shuffled.")

    # What the table says

    def prompt(self, seat: Seat) -> Words:
        if not self.drawing:
            return super().prompt(seat)
        fewest, most, with_ace = self.draw_limits()
        cards = f"{fewest} to {most} cards" if fewest else f"up to {most} cards"
        ace = " (4 if you keep an ace)" * with_ace
        return f"Pick {cards} to throw away{ace}{'' if fewest else ', or stand pat'}."

    def label(self, move: Move) -> Words:
        if move.verb != "draw":
            return super().label(move)
        return f"Draw {len(move.cards)}" if move.cards else "Stand pat"

    def why_not(self, seat: Seat, move: Move) -> Words:
        if self.drawing:
            return self.prompt(seat)
        return "It is time to bet, not to draw." if move.cards else super().why_not(seat, move)

    def arrange(self, hand: Zone) -> Sequence[Sequence[Card]] | None:
        return [poker.best_five(hand)] if len(hand) == 5 and BACK not in hand else None

    def marks_of(self, seat: Seat) -> list[str]:
        count = self.drew[seat]
        if count is None:
            return super().marks_of(seat)
        return [f"drew {count}" if count else "pat"]

    def last_action(self, seat: Seat) -> str:
        return "" if self.drawing and seat in self.live else super().last_action(seat)

    def stage(self, seat: Seat) -> Words:
        """How far the hand has got."""
        if self.awards:
            return self.outcome(seat)
        return (
            "The draw" if self.drawing else "After the draw" if self.street else "Before the draw"
        )
