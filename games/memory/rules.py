"""Memory: turn two cards, and keep them if they are a pair."""

from __future__ import annotations

from cardtable.rules import PACK, Card, Move, Seat, Timer, plus, words

from .words import MemoryWords

STALEMATE = 200


class Memory(MemoryWords):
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
            self.say("@0 turn[s] {1}.", seat, self.place_of(cell))
            return
        self.attempts = plus(self.attempts, seat)
        if pair := self.lit():
            self.say("@0 turn[s] {1}. A pair: {2}!", seat, self.place_of(cell), pair)
            self.pause("keep", 1.4)
            return
        self.say("@0 turn[s] {1}. No match.", seat, self.place_of(cell))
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
