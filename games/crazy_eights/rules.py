"""Crazy Eights: match the rank or the suit. Eights are wild."""

from __future__ import annotations

from cardtable.rules import ACE, PACK, QUEEN, SUIT_NAMES, Move, Seat, leaders, plus, put

from .options import HouseRules
from .state import DRAW, DRAW_ANYWAY, EIGHT, NAME_SUIT, PASS, PLAY, TWO, points
from .words import EightsWords

MOST_ROUNDS = 30


class CrazyEights(EightsWords):
    allows_undo = True
    tempo = 0.8

    @classmethod
    def unfit(cls, options: HouseRules, seats: int) -> str:
        crowded = options.hand_size == 8 and seats == 6
        return "six hands of 8 would leave almost no stock; deal 5 or 7" if crowded else ""

    def setup(self) -> None:
        self.dealer = self.roll(self.seats)
        self.on_deal(self.dealer, PASS)

    def on_deal(self, seat: Seat, move: Move) -> None:
        self.round, self.dealer = self.round + 1, self.left_of(self.dealer)
        self.direction, self.debt, self.drawn, self.passes = 1, 0, 0, 0
        self.reshuffles_left, self.drew_on = self.options.reshuffles, ("",) * self.seats
        size, stock = self.options.hand_size, self.stock
        if size == "auto":
            size = 7 if self.seats == 2 else 5
        self.reshuffle()
        self.deal(stock, [self.hands[each] for each in self.around(self.dealer + 1)], size)
        while stock.top.rank == EIGHT:
            self.say("{0} cannot start the pile, so it goes back in the stock.", stock.top)
            self.take(stock, -1, stock, at=len(stock) // 2, shown=True)
        self.deal(stock, self.discard)
        self.say(
            "@0 deal[s] {1} cards each and turn[s] up {2}.", self.dealer, size, self.discard.top
        )
        self.suit, self.turn = self.discard.top.suit, self.left_of(self.dealer)

    def moves(self, seat: Seat) -> list[Move]:
        hand = self.hands[seat]
        moves, wild = [], []
        for card in self.fitting(hand):
            if card.rank == EIGHT and len(hand) > 1:
                wild += NAME_SUIT[card]
            else:
                moves.append(PLAY[card])
        moves += wild
        if not moves:
            return [DRAW if self.debt or self.may_draw() else PASS]
        if self.debt or (self.options.free_draw and self.may_draw()):
            moves.append(DRAW_ANYWAY)
        return moves

    def on_play(self, seat: Seat, move: Move) -> None:
        card, hand, options = move.cards[0], self.hands[seat], self.options
        self.count_draws(seat)
        self.move(card, hand, self.discard)
        if card.suit == self.drew_on[seat] and not self.drawn:
            self.drew_on = put(self.drew_on, seat, "")
        self.suit, self.passes = move.value or card.suit, 0
        if move.value:
            self.say("@0 play[s] {1} and name[s] {2}.", seat, card, SUIT_NAMES[self.suit])
        else:
            self.say("@0 play[s] {1}.", seat, card)
        if not hand:
            self.say("@0 go[es] out!", seat)
            self.end_round()
            return
        if card.rank == TWO and options.twos_draw:
            self.debt += 2
        elif card.rank == ACE and options.aces_reverse and self.seats > 2:
            self.direction = -self.direction
            self.say("Play turns round.")
        elif card.rank == QUEEN and options.queens_skip:
            self.end_turn()
            self.say("@0 miss[es] a turn.", self.turn)
        self.end_turn()

    def on_draw(self, seat: Seat, move: Move) -> None:
        if self.debt:
            self.pay_debt(seat)
            return
        hand = self.hands[seat]
        if not self.options.free_draw:
            self.lacks(hand, self.fitting(PACK))
        if not self.drawn:
            self.drew_on = put(self.drew_on, seat, self.suit)
        self.draw(seat)
        self.drawn += 1
        self.tell(seat, "@0 draw[s] {1}.", seat, hand[-1])
        if self.drawn == 1:
            self.say("@0 draw[s].", seat, but=seat)

    def count_draws(self, seat: Seat) -> None:
        """One line in the others' logs, where a line for each card would crowd out the rest."""
        if self.drawn > 1:
            self.say("@0 draw[s] {1} more.", seat, self.drawn - 1, but=seat)

    def pay_debt(self, seat: Seat) -> None:
        paid = 0
        while paid < self.debt and self.can_draw():
            self.draw(seat)
            paid += 1
        self.say("@0 draw[s] {1 card} and miss[es] a turn.", seat, paid)
        self.debt, self.passes, self.drew_on = 0, 0, put(self.drew_on, seat, "")
        self.end_turn()

    def draw(self, seat: Seat) -> None:
        if not self.stock:
            self.say("The discards are shuffled into a new stock.")
            self.take(self.discard, range(len(self.discard) - 1), self.stock)
            self.shuffle(self.stock)
            self.reshuffles_left -= 1
        self.deal(self.stock, self.hands[seat])

    def on_pass(self, seat: Seat, move: Move) -> None:
        self.count_draws(seat)
        self.say("@0 cannot play, and pass[es].", seat)
        self.lacks(self.hands[seat], self.fitting(PACK))
        self.passes = 0 if self.drawn else self.passes + 1
        if self.passes == self.seats:
            self.say("Nobody can play: the round is blocked.")
            self.end_round()
        else:
            self.end_turn()

    def end_turn(self) -> None:
        self.turn, self.drawn = (self.turn + self.direction) % self.seats, 0

    def end_round(self) -> None:
        for hand in self.hands:
            self.turn_up(hand)
        winners, held = self.lowest(), [points(hand) for hand in self.hands]
        gain = sum(held) - min(held) * self.seats if len(winners) == 1 else 0
        self.gains = put((0,) * self.seats, winners[0], gain)
        self.totals, self.debt = plus(self.totals, winners[0], gain), 0
        self.pause("tally", 1.5)

    def on_tally(self, seat: Seat, move: Move) -> None:
        if not self.options.target:
            self.finish(self.lowest())
        elif max(self.totals) >= self.options.target or self.round == MOST_ROUNDS:
            self.finish(leaders(self.totals))
        else:
            self.hold("deal", sheet=True)
