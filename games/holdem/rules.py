"""Texas Hold'em: a tournament with rising blinds, or a cash game with rebuys."""

from __future__ import annotations

from collections.abc import Sequence

from cardtable.kit.poker.betting import Stakes
from cardtable.kit.poker.freezeout import Freezeout
from cardtable.kit.poker.holdem import deal_street
from cardtable.rules import (
    NOBODY,
    Card,
    Move,
    Seat,
    Sheet,
    Words,
    leaders,
    per_seat,
    pile,
    plus,
    put,
    words,
)

from .options import HouseRules

CASH_OUT = Move("fold", value="cash out")
"""A fold that also leaves the table. The coach prices it as the fold that it is."""
REBUY, LEAVE = Move("rebuy"), Move("leave")
"""What a person who has gone broke is asked. A bot always buys in again."""


class Holdem(Freezeout[HouseRules]):
    board = pile()
    burned = pile(NOBODY)

    rebuys = per_seat(0)
    left_on = per_seat(0)
    """The hand on which each seat cashed out."""
    taken_away = per_seat(0)
    """The chips that it left with, once they are off the table."""

    @property
    def is_cash(self) -> bool:
        return self.options.format == "cash"

    def net(self, seat: Seat) -> int:
        """What a seat has won over all its buy-ins, in the hands that are over."""
        chips = self.stacks[seat] if self.awards else self.brought[seat]
        return chips + self.taken_away[seat] - self.bought(seat)

    def bought(self, seat: Seat) -> int:
        return (1 + self.rebuys[seat]) * self.options.starting_chips

    # Set-up

    @classmethod
    def unfit(cls, options: HouseRules, seats: int) -> str:
        if options.small_blind > options.big_blind:
            return f"the small blind cannot be more than the big blind of {options.big_blind}"
        return ""

    def growth(self) -> int:
        """The blinds and antes are this many times the first hand's."""
        rules = self.options
        every = rules.blinds_double_every if rules.format == "tournament" else 0
        return 1 << (self.hand_number - 1) // every if every and self.hand_number else 1

    def stakes(self) -> Stakes:
        rules, times = self.options, self.growth()
        cap = 1 + rules.max_raises if rules.betting == "fixed_limit" else None
        ante = rules.ante if rules.ante_from == "everyone" else 0
        return Stakes(rules.big_blind * times, ante * times, True, cap)

    def small_blind(self) -> int:
        rules, times = self.options, self.growth()
        return rules.small_blind * times or rules.big_blind * times // 2

    def big_blind_ante(self) -> int:
        return self.options.ante * self.growth() if self.options.ante_from == "big_blind" else 0

    def has_dead_button(self) -> bool:
        return self.options.dead_button

    def deal_cards(self) -> None:
        self.deal_each(2)

    def next_street(self) -> None:
        deal_street(self, self.board, self.burned)

    def shared_cards(self) -> Sequence[Card]:
        return self.board

    # Moves

    def moves(self, seat: Seat) -> list[Move]:
        if self.awards:
            return [REBUY, LEAVE]
        betting = super().moves(seat)
        return [*betting, CASH_OUT] if not self.street and self.is_cash else betting

    def bot_moves(self, seat: Seat, moves: list[Move]) -> list[Move]:
        return [move for move in moves if move not in (CASH_OUT, LEAVE)] if self.is_cash else moves

    # Verbs

    def on_fold(self, seat: Seat, move: Move) -> None:
        if move.value:
            self.left_on = put(self.left_on, seat, self.hand_number)
        self.fold(seat)

    def hand_over(self) -> None:
        if not self.is_cash:
            super().hand_over()
            return
        for seat in range(self.seats):
            if self.left_on[seat] == self.hand_number:
                self.say("@0 cash[es] out with {1}.", seat, self.stacks[seat])
        self.ask_the_broke(0)

    def ask_the_broke(self, first: Seat) -> None:
        """From this seat on, each person with no chips says whether they stay for the next deal."""
        staying = [seat for seat in self.people if not self.left_on[seat]]
        last = (bool(self.people) and not staying) or self.left_on.count(0) < 2
        broke = [seat for seat in staying if seat >= first and not self.stacks[seat]]
        if broke and not last and self.hand_number < self.options.max_hands:
            self.turn = min(broke)
        else:
            self.deal_again(last=last)

    def on_rebuy(self, seat: Seat, move: Move) -> None:
        self.say("@0 stay[s] for the next hand.", seat)
        self.ask_the_broke(seat + 1)

    def on_leave(self, seat: Seat, move: Move) -> None:
        self.left_on = put(self.left_on, seat, self.hand_number)
        self.say("@0 leave[s] the table.", seat)
        self.ask_the_broke(seat + 1)

    def on_deal(self, seat: Seat, move: Move) -> None:
        if self.is_cash:
            self.change_chips()
        super().on_deal(seat, move)

    def change_chips(self) -> None:
        """Those who cashed out take their chips away, and those who are broke buy in again."""
        for seat, chips in enumerate(self.stacks):
            if self.left_on[seat]:
                self.taken_away = plus(self.taken_away, seat, chips)
                self.stacks = put(self.stacks, seat, 0)
            elif not chips:
                self.rebuys = plus(self.rebuys, seat)
                self.stacks = put(self.stacks, seat, self.options.starting_chips)
                self.say("@0 buy[s] in again for {1}.", seat, self.stacks[seat])

    def on_cash_up(self, seat: Seat, move: Move) -> None:
        """Leaving as soon as one is ahead must not be a sure way to win."""
        richest = leaders([self.net(each) for each in range(self.seats)])
        if stayed := [
            each for each in richest if self.left_on[each] in (0, self.options.max_hands)
        ]:
            self.finish(stayed)
        else:
            text = "@0 [is|are] {1} up, but left before the last hand, so it is a draw."
            self.finish((), words(text, richest, self.net(richest[0])))

    # What the table says

    def prompt(self, seat: Seat) -> Words:
        return "You have no chips left." if self.awards else super().prompt(seat)

    def why_not(self, seat: Seat, move: Move) -> Words:
        return "Buy in again, or leave the table." if self.awards else super().why_not(seat, move)

    def label(self, move: Move) -> Words:
        if move == REBUY:
            return f"Buy in again for {self.options.starting_chips}"
        if move == LEAVE:
            return "Leave the table"
        return "Cash out" if move == CASH_OUT else super().label(move)

    def costly(self, seat: Seat, move: Move) -> bool:
        return move in (CASH_OUT, LEAVE) or super().costly(seat, move)

    def standing(self, seat: Seat) -> Words:
        if self.is_cash and not self.stacks[seat] and (self.awards or self.left_on[seat]):
            return "left" if self.left_on[seat] else "0"
        return super().standing(seat)

    def status(self) -> Words:
        if self.is_cash and len(self.people) == 1:
            return words("{0} · net {1}", super().status(), f"{self.net(self.people[0]):+}")
        return super().status()

    def score(self, seat: Seat) -> int:
        return self.net(seat) if self.is_cash else super().score(seat)

    def place(self, seat: Seat) -> int:
        if not self.is_cash:
            return super().place(seat)
        return 1 + sum(self.net(other) > self.net(seat) for other in range(self.seats))

    def sheet(self) -> Sheet:
        if not self.is_cash:
            return super().sheet()
        rows = [
            (
                self.place(seat),
                words("@0", seat),
                self.bought(seat),
                self.bought(seat) + self.net(seat),
                f"{self.net(seat):+}",
                f"left on hand {self.left_on[seat]}" if self.left_on[seat] else "",
            )
            for seat in sorted(range(self.seats), key=self.place)
        ]
        heads = ("", "", "Bought", "Chips", "Net", "")
        return Sheet(words("After {0 hand}", self.hand_number), heads, rows)
