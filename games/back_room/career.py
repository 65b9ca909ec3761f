"""The career between hands: sittings, cleared rooms, the pawnshop, and how it all ends."""

from __future__ import annotations

from typing import Literal

from cardtable.kit.betting import NO_HABITS
from cardtable.rules import Move, Seat, Words, field, words

from .table import YOU, BackTable
from .town import KEEPSAKES, ROOMS, ransom

DEAL, LEAVE, RETIRE = Move("deal"), Move("leave"), Move("retire")
MOST_SITTINGS = 200


class Career(BackTable):
    phase: Literal["lobby", "between", "hand"] = field("lobby")
    keepsakes: tuple[str, ...] = field(())
    cleared = field(0)
    """How many rooms are cleared. The next is open."""
    sittings = field(0)

    def setup(self) -> None:
        self.bankroll = self.options.starting_bankroll
        self.keepsakes = tuple(KEEPSAKES) if self.options.keepsakes else ()
        self.say("@0 step[s] off the ferry at Gullwick with {1} chips.", YOU, self.bankroll)

    def worth(self) -> int:
        """The bankroll and the keepsakes still held."""
        return self.bankroll + sum(KEEPSAKES[each] for each in self.keepsakes)

    def pawned(self) -> list[str]:
        """What waits in the pawnshop."""
        return [k for k in KEEPSAKES if self.options.keepsakes and k not in self.keepsakes]

    def moves(self, seat: Seat) -> list[Move]:
        if self.phase != "lobby":
            return [DEAL, LEAVE] if self.phase == "between" else super().moves(seat)
        rooms = range(min(self.cleared + 1, len(ROOMS)), 0, -1)
        return [
            *(Move("sit", value=n) for n in rooms if ROOMS[n - 1].buy_in <= self.bankroll),
            *(Move("pawn", value=each) for each in self.keepsakes),
            *(Move("redeem", value=k) for k in self.pawned() if ransom(k) <= self.bankroll),
            RETIRE,
        ]

    def bot_moves(self, seat: Seat, moves: list[Move]) -> list[Move]:
        """A bot sees its career through."""
        return [move for move in moves if move != RETIRE]

    def on_pawn(self, seat: Seat, move: Move) -> None:
        self.keepsakes = tuple(each for each in self.keepsakes if each != move.value)
        self.bankroll += KEEPSAKES[move.value]
        self.say("@0 pawn[s] the {1} for {2}.", seat, move.value, KEEPSAKES[move.value])

    def on_redeem(self, seat: Seat, move: Move) -> None:
        self.keepsakes = tuple(k for k in KEEPSAKES if k in (*self.keepsakes, move.value))
        self.bankroll -= ransom(move.value)
        self.say("@0 buy[s] back the {1} for {2}.", seat, move.value, ransom(move.value))
        self.check_career()

    def on_sit(self, seat: Seat, move: Move) -> None:
        self.room, self.phase = move.value - 1, "between"
        room, seated = self.here, 1 + len(self.here.regulars)
        self.bankroll -= room.buy_in
        self.stacks = self.brought = tuple(room.buy_in * (s < seated) for s in range(self.seats))
        self.hand_number = self.caught = 0
        self.live = self.blinds = self.shown = self.awards = self.actions = ()
        self.habits = (NO_HABITS,) * self.seats
        self.button, self.drew = self.roll(seated), (None,) * self.seats
        self.say("@0 pay[s] {1} to sit down in the {2}.", seat, room.buy_in, room.name)
        self.talk = tuple(f"{each.name} is {each.manner}." for each in room.regulars)

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.phase = "hand"
        super().on_deal(seat, move)

    def hand_over(self) -> None:
        self.take_notes()
        self.phase, self.turn = "between", YOU
        if self.reason_to_stop():
            self.say("{0}", self.reason_to_stop())
            self.hold("leave")

    def reason_to_stop(self) -> Words:
        """Why the sitting cannot go on, if it cannot."""
        if self.caught > 1:
            return words("@0 [is|are] thrown out.", YOU)
        if not self.stacks[YOU]:
            return words("@0 [has|have] no chips left.", YOU)
        if self.stacks[YOU] == sum(self.stacks):
            return words("@0 [has|have] every chip on the table.", YOU)
        return "That was the last hand." if self.hand_number >= self.options.sitting_hands else ""

    def on_leave(self, seat: Seat, move: Move) -> None:
        room, stack = self.here, self.stacks[YOU]
        self.bankroll += stack
        self.phase, self.sittings, self.stacks = "lobby", self.sittings + 1, (0,) * self.seats
        self.gather(self.zones.values(), self.stock)
        self.awards = self.shown = self.live = ()
        self.say("@0 leave[s] the {1} with {2}.", YOU, room.name, stack)
        if stack >= 2 * room.buy_in and self.caught < 2 and self.room == self.cleared:
            self.cleared += 1
            if self.cleared < len(ROOMS):
                self.say("That clears it, and the {0} opens.", ROOMS[self.cleared].name)
        self.check_career()

    def check_career(self) -> None:
        """End the career if it is won, lost or played out."""
        if self.cleared == len(ROOMS):
            self.finish(YOU, words("@0 clear[s] the Lighthouse. All Gullwick knows the name.", YOU))
        elif self.worth() < ROOMS[0].buy_in:
            self.finish((), words("@0 cannot afford a seat, and take[s] the ferry home.", YOU))
        elif self.sittings >= MOST_SITTINGS:
            self.on_retire(YOU, RETIRE)

    def on_retire(self, seat: Seat, move: Move) -> None:
        self.finish((), words("@0 retire[s] with {1}.", YOU, self.worth()))

    def score(self, seat: Seat) -> int:
        return self.stacks[seat] + (self.worth() if seat == YOU else 0)
