"""Speed: no turns. Shed your cards one rank up or down onto two centre piles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cardtable.kit.sheets import seat_sheet
from cardtable.rules import (
    JOKER,
    NOBODY,
    OWNER,
    PACK,
    Card,
    Game,
    Move,
    Phrase,
    Seat,
    Sheet,
    Words,
    Zone,
    field,
    leaders,
    per_seat,
    piles,
    plus,
    put,
    seat_pile,
    seat_piles,
    words,
)

from .options import HouseRules

VOTE, DRAW, CALL = Move("vote"), Move("draw"), Move("call")


def fits(card: Card, top: Card, rules: HouseRules) -> bool:
    """Whether a card may go on another."""
    gap = abs(card.rank - top.rank)
    wild = JOKER in (card, top)
    return wild or gap == 1 or (gap == 12 and rules.wrap) or (gap == 0 and rules.same_rank)


_WANTS_TO_FLIP, _IS_READY = "@0 want[s] to flip.", "@0 [is|are] ready."


class Speed(Game[HouseRules]):
    slots = seat_piles(5, OWNER)
    draws = seat_pile(NOBODY)
    centre = piles(["left", "right"])
    sides = piles(["left_side", "right_side"], NOBODY)
    openers = piles(2, NOBODY)

    round = field(0)
    wins = per_seat(0)
    voted = per_seat(False)
    changed: tuple[int, ...] = field((0, 0))
    """The step at which each centre pile last got a card."""
    idle_flips = field(0)
    outcome: Words = field("")

    def started(self, seat: Seat = 0) -> bool:
        return any(self.centre)

    def left_over(self, seat: Seat) -> int:
        return len(self.draws[seat]) + sum(map(len, self.slots[seat]))

    def pack(self) -> list[Card]:
        return [*PACK, JOKER, JOKER] if self.options.jokers else [*PACK]

    def setup(self) -> None:
        self.begin_round()

    def begin_round(self) -> None:
        self.round, self.voted, self.changed = self.round + 1, (False, False), (self.step,) * 2
        self.gather(self.zones.values(), self.stock)
        for pile in self.draws if self.options.jokers else ():
            self.move(JOKER, self.stock, pile)
        self.shuffle(self.stock)
        self.deal(self.stock, self.draws, 25 - self.options.side_cards)
        for pile, slots in zip(self.draws, self.slots, strict=True):
            if self.options.jokers:
                self.shuffle(pile)
            self.deal(pile, slots)
        self.deal(self.stock, self.openers)
        self.deal(self.stock, self.sides, None)
        self.say("The cards are dealt. The first two turn up when both are ready.")

    def realtime(self) -> bool:
        return True

    def waiting(self) -> Sequence[Seat]:
        return (0, 1)

    def moves(self, seat: Seat) -> Iterator[Move]:
        for slot in filter(None, self.slots[seat]):
            for pile in filter(None, self.centre):
                if fits(slot.top, pile.top, self.options):
                    yield Move("play", (slot.top,), slot.name, pile.name)
        if self.draws[seat] and not all(self.slots[seat]):
            yield DRAW
        if not self.left_over(seat):
            yield CALL
        yield VOTE

    def too_late(self, seat: Seat, move: Move, seen: int) -> bool:
        if move.verb == "vote":
            return seen < max(self.changed)
        return any(
            pile.name == move.target
            and seen < step
            and not (pile and move.cards and fits(move.card, pile.top, self.options))
            for pile, step in zip(self.centre, self.changed, strict=True)
        )

    def bot_moves(self, seat: Seat, moves: list[Move]) -> list[Move]:
        """A bot does not repeat its vote."""
        return [move for move in moves if move != VOTE or not self.voted[seat]]

    def on_play(self, seat: Seat, move: Move) -> None:
        slot, pile = self.zones[move.source], self.zones[move.target]
        self.say("@0 play[s] {1} on {2}.", seat, move.card, pile.top)
        self.deal(slot, pile)
        self.changed = put(self.changed, pile.number, self.step)
        self.voted, self.idle_flips = (False, False), 0
        if self.options.auto_draw:
            self.deal(self.draws[seat], slot)
        if not self.left_over(seat) and not self.options.call_speed:
            self.end_round((seat,), words("@0 [is|are] out of cards.", seat))

    def on_draw(self, seat: Seat, move: Move) -> None:
        self.say("@0 draw[s].", seat)
        self.deal(self.draws[seat], next(slot for slot in self.slots[seat] if not slot))

    def on_call(self, seat: Seat, move: Move) -> None:
        self.end_round((seat,), words("@0 call[s] Speed!", seat))

    def on_vote(self, seat: Seat, move: Move) -> None:
        if self.voted[seat]:
            return
        self.voted = put(self.voted, seat, True)
        if not all(self.voted):
            self.say(_WANTS_TO_FLIP if self.started() else _IS_READY, seat)
        elif self.started() and self.idle_flips >= self.options.stall_flips:
            ahead = leaders([self.left_over(0), self.left_over(1)], low=True)
            self.end_round(ahead, "The round has stalled, so fewer cards win.")
        else:
            self.flip()

    def flip(self) -> None:
        self.idle_flips = self.idle_flips + 1 if self.started() else 0
        if not all(self.sides):
            self.say("The centre is shuffled into new side piles.")
            self.gather((*self.centre, *self.sides), self.stock)
            self.shuffle(self.stock)
            self.deal(self.stock, self.sides, None)
        sources = self.openers if all(self.openers) else self.sides
        for source, pile in zip(sources, self.centre, strict=True):
            self.deal(source, pile)
        self.voted, self.changed = (False, False), (self.step,) * 2
        self.say("{0} and {1} turn up.", *(pile.top for pile in self.centre))

    def end_round(self, ahead: tuple[Seat, ...], how: Words) -> None:
        self.say("{0}", how)
        self.outcome, self.voted = how, (False, False)
        for slot in (*self.slots[0], *self.slots[1]):
            self.turn_up(slot)
        if len(ahead) == 1:
            self.wins = plus(self.wins, ahead[0])
        goal = self.options.rounds_to_win
        if max(self.wins) < goal and self.round <= 2 * goal:
            self.hold("deal", sheet=True)
        elif self.wins[0] == self.wins[1]:
            self.finish((), "The match is drawn.")
        else:
            self.finish(leaders(self.wins))

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.begin_round()

    # What the table says. None of it may tell whether a hidden hand can play.

    def joker_gist(self) -> str:
        return "wild"

    def prompt(self, seat: Seat) -> Words:
        undecided = [each for each in (0, 1) if not self.voted[each]]
        if not self.started() and len(undecided) == 1:
            return words("The cards turn up as soon as @0 press[es] flip too.", undecided)
        if not self.started():
            return "Look at your cards, then flip when you are ready."
        if out := [each for each in (seat, 1 - seat) if not self.left_over(each)]:
            return words("@0 must call Speed, with the flip key.", out[0])
        if len(undecided) == 1:
            return words("Play on if you can. New cards turn up if @0 press[es] flip.", undecided)
        return "Play a card one rank up or down from a centre card. Stuck? Ask to flip."

    def label(self, move: Move) -> Words:
        if move.verb == "play":
            return words("Play {0} {1}", move.card, move.target)
        return {"vote": "flip", "draw": "draw", "call": "Speed!"}[move.verb]

    def why_not(self, seat: Seat, move: Move) -> Words:
        pile = self.zones.get(move.target)
        if not self.started():
            return self.prompt(seat)
        if move.verb == "draw":
            return "Your hand is full." if self.draws[seat] else "Your draw pile is empty."
        if not move.cards:
            return "Choose a card in your hand."
        tops = [each.top for each in self.centre if each is pile or pile is None]
        if not tops or any(fits(move.card, top, self.options) for top in tops):
            return "Play it on one of the two centre piles."
        others = "{1} or {2}" if tops[1:] else "{1}"
        return words(f"{{0}} is not one rank from {others}.", move.card, *tops)

    def status(self) -> Words:
        goal = self.options.rounds_to_win
        return "First out of cards wins" if goal == 1 else f"Round {self.round} · first to {goal}"

    def standing(self, seat: Seat) -> Words:
        parts: list[Words] = [f"{self.left_over(seat)} to go"]
        if self.options.rounds_to_win > 1:
            parts.append(words("{0 win}", self.wins[seat]))
        if self.voted[seat]:
            parts.append("WANTS TO FLIP" if self.started() else "READY")
        return words("{0}", parts)

    def just_did(self, seat: Seat) -> Words | None:
        """The standing says that a seat is ready, or wants to flip."""
        return "" if self.voted[seat] else None

    def is_news(self, line: Words) -> bool:
        return not (isinstance(line, Phrase) and line.template in (_WANTS_TO_FLIP, _IS_READY))

    def drawn_by_hand(self, seat: Seat) -> Zone | None:
        return None if self.options.auto_draw else self.draws[seat]

    def sheet(self) -> Sheet:
        left = [self.left_over(seat) for seat in (0, 1)]
        title = f"Round {self.round}"
        return seat_sheet(title, {"Cards left": left, "Rounds won": self.wins}, [self.outcome])
