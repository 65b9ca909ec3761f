"""A hand in a back room: either kind of poker, with tells, table talk and the chance to peek."""

from __future__ import annotations

from typing import Any

from cardtable.kit import poker
from cardtable.kit.betting import FOLD
from cardtable.kit.showdown import Stakes
from cardtable.rules import Move, Seat, Words, field, plus, put, words
from cardtable.rules.dealing import Seats

from ..five_card_draw.drawing import DrawHand
from ..holdem.streets import HoldemHand
from .names import with_names
from .options import HouseRules
from .town import REGULARS, ROOMS, Regular, Room, is_strong, tell_chance

YOU = 0
PEEK = Move("peek")
PEEK_CHANCE, CATCH_CHANCE, TALK_CHANCE = 10, 30, 30
SIGHTINGS = 3
"""Showdowns that it takes to be sure of a tell."""


class BackTable(DrawHand[HouseRules], HoldemHand[HouseRules]):
    house_seats = 2

    bankroll = field(0)
    room = field(0)
    caught = field(0)
    peek_offered = field(False)
    tells: tuple[tuple[int, Seat, bool], ...] = field(())
    """Each chance of a tell in this hand: the round, the seat and whether it showed."""
    sightings = field((0,) * len(REGULARS))
    talk: tuple[Words, ...] = field(())

    @property
    def here(self) -> Room:
        """The room of the present sitting, or of the last."""
        return ROOMS[self.room].playing(self.options.games)

    def stakes(self) -> Stakes:
        return self.here.stakes

    def regular(self, seat: Seat) -> Regular:
        """Who has a house seat."""
        return ROOMS[self.room].regulars[seat - 1]

    def seat_name(self, seat: Seat) -> str:
        return self.regular(seat).name if 0 < seat <= len(self.here.regulars) else ""

    def say(self, template: str, *values: Any, but: Seats = ()) -> None:
        if self.events is not None:
            line = with_names(words(template, *values), self.seat_name)
            super().say(line.template, *line.values, but=but)

    def tell(self, seats: Seats, template: str, *values: Any) -> None:
        if self.events is not None:
            line = with_names(words(template, *values), self.seat_name)
            super().tell(seats, line.template, *line.values)

    def deal_hand(self) -> None:
        self.tells, self.talk, self.drew = (), (), (None,) * self.seats
        self.peek_offered = self.options.peeking and self.roll(100) < PEEK_CHANCE
        if self.roll(100) < TALK_CHANCE:
            talkers = [seat for seat in self.live if seat != YOU]
            seat = talkers[self.roll(len(talkers))]
            lines = self.regular(seat).talk
            self.remark(words('@0: "{1}"', seat, lines[self.roll(len(lines))]))
        (HoldemHand if self.stakes().blinds else DrawHand).deal_hand(self)

    def next_street(self) -> None:
        (HoldemHand if self.stakes().blinds else DrawHand).next_street(self)

    def moves(self, seat: Seat) -> list[Move]:
        peek = [PEEK] if seat == YOU and self.peek_offered and not self.drawing else []
        return super().moves(seat) + peek

    def remark(self, line: Words) -> None:
        """Say something that stays in view for a while."""
        self.talk = (*self.talk[-1:], line)
        self.say("{0}", line)

    # Tells

    def note(self, seat: Seat, verb: str, chips: int, pot: int) -> None:
        super().note(seat, verb, chips, pot)
        if seat == YOU:
            self.peek_offered = False
        elif chips and self.options.tells and all(t[:2] != (self.street, seat) for t in self.tells):
            regular, strong = self.regular(seat), self.holds_strong(seat)
            shows = self.roll(100) < tell_chance(regular, strong, self.room)
            self.tells += ((self.street, seat, shows),)
            self.betray(self.hands[seat])
            if shows:
                known = f" (notebook: {meaning(regular)})" if self.knows(regular) else ""
                self.remark(words("@0 {1}{2}.", seat, regular.tell, known))

    def holds_strong(self, seat: Seat) -> bool:
        """Whether a seat's hand is one that the regulars call strong."""
        return is_strong(poker.tally(self.hands[seat]), poker.tally(self.board))

    def knows(self, regular: Regular) -> bool:
        """Whether the notebook has a regular's tell."""
        return self.sightings[REGULARS.index(regular)] >= SIGHTINGS

    def take_notes(self) -> None:
        """Count each tell of this hand that the showdown bore out."""
        for seat in self.shown:
            if any(teller == seat and shows for _, teller, shows in self.tells):
                regular = self.regular(seat)
                fits = self.holds_strong(seat) == regular.means_strong
                if fits and not self.knows(regular):
                    self.sightings = plus(self.sightings, REGULARS.index(regular))
                    if self.knows(regular):
                        entry = "Into the notebook: @0 {1} with a {2} hand."
                        self.remark(words(entry, seat, regular.tell, meaning(regular)))

    # Peeking

    def on_peek(self, seat: Seat, move: Move) -> None:
        self.peek_offered = False
        if self.roll(100) < CATCH_CHANCE:
            self.catch()
            return
        rivals = [other for other in self.live if other != YOU]
        rival = rivals[self.roll(len(rivals))]
        self.turn_up(self.hands[rival], to=YOU)
        self.tell(YOU, "@0 glimpse[s] @1's cards: {2}.", YOU, rival, sorted(self.hands[rival]))

    def catch(self) -> None:
        """Fine the player half of everything, and fold the hand."""
        from_stack, from_bankroll = self.stacks[YOU] // 2, self.bankroll // 2
        self.stacks = put(self.stacks, YOU, self.stacks[YOU] - from_stack)
        self.bankroll -= from_bankroll
        self.caught += 1
        fine = "Caught peeking! It costs {0} from the stack and {1} from the bankroll."
        self.remark(words(fine, from_stack, from_bankroll))
        if self.caught > 1:
            self.remark("That is twice. You will be shown the door after this hand.")
        self.on_fold(YOU, FOLD)

    def on_draw(self, seat: Seat, move: Move) -> None:
        if self.hands[seat].marks:  # a glimpse must not go on to show which cards are kept
            self.turn_down(self.hands[seat])
        super().on_draw(seat, move)


def meaning(regular: Regular) -> str:
    """What a regular's tell gives away."""
    return "strong" if regular.means_strong else "weak"
