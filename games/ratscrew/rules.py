"""Egyptian Ratscrew: win the pile by a challenge, or by slapping a pattern."""

from __future__ import annotations

from cardtable.kit.slaps import FLIP, SlapGame
from cardtable.rules import (
    ACE,
    JACK,
    JOKER,
    KING,
    PACK,
    QUEEN,
    Card,
    Move,
    Seat,
    Words,
    Zone,
    field,
    words,
)

from .options import HouseRules
from .patterns import enabled, pattern

COLLECT = Move("collect")
CHANCES = {JACK: 1, QUEEN: 2, KING: 3, ACE: 4}


class Ratscrew(SlapGame[HouseRules]):
    challenger: Seat | None = field(None)
    chances = field(0)
    owed = field(False)
    """Whether the seat on turn is to collect the pile."""
    won_at = field(0)

    def pack(self) -> list[Card]:
        return [*PACK, JOKER, JOKER] if self.options.slap_joker else [*PACK]

    def called(self) -> str:
        return "slap" if pattern(self.centre, self.options) else ""

    def turn_move(self) -> Move:
        return COLLECT if self.owed else FLIP

    def too_late(self, seat: Seat, move: Move, seen: int) -> bool:
        overtaken = move in (FLIP, COLLECT) and seen < self.won_at
        return overtaken or super().too_late(seat, move, seen)

    def flipped(self, seat: Seat) -> None:
        if chances := CHANCES.get(self.centre.top.rank):
            self.challenger = seat
            self.chances = 1 if self.options.chances == "one" else chances
            self.pass_turn(seat + 1)
        elif self.challenger is None:
            self.pass_turn(seat + 1)
        else:
            self.chances -= 1
            self.pass_turn(seat)

    def pass_turn(self, first: Seat) -> None:
        """A challenger never defends, and the pile is owed once nobody can flip."""
        able = [s for s in self.around(first) if self.stacks[s] and s != self.challenger]
        self.owed = not able or (self.challenger is not None and not self.chances)
        claimant = self.flipper if self.challenger is None else self.challenger
        self.turn = self.first_in(claimant) if self.owed else able[0]

    def on_collect(self, seat: Seat, move: Move) -> None:
        self.win_pile(seat, "as the last to flip" if self.challenger is None else "by a challenge")
        self.look_for_winner()

    def hit(self, seat: Seat) -> None:
        self.win_pile(seat, words("for slapping {0}", self.cause()))

    def win_pile(self, seat: Seat, how: Words) -> None:
        self.take_pile(seat, how)
        self.challenger, self.chances, self.owed, self.won_at = None, 0, False, self.step
        if not self.options.slap_in:
            self.put_out(range(self.seats))

    def miss(self, seat: Seat) -> None:
        if not self.options.burn_cards:
            self.say("@0 slap[s], but there is no pattern.", seat)
        elif paid := self.pay(seat, self.options.burn_cards, self.burned, under=False):
            self.say("@0 slap[s] with no pattern, and burn[s] {1 card}.", seat, paid)
        else:
            self.say("@0 slap[s] with no pattern, and [has|have] no card to burn.", seat)
            self.put_out([seat])
        self.pass_turn(self.turn)

    # What the table says

    def cause(self) -> Words:
        found = pattern(self.centre, self.options)
        return words("a {0}: {1}", found.name, tuple(found.cards)) if found else ""

    def joker_gist(self) -> str:
        return "slap it"

    def prompt(self, seat: Seat) -> Words:
        if self.owed:
            return words("@0 [is|are] owed the pile: the flip key collects it.", self.turn)
        if self.challenger is None:
            return words("@0 flip[s] next. Anyone may slap a pattern.", self.turn)
        challenge = "@0 challenge[s]: @1 [has|have] {2 chance} to flip a J, Q, K or A."
        return words(challenge, self.challenger, self.turn, self.chances)

    def label(self, move: Move) -> Words:
        return "take" if move == COLLECT else move.verb

    def standing(self, seat: Seat) -> Words:
        if self.owed and seat == self.turn:
            return "collects"
        if self.challenger is not None and seat == self.turn:
            return words("{0 chance}", self.chances)
        return super().standing(seat)

    def empty_handed(self) -> str:
        return "may slap in" if self.options.slap_in else super().empty_handed()

    def pile_note(self, zone: Zone) -> Words:
        parts = [super().pile_note(zone)]
        parts += [f"{len(self.burned)} burned"] if self.burned else []
        parts += [words("first {0}", zone[0])] if zone and self.options.slap_top_bottom else []
        return words("{0}", parts)

    def watch_for(self, seat: Seat) -> Words:
        return "Slap: " + (", ".join(enabled(self.options)) or "nothing")
