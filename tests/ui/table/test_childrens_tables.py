import pytest

from cardtable.catalog import Catalog
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.simulation import level_chooser, play_out
from cardtable.rules import Move, card, cards
from cardtable.testing.positions import NAMES
from cardtable.ui.display.viewer import Viewer
from cardtable.ui.draw.cards import LINE
from cardtable.ui.draw.picture import Spot
from cardtable.ui.plain.describe import describe_table

FISH = "7C 2C 2D 8C 3C 3D 9C 4C 4D 10C 5C 5D JC 6C 6D QC AC AD KC 2H 2S 9H 9S"


class Table:
    """The screen of whoever is to move at the deal."""

    def __init__(self, game, seats, deck="", preset=None):
        entry, players = Catalog().find(game), seat_players(NAMES[:seats])
        setup = new_setup(entry, players, preset=preset, seed=1, deck=deck)
        self.controller = Controller.deal(entry, setup)
        self.game = self.controller.game
        self.seat = self.game.to_act()[0]
        self.viewer = Viewer(self.controller, [self.seat])
        self.viewer.update()

    def screen(self):
        return self.viewer.draw(80, 24)

    def press(self, *keys):
        for key in keys:
            self.screen()
            if made := self.viewer.display.press(key):
                assert self.controller.submit(*made)
                self.viewer.update()

    def floating(self):
        return {
            rect
            for spot, rect in self.screen().spots.items()
            if spot.name == "pond" and spot.at >= 0
        }


def test_a_rank_and_a_digit_make_an_ask_and_enter_fishes_the_top_card():
    table = Table("go-fish", 3, FISH)
    table.press("7", "2", "enter")
    assert table.game.asks == ((table.seat, (table.seat + 2) % 3, 7, 0),)
    assert table.game.hands[table.seat].top is card("9H")


def test_the_card_picked_from_the_pond_is_the_only_one_that_goes():
    table = Table("go-fish", 3, FISH)
    table.press("7", "1", "right", "right", "down")
    before, picked = table.floating(), table.screen().spots[table.viewer.display.controls.cursor]
    table.press("enter")
    assert len(before) == 31
    assert table.floating() == before - {picked}


def test_enter_stops_drawing_and_plays_as_soon_as_a_card_fits():
    table = Table("crazy-eights", 2, "AC AD 2C 2D 3C 3D 4C 4D 6C 6D 7C 7D 9C 9D 5H KS QH")
    table.press("enter", "enter", "enter")
    assert table.game.discard == cards("5H QH")


def test_arrows_walk_the_memory_grid_by_row_and_column():
    table = Table("memory", 2)
    table.press("down", "right", "right", "enter")
    assert table.game.place_of(table.game.cells[table.game.turned[0]]) == "B3"


def test_the_hand_on_offer_shows_numbers_and_no_faces():
    table = Table("old-maid", 2)
    offer, screen = table.game.hands[table.game.giver], table.screen()
    rows = screen.text().splitlines()
    for at in range(len(offer)):
        x, y, width, _ = screen.spots[Spot(offer.name, at)]
        assert rows[y + 1][x : x + width].replace(" ", "") == f"│{at + 1}│"


def test_war_in_words_mentions_the_turned_cards_only_while_they_are_out():
    table = Table("war", 2)
    assert "laid" not in " ".join(describe_table(table.viewer.display.scene))
    table.press("enter")
    turned = table.game.laid[table.seat].top
    assert f"Your laid: 1 card, showing {turned}" in describe_table(table.viewer.display.scene)


@pytest.mark.parametrize(
    ("game", "seats"), [("memory", 6), ("trash", 4), ("war", 4), ("go-fish", 6)]
)
def test_a_full_table_keeps_real_card_faces_at_80_by_24(game, seats):
    table = Table(game, seats)
    play_out(table.controller, [level_chooser("easy")] * seats, 25)
    table.viewer.update()
    table.screen()
    assert table.viewer.display.shape.size != LINE
    assert not table.viewer.display.cut_off


def test_a_miss_leaves_its_two_places_marked_until_the_next_pick():
    table = Table("memory", 2)
    game = table.game
    first = game.cells[0]
    second = next(cell for cell in game.cells if cell.top.rank != first.top.rank)

    def written():
        screen = table.screen()
        rows, found = screen.text().splitlines(), set()
        for cell in game.cells:
            x, y, width, height = screen.spots[Spot(cell.name)]
            if any("seen" in row[x : x + width] for row in rows[y : y + height]):
                found.add(cell.name)
        return found

    def turn(cell):
        assert table.controller.submit(game.turn, Move("turn", source=cell.name))
        table.viewer.update()

    turn(first)
    turn(second)
    assert written() == set()
    play_out(table.controller, [level_chooser("random", 0.1)] * 2, game.step + 1)
    table.viewer.update()
    assert written() == {first.name, second.name}
    turn(first)
    assert written() == set()
