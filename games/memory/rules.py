"""Memory: turn two cards, and keep them if they are a pair."""

from __future__ import annotations

from cardtable.kit.matching import grid_width, kind_of
from cardtable.kit.sheets import seat_sheet
from cardtable.rules import (
    NOBODY,
    PACK,
    Card,
    Game,
    Move,
    Seat,
    Sheet,
    Timer,
    Words,
    Zone,
    field,
    leaders,
    per_seat,
    piles,
    plus,
    seat_pile,
    words,
)

from .options import HouseRules

STALEMATE = 200


class Memory(Game[HouseRules]):
    cells = piles(lambda game: game.options.cards, NOBODY)
    taken = seat_pile()

    turned: tuple[int, ...] = field(())
    attempts = per_seat(0)
    misses = field(0)

    def pair_turned(self) -> list[Card]:
        """The two cards that are face up, if they are a pair."""
        faces = [self.cells[number].top for number in self.turned]
        kinds = [kind_of(card, self.options.pairing) for card in faces]
        return faces if len(faces) == 2 and kinds[0] == kinds[1] else []

    def pairs(self, seat: Seat) -> int:
        return len(self.taken[seat]) // 2

    def ahead(self) -> tuple[Seat, ...]:
        return leaders([self.pairs(seat) for seat in range(self.seats)])

    @property
    def low_score_wins(self) -> bool:
        return self.seats == 1

    def pack(self) -> list[Card]:
        return [card for card in PACK if card.rank <= self.options.cards // 4]

    def setup(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.cells)
        self.turn = self.roll(self.seats)
        self.say("@0 go[es] first.", self.turn)

    def moves(self, seat: Seat) -> list[Move]:
        hidden = [cell for cell in self.cells if cell and cell.number not in self.turned]
        return [Move("turn", source=cell.name) for cell in hidden]

    def on_turn(self, seat: Seat, move: Move) -> None:
        cell = self.zones[move.source]
        self.turn_up(cell)
        self.turned += (cell.number,)
        if len(self.turned) == 1:
            self.say("@0 turn[s] {1}.", seat, self.row_and_column(cell))
            return
        self.attempts = plus(self.attempts, seat)
        if pair := self.pair_turned():
            self.say("@0 turn[s] {1}. A pair: {2}!", seat, self.row_and_column(cell), pair)
            self.pause("keep", 1.4)
            return
        self.say("@0 turn[s] {1}. No match.", seat, self.row_and_column(cell))
        if self.options.reveal_seconds:
            self.interlude = Timer(Move("cover"), self.options.reveal_seconds)
        else:
            self.hold("cover")

    def on_keep(self, seat: Seat, move: Move) -> None:
        self.gather([self.cells[number] for number in self.turned], self.taken[self.turn])
        self.turned, self.misses = (), 0
        if not any(self.cells):
            solo = words("@0 clear[s] the table in {1} attempts.", 0, self.attempts[0])
            self.finish(self.ahead(), solo if self.seats == 1 else "")
        elif not self.options.match_again:
            self.next_turn()

    def on_cover(self, seat: Seat, move: Move) -> None:
        for number in self.turned:
            self.turn_down(self.cells[number])
        self.turned, self.misses = (), self.misses + 1
        self.next_turn()
        if self.misses >= STALEMATE:
            self.say("That is {0} misses in a row, so the game stops.", STALEMATE)
            self.finish(self.ahead() if self.seats > 1 else ())

    # What the table says

    def place_of(self, cell: Zone) -> str:
        row, column = divmod(cell.number, grid_width(len(self.cells)))
        return f"{'ABCD'[row]}{column + 1}"

    def row_and_column(self, cell: Zone) -> str:
        """A place in full, since "C10" in a sentence reads as a card."""
        place = self.place_of(cell)
        return f"row {place[0]}, column {place[1:]}"

    def prompt(self, seat: Seat) -> Words:
        if not self.turned:
            return "Pick a card to turn over."
        return words("Now find a match for {0}.", self.cells[self.turned[0]].top)

    def label(self, move: Move) -> Words:
        return self.place_of(self.zones[move.source]) if move.source else "Turn"

    def why_not(self, seat: Seat, move: Move) -> Words:
        cell = self.zones.get(move.source)
        if cell is None or cell.place.family != "cells" or move.verb not in ("", "turn"):
            return self.prompt(seat)
        state = "is already face up" if cell else "has been taken"
        return f"{self.place_of(cell)} {state}. Pick a face-down card."

    def status(self) -> Words:
        return words("{0 pair} left", sum(map(len, self.cells)) // 2)

    def standing(self, seat: Seat) -> Words:
        if self.seats == 1:
            return words("{0 pair} in {1 attempt}", self.pairs(seat), self.attempts[seat])
        return words("{0 pair}", self.pairs(seat))

    def just_did(self, seat: Seat) -> Words:
        """How a seat's latest attempt went. With `match_again`, only a miss ends a turn."""
        if seat == self.turn and len(self.turned) == 2:
            return "found a pair" if self.pair_turned() else "no match"
        missed = seat != self.turn and self.attempts[seat] and self.options.match_again
        return "no match" if missed else ""

    def lit(self) -> list[Card]:
        return self.pair_turned()

    def score(self, seat: Seat) -> int:
        return self.attempts[seat] if self.seats == 1 else self.pairs(seat)

    def sheet(self) -> Sheet:
        pairs = [self.pairs(seat) for seat in range(self.seats)]
        return seat_sheet("Pairs", {"Pairs": pairs, "Attempts": self.attempts})
