"""A hint, and the list of the moves behind it."""

import pytest

from cardtable.play.bots import decide
from cardtable.rules import Move
from cardtable.testing.hands import Hands
from cardtable.ui.display.move_list import TITLE
from tests.tables import advance, deal


class Asking(Hands):
    """Hints are worked out on the spot."""

    def __init__(self, controller, seat=0):
        self.asked = []
        super().__init__(controller, seat)
        self.table.bots.think = self.think

    async def think(self, entry, sight, level, seed, _, *more):
        self.asked.append(more)
        return decide(entry, sight, level, seed, 0.02, *more)

    def run_worker(self, work, **_):
        with pytest.raises(StopIteration):
            work.send(None)

    def click(self, words):
        y, line = next((y, each) for y, each in enumerate(self.lines) if words in each)
        self.take_click(line.index(words), y)
        self.wait(1.0)

    @property
    def lines(self):
        return self.picture.text().splitlines()

    def shows(self, words):
        return words in " ".join(self.picture.text().split())


def cribbage():
    return Asking(deal("cribbage"))


def test_the_hint_names_the_key_that_lists_all_fifteen_discards():
    hands = cribbage()
    hands.type("h")
    hinted = hands.table_display.pending
    assert hands.shows("(h: all moves)")
    hands.type("h")
    assert hands.shows(TITLE) and hands.shows("Keep Hand Crib Play Points")
    assert len([spot for spot in hands.picture.spots if spot.name == "row"]) == 15
    assert hands.picture.width <= 80 and hands.picture.height <= 24
    hands.type("enter", "enter")
    assert hands.table.made == [hinted]
    assert "hint" in hands.controller.aids


def test_a_row_is_proposed_and_not_played_by_key_or_by_click():
    typed, clicked = cribbage(), cribbage()
    typed.type("h")
    hinted = typed.table_display.pending
    typed.type("h", "down", "down", "enter")
    clicked.type("h")
    clicked.click("h all moves")
    rect = clicked.picture.spots["row", 2]
    clicked.take_click(rect.x + 3, rect.y)
    assert typed.table_display.pending == clicked.table_display.pending != hinted
    assert not typed.table.made and not clicked.table.made


@pytest.mark.parametrize("key", ["escape", "q", "h"])
def test_leaving_the_list_keeps_the_hint_and_opening_it_again_costs_no_search(key):
    hands = cribbage()
    hands.type("h")
    hinted = hands.table_display.pending
    hands.type("h", "down", key)
    assert not hands.shows(TITLE) and hands.table_display.pending == hinted
    hands.type("h")
    assert hands.shows(TITLE) and len(hands.asked) == 2


def test_once_the_hint_is_put_back_its_key_gives_the_hint_again():
    hands = cribbage()
    hands.type("h", "escape", "h")
    assert hands.shows("Hint: ") and not hands.shows(TITLE)


def test_in_blackjack_the_key_is_not_the_one_that_hits():
    controller = deal("blackjack", "Ann", deck="8S 6D 8H 10C")
    controller.submit(0, Move("bet", value=10), controller.step)
    while controller.game.phase != "play" or controller.game.interlude:
        advance(controller, controller.game.step + 1)
    hands = Asking(controller)
    hands.type("!")
    assert hands.shows("(!: all moves)")
    hands.type("!")
    assert len([s for s in hands.picture.spots if s.name == "row"]) == len(controller.legal(0)) > 2
    hands.type("s")
    assert not hands.table.made


def test_the_list_leaves_the_dealers_card_and_the_hand_in_sight():
    table = deal("blackjack", "Ann", deck="10S 6H 9D 10C")
    table.submit(0, Move("bet", value=10))
    hands = Asking(table)
    hands.type("!")
    hands.type("!")
    assert all(map(hands.shows, (TITLE, "▏6♥", "▏10♠", "▏9♦")))
