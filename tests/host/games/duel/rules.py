"""Take turns to play any card. The rest of each hand is never shown."""

from cardtable.kit.options import Options, option
from cardtable.rules import Game, Move, hands, pile


class HouseRules(Options):
    plays: int = option(4, "Cards played in all.", 1, 8)
    sheet: bool = option(False, "Stop for a score sheet after the first card.")
    jinx: bool = option(False, "The first card breaks the rules' own code.")
    race: bool = option(False, "The quickest to play a card wins.")


class Duel(Game[HouseRules]):
    allows_undo = True
    reflexes = frozenset({"snatch"})

    hands = hands()
    discard = pile()

    def setup(self):
        self.shuffle(self.stock)
        self.deal(self.stock, self.hands, 5)

    def realtime(self):
        return self.options.race

    def waiting(self):
        return range(self.seats) if self.options.race else (self.turn,)

    def moves(self, seat):
        if self.options.race:
            return [Move("snatch")]
        return [Move("play", (card,), self.hands[seat].name) for card in self.hands[seat]]

    def on_play(self, seat, move):
        if self.options.jinx:
            raise RuntimeError(f"jinxed by {self.stock[-1]}")
        self.move(move.cards, self.hands[seat], self.discard)
        self.say("@0 play[s] {1}.", seat, move.cards[0])
        self.next_turn()
        if len(self.discard) == self.options.plays:
            self.finish(seat)
        elif self.options.sheet and len(self.discard) == 1:
            self.hold("resume", sheet=True)

    def on_resume(self, seat, move):
        pass

    def on_snatch(self, seat, move):
        self.finish(seat)

    def status(self):
        return f"{len(self.discard)} played"
