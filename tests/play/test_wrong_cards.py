"""In a race a wrong card costs a moment, and a card that only lost the race costs nothing."""

import pytest

from cardtable.play.live import LiveTable
from cardtable.play.narration import Narrator
from cardtable.play.verdicts import TOO_LATE
from cardtable.rules import Move, card
from cardtable.testing import position
from tests.tables import deal

ANN, BEN = 0, 1


class Race(LiveTable):
    """Speed on a 7 and a jack. Ann's 6 and 8 fit, her 2 does not, and Ben's 6 and 10 fit."""

    now = 100.0

    def __init__(self):
        controller = deal("speed", "Ann,Ben")
        hands = [["6H", "8H", "2H"], ["6S", "10S", "3S"]]
        controller.game = position("speed", left="7C", right="JC", slots=hands)
        super().__init__(controller)
        self.start()

    def play(self, seat, code, pile="", seen=None):
        game, verdicts = self.controller.game, []
        slot = next(slot for slot in game.slots[seat] if card(code) in slot)
        move = Move("play", (card(code),), slot.name, pile)
        self.submit(seat, move, game.step if seen is None else seen, verdicts.append)
        return verdicts[0]


async def test_a_wrong_card_bars_its_player_for_a_second_and_says_so():
    race = Race()
    said = Narrator(["Ann", "Ben"])(race.play(ANN, "2H").reason)
    assert said == "2♥ is not one rank from 7♣ or J♣. That costs Ann a second."
    race.now += 0.9
    assert race.wait_left(ANN) == pytest.approx(0.1)
    assert not race.play(ANN, "6H", "left")
    race.now += 0.2
    assert race.play(ANN, "6H", "left")


async def test_the_other_player_plays_on_and_the_one_who_waits_may_still_ask_to_flip():
    race = Race()
    race.play(ANN, "2H")
    assert race.play(BEN, "10S", "right")
    race.submit(ANN, Move("vote"), race.controller.step)
    assert race.controller.game.voted == (True, False)


async def test_each_wrong_card_starts_the_second_again():
    race = Race()
    race.play(ANN, "2H")
    race.now += 0.75
    race.play(ANN, "2H")
    assert race.wait_left(ANN) == 1


async def test_a_card_that_fitted_until_a_moment_ago_is_only_too_late():
    race = Race()
    race.play(BEN, "6S", "left")
    race.now += 0.5
    assert race.play(ANN, "8H") == TOO_LATE and not race.wait_left(ANN)
    race.now += 2
    assert race.play(ANN, "8H").kind == "refused" and race.wait_left(ANN)


async def test_so_is_one_that_fitted_at_the_last_step_that_its_player_saw():
    race = Race()
    seen = race.controller.step
    race.play(BEN, "6S", "left")
    race.now += 5
    assert race.play(ANN, "8H", seen=seen) == TOO_LATE and not race.wait_left(ANN)


async def test_a_card_that_fits_the_other_pile_is_not_a_wrong_card():
    race = Race()
    assert not race.play(ANN, "6H", "right")
    assert race.play(ANN, "6H", "left")


async def test_a_wrong_card_costs_nothing_in_a_game_of_turns():
    live, verdicts = LiveTable(deal(seats="Ann,Ben")), []
    live.start()
    seat = live.controller.game.turn
    live.submit(seat, Move("play", (card("2H"),), "stock"), 0, verdicts.append)
    assert verdicts[0].kind == "refused" and not live.wait_left(seat)


async def test_nor_before_the_centre_cards_are_up():
    live = LiveTable(deal("speed", "Ann,Ben"))
    live.start()
    slot = live.controller.game.slots[ANN][0]
    live.submit(ANN, Move("play", (slot.top,), slot.name), 0)
    assert not live.wait_left(ANN)
