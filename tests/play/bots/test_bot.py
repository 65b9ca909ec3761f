"""The general bot, in a game where the low score wins."""

from random import Random

import pytest

from cardtable.play.bots import Bot
from cardtable.play.bots.memory import Memory
from cardtable.play.bots.sight import Sight
from cardtable.rules import card
from cardtable.testing import check_game, choose, position
from cardtable.testing.positions import say
from tests.tables import DATA

HEARTS = DATA / "games" / "trial_hearts"


def last_to_play(totals, deals):
    """Seat 0 may take the queen of spades with the ace, or duck under it. Nothing else is left."""
    hands, trick = ["AS 2S", "3C", "4C", "5C"], ["", "KS", "QS", "3S"]
    state = {"hands": hands, "trick": trick, "leader": 1, "totals": totals}
    game = position(HEARTS, options={"deals": deals}, **state)
    game.gather(game.stock, game.taken)
    return game


@pytest.mark.parametrize("deals", [1, 4], ids=["at the end", "on the way"])
@pytest.mark.parametrize(
    "totals", [(0, 0, 0, 0), (90, 0, 0, 0), (0, 90, 90, 90)], ids=["level", "lost", "won"]
)
def test_it_ducks_the_queen_whether_or_not_the_lead_is_at_stake(totals, deals):
    game = last_to_play(totals, deals)
    assert {choose(game, 0, "easy", seed=seed).card for seed in range(8)} == {card("2S")}


def bot_in(game):
    view = game.view(0)
    return Bot(Sight(0, view, Memory.of_view(view), ()), Random(1), 0.05)


def test_the_lower_total_leads_and_a_narrow_win_beats_any_loss():
    game = last_to_play((20, 20, 20, 20), 4)
    bot, ahead, behind = bot_in(game), game.copy(), game.copy()
    ahead.totals, behind.totals = (20, 21, 21, 21), (20, 19, 22, 22)  # the same margin
    assert bot.worth(ahead) > bot.worth(behind)
    ahead.totals, behind.totals = (45, 46, 46, 46), (20, 19, 99, 99)
    ahead.finish(0)
    behind.finish(1)
    assert bot.worth(ahead) > bot.worth(behind)


def test_far_behind_its_reason_gives_the_margin():
    bot = bot_in(last_to_play((90, 0, 0, 0), 1))
    assert "points on the others, and wins 0% of them" in say(bot.explain(bot.hard()))


def test_the_trial_game_passes_the_conformance_suite():
    check_game(HEARTS)
