"""What the people at a shared table must agree on: undo, redo and a rematch."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from cardtable.errors import Problem
from cardtable.rules import Seat

if TYPE_CHECKING:
    from cardtable.host.room.shared_table import SharedTable
    from cardtable.host.room.visit import Visit

Motion = Literal["undo", "redo", "rematch"]
_WISHES = {
    "undo": "asks to take back their last move",
    "redo": "asks to make the undone move again",
    "rematch": "would like a rematch",
}


class Votes:
    """One motion at a time. It lapses when the game moves on."""

    def __init__(self, table: SharedTable) -> None:
        self.table = table
        self.motion: Motion | None = None
        self.ayes: list[Seat] = []
        """The proposer first."""

    @property
    def wish(self) -> str:
        """The motion as a sentence."""
        if self.motion is None:
            return ""
        return f"{self.table.booking.chairs[self.ayes[0]].name} {_WISHES[self.motion]}."

    def awaited(self) -> list[Seat]:
        """Who has yet to agree. Only a rematch goes ahead without the people who are away."""
        if self.motion is None:
            return []
        return [seat for seat in self._voters(self.motion) if seat not in self.ayes]

    def _voters(self, motion: Motion) -> list[Seat]:
        chairs = enumerate(self.table.booking.chairs)
        people = [seat for seat, chair in chairs if chair.person or chair.unclaimed]
        return self.table.present() if motion == "rematch" else people

    def propose(self, visit: Visit, motion: Motion) -> None:
        """Ask the others, or raise a Problem that says why not."""
        seat = self.table.seat_of(visit.person.id)
        if seat is None:
            raise Problem("Only the players can ask for that.")
        if reason := self._objection(seat, motion):
            raise Problem(reason)
        if motion == self.motion and (motion != "undo" or seat == self.ayes[0]):
            self.answer(seat, True)
            return
        others = self._voters(motion) != [seat]
        if others:
            visit.take_a_say()
        self.motion, self.ayes = motion, [seat]
        if others:
            self.table.announce(self.wish)
        self.count()

    def _objection(self, seat: Seat, motion: Motion) -> str:
        live = self.table.live
        if live is None:
            return "The cards are not dealt yet."
        controller = live.controller
        if motion == "rematch":
            return "" if controller.game.over else "This game is not over yet."
        if not controller.game.allows_undo:
            return "This game has no undo."
        if controller.game.over:
            return "The game is over."
        if not (controller.can_undo(seat) if motion == "undo" else controller.can_redo()):
            return f"There is nothing to {motion}."
        if self._voters(motion) != self.table.present():
            return "Everyone must agree to that, and someone is away."
        return ""

    def answer(self, seat: Seat, yes: bool) -> None:
        """Agree or refuse."""
        if seat not in self.awaited():
            return
        if yes:
            self.ayes.append(seat)
            self.count()
        else:
            self.lapse()
            self.table.announce(f"{self.table.booking.chairs[seat].name} says no.")
        self.table.tell()

    def count(self) -> None:
        """Carry the motion if nobody is left to ask."""
        motion, ayes = self.motion, self.ayes
        if motion and ayes[0] not in self.table.present():
            self.lapse()
        elif motion and not self.awaited():
            self.lapse()
            try:
                self.table.carry(motion, ayes[0])
            except Problem as problem:
                self.table.announce(str(problem))

    def lapse(self) -> None:
        """Drop the motion."""
        self.motion, self.ayes = None, []
