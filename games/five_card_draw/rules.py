"""Five-Card Draw: a match of draw hands, with or without jacks to open."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.kit.poker import draw, ranking
from cardtable.kit.poker.betting import Stakes
from cardtable.kit.poker.freezeout import Freezeout
from cardtable.rules import (
    JACK,
    OWNER,
    Card,
    Move,
    Seat,
    Words,
    Zone,
    field,
    per_seat,
    put,
    seat_pile,
)

from .options import HouseRules

OPENERS = ranking.weakest(ranking.PAIR, JACK)


class FiveCardDraw(Freezeout[HouseRules]):
    discards = seat_pile(OWNER)

    drawing = field(False)
    drew: tuple[int | None, ...] = per_seat(None)

    def stakes(self) -> Stakes:
        rules = self.options
        blinds, cap = rules.forced_bets == "blinds", 4 if rules.betting == "fixed_limit" else None
        return Stakes(rules.small_bet, 0 if blinds else rules.ante, blinds, cap)

    def draw_limits(self) -> draw.DrawLimits:
        rules = self.options
        most = 5 if rules.max_draw == "5" else 3
        return draw.DrawLimits(rules.min_draw, most, rules.max_draw == "4_with_ace")

    def deal_cards(self) -> None:
        self.drew = (None,) * self.seats
        self.deal_each(5)

    def moves(self, seat: Seat) -> list[Move]:
        return self.draw_limits().moves(self.hands[seat]) if self.drawing else super().moves(seat)

    def needs_openers(self) -> bool:
        """Whether this pot still waits for a pair of jacks or better to bet."""
        rules = self.options
        return (
            rules.jacks_or_better
            and rules.forced_bets == "ante"
            and not self.street
            and self.hand_number < rules.max_hands
            and not any(0 < chips <= rules.ante for chips in self.brought)
            and all(action[3] != "bet" for action in self.actions)
        )

    def may_raise(self, seat: Seat) -> bool:
        barred = self.needs_openers() and self.strength(seat) < OPENERS
        return not barred and super().may_raise(seat)

    def next_street(self) -> None:
        if self.needs_openers():
            self.say("Nobody opens, so the pot of {0} carries over.", self.pot)
            self.end_hand(carried=self.pot)
        elif self.street:
            self.show_down()
        else:
            self.drawing, self.turn = True, self.live[0]

    def on_draw(self, seat: Seat, move: Move) -> None:
        self.drew = put(self.drew, seat, len(move.cards))
        self.drawing = seat != self.live[-1]
        draw.replace_cards(self, seat, move.cards, self.discards, self.draw_limits())

    # What the table says

    def prompt(self, seat: Seat) -> Words:
        return self.draw_limits().prompt() if self.drawing else super().prompt(seat)

    def label(self, move: Move) -> Words:
        return draw.draw_label(move) if move.verb == "draw" else super().label(move)

    def why_not(self, seat: Seat, move: Move) -> Words:
        if self.drawing:
            return self.prompt(seat)
        return draw.NOT_NOW if move.cards else super().why_not(seat, move)

    def why_no_raise(self, seat: Seat) -> Words:
        if self.needs_openers():
            return "You need a pair of jacks or better to open."
        return super().why_no_raise(seat)

    def arrange(self, hand: Zone) -> Sequence[Sequence[Card]] | None:
        return draw.in_reading_order(hand)

    def marks_of(self, seat: Seat) -> list[str]:
        count = self.drew[seat]
        return super().marks_of(seat) if count is None else [draw.draw_mark(count)]

    def last_action(self, seat: Seat) -> str:
        return "" if self.drawing and seat in self.live else super().last_action(seat)

    def is_improving(self, seat: Seat) -> bool:
        return super().is_improving(seat) and self.drew[seat] is None

    def stage(self, seat: Seat) -> Words:
        if self.awards:
            return self.outcome(seat)
        if self.needs_openers():
            return "Jacks or better to open" if self.queue else "Nobody opens"
        return draw.draw_stage(self.street, self.drawing)
