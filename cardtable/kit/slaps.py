"""Games where face-down stacks are flipped onto one pile, and everyone races to react to it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Protocol, TypeVar

from cardtable.kit.sheets import seat_sheet
from cardtable.rules import (
    NOBODY,
    Game,
    Move,
    Seat,
    Sheet,
    Words,
    Zone,
    field,
    leaders,
    per_seat,
    pile,
    plus,
    put,
    seat_pile,
    words,
)

__all__ = ["FLIP", "SlapGame"]

FLIP = Move("flip")


class Limited(Protocol):
    """House rules that end a game after so many flips."""

    @property
    def max_flips(self) -> int: ...


RulesT = TypeVar("RulesT", bound=Limited)


class SlapGame(Game[RulesT]):
    """Write `called`, `hit` and `miss`, and `flipped` if the turn does not simply pass left.

    Each seat gets one reaction to each flipped card, so hammering the keys gains nothing.
    """

    reflexes = frozenset({"slap"})

    stacks = seat_pile(NOBODY)
    centre = pile()
    burned = pile(NOBODY)
    """Penalty cards under the pile. They call for nothing, and go with it when it is taken."""

    playing = per_seat(True)
    reacted = per_seat("")
    """Each seat's reaction to the top card, once it has had one."""
    flipper = field(0)
    flips = field(0)
    changed = field(0)
    """The step of the last flip or taking of the pile."""
    piles_taken = per_seat(0)
    mistakes = per_seat(0)
    last_pile: Words = field("")
    """Who took the last pile and how, for a layout that keeps it on the table."""

    # What a game writes

    def called(self) -> str:
        """The reaction that the pile calls for now, or ""."""
        raise NotImplementedError

    def flipped(self, seat: Seat) -> None:
        """This seat has flipped a card: say who goes next."""
        self.pass_turn(seat + 1)

    def hit(self, seat: Seat) -> None:
        """This seat has made the reaction that was called for."""
        raise NotImplementedError

    def miss(self, seat: Seat) -> None:
        """This seat has reacted wrongly, or when nothing was called for."""
        raise NotImplementedError

    def turn_move(self) -> Move | None:
        """What the seat on turn may do besides react."""
        return FLIP

    def cause(self) -> Words:
        """What it is about the pile that calls for a reaction."""
        return words("{0}", self.centre.top)

    # The race

    def setup(self) -> None:
        """Choose a dealer and deal out every card."""
        dealer = self.roll(self.seats)
        self.say("@0 deal[s] out the cards.", dealer)
        self.deal_out(dealer)

    def realtime(self) -> bool:
        """Always, since anyone may react at any moment."""
        return True

    def waiting(self) -> Sequence[Seat]:
        """Every seat that may flip or react."""
        return [seat for seat in range(self.seats) if self.may_react(seat) or self.has_turn(seat)]

    def may_react(self, seat: Seat) -> bool:
        """Whether this seat still has its one reaction to the top card."""
        return bool(self.centre) and self.playing[seat] and not self.reacted[seat]

    def has_turn(self, seat: Seat) -> bool:
        """Whether this seat is on turn and has a move to make besides reacting."""
        return seat == self.turn and self.turn_move() is not None

    def moves(self, seat: Seat) -> Iterator[Move]:
        """The `turn_move` for the seat on turn, and the reflexes for any that may react."""
        if seat == self.turn and (move := self.turn_move()):
            yield move
        if self.may_react(seat):
            yield from map(Move, sorted(self.reflexes))

    def too_late(self, seat: Seat, move: Move, seen: int) -> bool:
        """A reaction is dropped if the card that it was meant for has gone."""
        return move.verb in self.reflexes and (seen < self.changed or not self.centre)

    def on_flip(self, seat: Seat, move: Move) -> None:
        """Turn the top of a stack onto the pile, or end a game that has had its last flip."""
        if self.flips >= self.options.max_flips:
            self.say("That is the limit of {0} flips.", self.flips)
            self.call_time()
            return
        self.deal(self.stacks[seat], self.centre)
        self.say("@0 flip[s] {1}.", seat, self.centre.top)
        self.flipper, self.flips = seat, self.flips + 1
        self.start_afresh()
        self.flipped(seat)
        self.look_for_winner()

    def on_slap(self, seat: Seat, move: Move) -> None:
        """React with a slap."""
        self.react(seat, move.verb)

    def react(self, seat: Seat, verb: str) -> None:
        """Spend this seat's one reaction to the top card, which is a `hit` or a `miss`."""
        self.reacted = put(self.reacted, seat, verb)
        if verb == self.called():
            self.hit(seat)
        else:
            self.mistakes = plus(self.mistakes, seat)
            self.miss(seat)
        self.look_for_winner()

    # What a game calls

    def deal_out(self, dealer: Seat) -> None:
        """Shuffle the stock and the pile, and deal them to all who are still in."""
        order = [seat for seat in self.around(dealer + 1) if self.playing[seat]]
        self.gather((self.burned, self.centre), self.stock)
        self.shuffle(self.stock)
        self.deal(self.stock, [self.stacks[seat] for seat in order], None)
        self.turn = order[0]
        self.start_afresh()

    def pass_turn(self, first: Seat) -> None:
        """To the first seat from here that has cards; if none has, back to the last flipper."""
        holders = (seat for seat in self.around(first) if self.stacks[seat])
        self.turn = next(holders, self.first_in(self.flipper))

    def first_in(self, first: Seat) -> Seat:
        """This seat, or if it is out, the next that is not."""
        return next((seat for seat in self.around(first) if self.playing[seat]), first)

    def take_pile(self, seat: Seat, how: Words) -> None:
        """Turn the pile over and put it under a stack, so that its oldest card comes back first."""
        size = len(self.burned) + len(self.centre)
        self.say("@0 take[s] {1 card} {2}.", seat, size, how)
        self.last_pile = words("Last pile: {1 card} to @0, {2}", seat, size, how)
        for zone in (self.burned, self.centre):
            self.take(zone, range(len(zone))[::-1], self.stacks[seat], at=0)
        self.piles_taken, self.turn = plus(self.piles_taken, seat), seat
        self.start_afresh()

    def pay(self, seat: Seat, count: int, target: Zone, *, under: bool = True) -> int:
        """Give up as many of these cards as the seat has, and return how many that was."""
        paid = min(count, len(self.stacks[seat]))
        for _ in range(paid):
            self.take(self.stacks[seat], -1, target, at=0 if under else None)
        return paid

    def put_out(self, seats: Sequence[Seat]) -> None:
        """Those of these seats that have no cards are out."""
        if out := [seat for seat in seats if self.playing[seat] and not self.stacks[seat]]:
            self.playing = tuple(was and s not in out for s, was in enumerate(self.playing))
            self.say("@0 [is|are] out.", out)

    def start_afresh(self) -> None:
        """There is a new top card, or none: reactions to the old one are too late."""
        self.changed, self.reacted = self.step, ("",) * self.seats

    def call_time(self) -> None:
        """End a game that has reached its limit."""
        self.finish_on_cards()

    def finish_on_cards(self, *, fewest: bool = False) -> None:
        """Time is up, and the most cards win, or else the fewest."""
        winners = leaders([len(stack) for stack in self.stacks], self.still_in(), low=fewest)
        win = "share the win" if winners[1:] else "win[s]"
        best = "fewest" if fewest else "most"
        self.finish(winners, words(f"Time ran out, so @0 {win} with the {best} cards.", winners))

    def still_in(self) -> list[Seat]:
        """The seats that are not out."""
        return [seat for seat in range(self.seats) if self.playing[seat]]

    def people_are_out(self) -> bool:
        """Whether bots are finishing a game that people began."""
        return bool(self.people) and not any(self.playing[seat] for seat in self.people)

    def look_for_winner(self) -> None:
        """A seat wins by holding every card, or by being the last one in."""
        holders = [stack.owner for stack in self.stacks if stack and not self.centre]
        for left in (self.still_in(), holders):
            if len(left) == 1 and not self.over:
                self.finish(left)

    # What the table says

    def up_next(self) -> Sequence[Seat]:
        """The seat that flips next."""
        return (self.turn,) if self.turn in self.asked() and self.has_turn(self.turn) else ()

    def label(self, move: Move) -> Words:
        """The bare verb."""
        return move.verb

    def why_not(self, seat: Seat, move: Move) -> Words:
        """Why a flip or a reaction is refused."""
        if move.verb in self.reflexes:
            return "You get one go at each card." if self.centre else "There is no pile yet."
        if seat != self.turn:
            return words("It is @0's turn to flip.", self.turn)
        return "Nobody flips until this card is settled." if move == FLIP else ""

    def status(self) -> Words:
        """The `aim`, or near the limit, the flips that are left."""
        left = self.options.max_flips - self.flips
        if self.people_are_out() and not self.over:
            return words("The bots play it out at speed · {0 flip} left", left)
        return words("{0 flip} left", left) if left <= 200 and not self.over else self.aim()

    def aim(self) -> str:
        """The point of the game, for the title bar."""
        return "Win all the cards"

    def standing(self, seat: Seat) -> Words:
        """Whether a seat is out, has reacted or has no cards."""
        if not self.playing[seat]:
            return "out"
        if self.reacted[seat]:
            return self.gesture(self.reacted[seat])
        return "" if self.stacks[seat] else self.empty_handed()

    def just_did(self, seat: Seat) -> Words | None:
        """Only the flip of the top card stays on a plate. A reaction is in the `standing`."""
        return None if self.centre and seat == self.flipper and not self.reacted[seat] else ""

    def empty_handed(self) -> str:
        """A word for a seat that has no cards but is not out."""
        return "last chance"

    def gesture(self, verb: str) -> str:
        """A word for a reaction that did not win the pile."""
        return "false slap"

    def pile_note(self, zone: Zone) -> Words:
        """The size of the pile, for under its top card."""
        return words("{0 card}", len(zone) + len(self.burned))

    def running_score(self, seat: Seat) -> int:
        return len(self.stacks[seat])

    def sheet(self) -> Sheet:
        """The cards, piles and mistakes of each seat."""
        cards = [len(stack) for stack in self.stacks]
        title = words("{0 flip}", self.flips)
        return seat_sheet(
            title, {"Cards": cards, "Piles": self.piles_taken, "Mistakes": self.mistakes}
        )
