"""A game with no bot of its own, for trying the general one."""

from cardtable.kit import tricks
from cardtable.kit.options import Options, option
from cardtable.kit.rounds import deal_round
from cardtable.kit.sheets import seat_sheet
from cardtable.rules import (
    HEARTS,
    NOBODY,
    Game,
    Move,
    card,
    field,
    hands,
    leaders,
    per_seat,
    pile,
    plus,
    seat_pile,
)

BLACK_LADY = card("QS")


class HouseRules(Options):
    deals: int = option(4, "How many hands are played.", 1, 20)


def cost(played):
    return 13 if played is BLACK_LADY else int(played.suit == HEARTS)


class TrialHearts(Game[HouseRules]):
    low_score_wins = True

    hands = hands()
    trick = seat_pile()
    taken = pile(NOBODY)
    leader = field(0)
    dealt = field(0)
    totals = per_seat(0)

    def setup(self):
        self.new_hand()

    def new_hand(self):
        deal_round(self, self.hands, self.dealt % self.seats, None)
        self.dealt += 1
        self.turn = self.leader = self.dealt % self.seats

    def moves(self, seat):
        led = tricks.card_led(self.trick, self.leader)
        return [Move("play", (each,)) for each in tricks.following(self.hands[seat], led)]

    def on_play(self, seat, move):
        tricks.play_to_trick(self, move.card, self.hands[seat], self.trick, self.leader)
        self.next_turn()
        if self.turn == self.leader:
            self.pause("gather")

    def on_gather(self, seat, move):
        points = sum(map(cost, tricks.trick_cards(self.trick, self.leader)))
        self.turn = self.leader = tricks.trick_taker(self.trick, self.leader)
        self.totals = plus(self.totals, self.leader, points)
        tricks.gather_trick(self, self.trick, self.taken)
        if not self.hands[0] and self.dealt < self.options.deals:
            self.hold("deal", sheet=True)
        elif not self.hands[0]:
            self.finish(leaders(self.totals, low=True))

    def on_deal(self, seat, move):
        self.new_hand()

    def score(self, seat):
        return self.totals[seat]

    def sheet(self):
        return seat_sheet("Points", {"Total": self.totals})
