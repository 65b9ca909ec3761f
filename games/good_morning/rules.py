"""Good Morning: each ace and picture card calls for its own greeting."""

from __future__ import annotations

from cardtable.kit.slaps import FLIP, SlapGame
from cardtable.rules import (
    ACE,
    JACK,
    KING,
    PACK,
    QUEEN,
    RANK_NAMES,
    Card,
    Move,
    Seat,
    Words,
    field,
    words,
)

from .options import HouseRules

CALLS = {ACE: "slap", KING: "salute", QUEEN: "greet", JACK: "raise"}
DOING = {
    "slap": "slapping",
    "salute": "saluting",
    "greet": "greeting",
    "raise": "raising a hand to",
}
CUES = {
    "slap": "Slap the ace!",
    "salute": "Salute the king!",
    "greet": "Greet the queen: good morning, ma'am!",
    "raise": "Raise a hand to the jack!",
}


class GoodMorning(SlapGame[HouseRules]):
    reflexes = frozenset(CALLS.values())

    first_empty: Seat | None = field(None)

    def pack(self) -> tuple[Card, ...]:
        decks = self.options.decks
        if decks == "auto":
            decks = 2 if self.seats > 5 else 1
        return PACK * decks

    def shedding(self) -> bool:
        return self.options.goal == "shed"

    def called(self) -> str:
        return CALLS.get(self.centre.top.rank, "") if self.centre else ""

    def yet_to_react(self) -> list[Seat]:
        return [seat for seat in range(self.seats) if self.called() and self.may_react(seat)]

    def turn_move(self) -> Move | None:
        return None if self.yet_to_react() else FLIP

    def on_salute(self, seat: Seat, move: Move) -> None:
        self.react(seat, move.verb)

    on_greet = on_raise = on_salute

    def flipped(self, seat: Seat) -> None:
        if self.first_empty is None and not self.stacks[seat]:
            self.first_empty = seat
        self.carry_on(seat + 1)

    def hit(self, seat: Seat) -> None:
        if not self.shedding():
            self.take_pile(seat, words("for {0}", self.deed(seat)))
            if self.options.comeback == "once":
                self.put_out(range(self.seats))
            return
        self.say("@0 [is|are] safe for {1}.", seat, self.deed(seat))
        if len(slowest := self.yet_to_react()) == 1:
            self.saddle(slowest[0], words("as the slowest on {0}", self.centre.top))

    def miss(self, seat: Seat) -> None:
        cost, deed = self.options.penalty_cards, self.deed(seat)
        if self.shedding():
            self.saddle(seat, words("for {0} by mistake", deed))
            return
        if not cost:
            self.say("@0 [is|are] wrong in {1}.", seat, deed)
        elif paid := self.pay(seat, cost, self.burned):
            self.say("@0 pay[s] {1 card} for {2} by mistake.", seat, paid, deed)
        else:
            self.say("@0 [has|have] no card to pay for {1} by mistake.", seat, deed)
            self.put_out([seat])
        self.carry_on(self.turn)

    def saddle(self, seat: Seat, how: Words) -> None:
        self.take_pile(seat, how)
        self.first_empty = None
        if free := [stack.owner for stack in self.stacks if not stack]:
            self.finish(free)

    def carry_on(self, first: Seat) -> None:
        self.pass_turn(first)
        if any(self.stacks) or self.yet_to_react():
            return
        if self.shedding() and self.first_empty is not None:
            self.say("Every stack is empty, and @0's was the first.", self.first_empty)
            self.finish(self.first_empty)
        elif len(self.still_in()) > 1:
            self.pause("redeal", 1.5)

    def on_redeal(self, seat: Seat, move: Move) -> None:
        self.say("Nobody has a card, so the pile is dealt out again.")
        self.deal_out(self.flipper)

    def call_time(self) -> None:
        self.finish_on_cards(fewest=self.shedding())

    # What the table says

    def deed(self, seat: Seat) -> Words:
        return words("{0} {1}", DOING[self.reacted[seat]], self.centre.top)

    def gesture(self, verb: str) -> str:
        return f"{verb}s"

    def empty_handed(self) -> str:
        return "nearly free" if self.shedding() else super().empty_handed()

    def prompt(self, seat: Seat) -> Words:
        if self.yet_to_react():
            return (
                CUES[self.called()] if self.options.show_prompt else "Quick! What does it call for?"
            )
        return words("@0 flip[s] next. Leave the number cards alone.", self.turn)

    def aim(self) -> str:
        return "Lose all your cards" if self.shedding() else super().aim()

    def legend(self, seat: Seat) -> Words:
        return " · ".join(f"{RANK_NAMES[rank]}: {verb}" for rank, verb in CALLS.items())
