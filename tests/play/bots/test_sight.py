from random import Random

from cardtable.play.bots.memory import Memory
from cardtable.play.bots.sight import Sight
from cardtable.rules import Game, card, cards, hands
from cardtable.rules.events import as_seen

MANY = 1200


class Hoard(Game):
    hands = hands()

    def pack(self):
        return [card("AS")] * (MANY + 1) + cards("JS QS KS")

    def setup(self):
        self.shuffle(self.stock)


def test_a_deal_is_imagined_however_many_cards_must_be_tried_to_make_room_for_one():
    game = Hoard(None, 5, seed=1)
    game.events = []
    game.start([card("AS")] * MANY + cards("JS QS AS"))
    lacking = ("JS QS KS", "AS QS KS", "JS KS", "QS KS")
    for hand, count, lacked in zip(game.hands[1:], (MANY, 1, 1, 1), lacking, strict=True):
        game.deal(game.stock, hand, count)
        game.lacks(hand, cards(lacked))
    memory = Memory(game.zones)
    for event in game.events:
        memory.follow(as_seen(event, 1, game.zones))
    sight = Sight(0, game.view(0), memory, ())
    for seed in range(8):
        assert sight.imagine(Random(seed)).hands == game.hands
