"""Blackjack head to head: two players, hidden cards and no house."""

from __future__ import annotations

from cardtable.rules import Move, Seat, leaders, plus, words

from .table import Table
from .totals import total


class Duel(Table):
    def deal_hand(self) -> None:
        self.round, self.phase, self.gains = self.round + 1, "play", ((), ())
        self.turn, self.dealer = self.dealer, 1 - self.dealer
        self.reshuffle()
        for up in (True, False):
            self.deal(self.stock, [self.hands[seat][0] for seat in self.around(self.turn)], up=up)
        self.say("@0 deal[s].", self.dealer)

    def hit_unseen(self, seat: Seat) -> None:
        hand = self.in_play()
        self.deal(self.stock, hand)
        self.tell(seat, "@0 hit[s] and get[s] {1}.", seat, hand.top)
        self.say("@0 hit[s].", seat, but=seat)
        if total(hand).points > 21:
            self.turn_up(hand)
            self.say("@0 [is|are] bust with {1}.", seat, total(hand).points)
            self.award((1 - seat,))

    def stand_unseen(self, seat: Seat) -> None:
        self.say("@0 stand[s].", seat)
        if seat != self.dealer:
            self.turn = self.dealer
            return
        points = [total(hands[0]).points for hands in self.hands]
        for player in self.around(seat + 1):
            self.turn_up(self.hands[player][0])
            self.say("@0 [has|have] {1}.", player, points[player])
        self.award(leaders(points))

    def award(self, best: tuple[Seat, ...]) -> None:
        self.phase, self.gains = "done", ((0,), (0,))
        self.hold("next_deal")
        if len(best) > 1:
            self.say("The hand is tied.")
            return
        winner, stake = best[0], min(self.options.stake, *self.chips)
        self.say("@0 win[s] {1}.", winner, words("{0 chip}", stake) if stake else "the hand")
        self.wins = plus(self.wins, winner)
        self.chips = plus(plus(self.chips, winner, stake), 1 - winner, -stake)
        self.gains = tuple(((stake or 1) * (1 if seat == winner else -1),) for seat in (0, 1))

    def on_next_deal(self, seat: Seat, move: Move) -> None:
        rules = self.options
        decided = 0 in self.chips if rules.stake else rules.wins_needed in self.wins
        ahead = leaders([self.score(0), self.score(1)])
        if not decided and self.round < rules.rounds:
            self.deal_hand()
        elif len(ahead) == 1:
            self.finish(ahead)
        else:
            self.finish((), "The game ends level.")
