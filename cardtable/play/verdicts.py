"""What can become of a move, and why one is refused."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from cardtable.rules import Game, Move, Seat, Words, seat_target, words


class Verdict(NamedTuple):
    """What became of a move. Only an accepted one changes anything."""

    kind: Literal["accepted", "too late", "refused"]
    reason: Words = ""

    def __bool__(self) -> bool:
        return self.kind == "accepted"


ACCEPTED = Verdict("accepted")
TOO_LATE = Verdict("too late", "Too late.")


def refusal(view: Game[Any], seat: Seat, move: Move) -> Words:
    """Why a move, perhaps half made, is not allowed. It comes from the view, so it cannot leak."""
    asked = view.asked()
    if view.over:
        return "The game is over."
    if seat not in asked:
        if move.verb in view.reflexes and (reason := view.why_not(seat, move)):
            return reason
        return words("It is @0's turn.", asked[0]) if len(asked) == 1 else "Wait a moment."
    if not view.legal(seat):
        return "Your answer is in; wait for the others."
    zone = view.zones.get(move.source)
    if zone is None and move.source:
        return "There is no such pile."
    if move.target not in ("", *view.zones, *map(seat_target, range(view.seats))):
        return "There is no such pile or player."
    held = [zone] if zone is not None else [z for z in view.zones.values() if z.owner == seat]
    for card in move.cards:
        if not any(card in each for each in held):
            if all(each.owner == seat for each in held):
                return words("You do not have {0}.", card)
            return words("{0} is not there to be played.", card)
    if reason := view.why_not(seat, move):
        return reason
    if move.cards:
        return words("{0} cannot {1}.", move.cards, "go there" if move.target else "be played now")
    return words("Not now. {0}", view.prompt(seat))
