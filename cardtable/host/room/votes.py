"""What the people at a shared table must agree on: undo, redo, a rematch, and when to adjourn."""

from __future__ import annotations

from typing import Literal, Protocol

from cardtable.errors import Problem
from cardtable.host.storage.booking import Booking
from cardtable.play.controller import Controller
from cardtable.rules import Seat

Motion = Literal["undo", "redo", "take back", "rematch", "adjourn", "resume"]
_FOR_ONE_SEAT = ("undo", "take back")
_FOR_THE_ABSENT_TOO = (*_FOR_ONE_SEAT, "redo")
_WISHES = {
    "undo": "asks to take back their last move",
    "redo": "asks to make the undone move again",
    "take back": "asks to take back a move, on the trainer's advice",
    "rematch": "would like a rematch",
    "adjourn": "asks to adjourn the game until another time",
    "resume": "asks to play on",
}


class Proposer(Protocol):
    """Someone who asks for a vote, which the table is told of."""

    @property
    def seat(self) -> Seat | None: ...
    def count_announcement(self) -> None: ...


class VotingTable(Protocol):
    """What a vote needs of its table."""

    @property
    def controller(self) -> Controller | None: ...
    def present(self) -> list[Seat]: ...
    def carry(self, motion: Motion, seat: Seat) -> None: ...
    def announce(self, text: str) -> None: ...
    def notify(self) -> None: ...


class Votes:
    """One motion at a time. Any but one to adjourn lapses when the game moves on."""

    def __init__(self, table: VotingTable, booking: Booking) -> None:
        self._table = table
        self._booking = booking
        self.motion: Motion | None = None
        self.ayes: list[Seat] = []
        """The proposer first."""

    @property
    def wish(self) -> str:
        """The motion as a sentence."""
        if self.motion is None:
            return ""
        return f"{self._booking.chairs[self.ayes[0]].name} {_WISHES[self.motion]}."

    def awaited(self) -> list[Seat]:
        """Who has yet to agree. Undo and redo wait for the people who are away, too."""
        if self.motion is None:
            return []
        return [seat for seat in self._voters(self.motion) if seat not in self.ayes]

    def _voters(self, motion: Motion) -> list[Seat]:
        controller, present = self._table.controller, self._table.present()
        if motion == "rematch" or controller is None:
            return present
        return [s for s in controller.people if s in present or motion in _FOR_THE_ABSENT_TOO]

    def propose(self, proposer: Proposer, motion: Motion) -> None:
        """Ask the others, or raise a Problem that says why not."""
        seat = proposer.seat
        if seat is None:
            raise Problem("Only the players can ask for that.")
        if reason := self._objection(seat, motion):
            raise Problem(reason)
        if motion == self.motion and (motion not in _FOR_ONE_SEAT or seat == self.ayes[0]):
            self.answer(seat, True)
            return
        others = self._voters(motion) != [seat]
        if others:
            proposer.count_announcement()
        self.motion, self.ayes = motion, [seat]
        if others:
            self._table.announce(self.wish)
        self.count()

    def _objection(self, seat: Seat, motion: Motion) -> str:
        controller = self._table.controller
        if controller is None:
            return "The cards are not dealt yet."
        if motion == "rematch":
            return "" if controller.over else "This game is not over yet."
        if seat not in controller.people:
            return "You have resigned from this game."
        if motion == "resume":
            return "" if self._booking.adjourned else "The game is not adjourned."
        if self._booking.adjourned:
            return "The game is adjourned."
        if motion == "adjourn":
            return "The game is over." if controller.over else ""
        if motion != "take back" and (reason := _why_no_undo(controller, seat, motion)):
            return reason
        if not set(self._voters(motion)) <= set(self._table.present()):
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
            self._table.announce(f"{self._booking.chairs[seat].name} says no.")
        self._table.notify()

    def count(self) -> None:
        """Carry the motion if nobody is left to ask."""
        motion, ayes = self.motion, self.ayes
        if motion and (ayes[0] not in self._table.present() or self._objection(ayes[0], motion)):
            self.lapse()
        elif motion and not self.awaited():
            self.lapse()
            try:
                self._table.carry(motion, ayes[0])
            except Problem as problem:
                self._table.announce(str(problem))

    def note_move(self) -> None:
        """The game has moved on."""
        if self.motion == "adjourn":
            self.count()
        else:
            self.lapse()

    def lapse(self) -> None:
        """Drop the motion."""
        self.motion, self.ayes = None, []


def _why_no_undo(controller: Controller, seat: Seat, motion: Motion) -> str:
    if not controller.public.allows_undo:
        return "This game has no undo."
    if controller.over:
        return "The game is over."
    if not (controller.can_undo(seat) if motion == "undo" else controller.can_redo()):
        return f"There is nothing to {motion}."
    return ""
