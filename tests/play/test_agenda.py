import statistics
from itertools import islice

import pytest

from cardtable.catalog import Catalog
from cardtable.play.agenda import Agenda
from cardtable.play.bots import Choice
from cardtable.play.controller import Controller
from cardtable.play.setup import new_setup, seat_players
from cardtable.play.simulation import level_chooser
from cardtable.rules import TABLE, Move
from cardtable.testing import dealt, play, position, settle

SLAP = Move("slap")


def timed_moves(game_id, level, **changes):
    """Each move by two bots on the agenda's clock, with the seconds since the step before."""
    entry = Catalog().find(game_id)
    setup = new_setup(entry, seat_players([level] * 2), changes=changes, seed=1)
    controller, choose = Controller.deal(entry, setup), level_chooser(level)
    game, agenda, now = controller.game, Agenda(), 0.0
    while not game.over:
        agenda.refresh(game, now)
        for seat in game.to_act():
            agenda.plan(game, seat, choose(controller, seat))
        plan = agenda.plans.pop(agenda.next().seat)
        assert controller.submit(plan.seat, plan.move, plan.seen)
        yield plan.move.verb, plan.due - now
        now = plan.due


def waits(verb, *game, **changes):
    return (seconds for each, seconds in timed_moves(*game, **changes) if each == verb)


def test_after_200_rounds_a_bots_delays_have_the_spread_of_the_first_ten():
    moves = timed_moves("good-morning", "hard", decks=2, max_flips=700, comeback="always")
    reactions = [seconds for verb, seconds in moves if verb != "flip"]
    assert len(reactions) >= 200
    first, later = reactions[:10], reactions[-100:]
    error = statistics.stdev(later) / len(first) ** 0.5
    assert abs(statistics.mean(first) - statistics.mean(later)) < 3 * error
    assert 0.5 < statistics.stdev(first) / statistics.stdev(later) < 2
    assert 0.25 <= min(reactions) < max(reactions) < 2


@pytest.mark.parametrize(("game", "verb"), [("speed", "play"), ("ratscrew", "slap")])
def test_better_bots_are_quicker(game, verb):
    easy, medium, hard = (
        statistics.median(islice(waits(verb, game, level), 12))
        for level in ("easy", "medium", "hard")
    )
    assert easy > medium > hard > 0.25


@pytest.mark.parametrize("game", ["slapjack", "ratscrew", "good-morning"])
def test_even_hard_bots_leave_each_card_on_show_for_a_second(game):
    assert min(waits("flip", game, "hard", max_flips=150)) > 0.999


@pytest.fixture
def king():
    """A king flipped at 10 s, and the agenda that saw it."""
    game = position("good-morning", 3, stacks=["2C KH", "2D 3D", "2H"], stock="")
    agenda = Agenda()
    agenda.refresh(game, 0.0)
    play(game, "flip")
    agenda.refresh(game, 10.0)
    return game, agenda


@pytest.mark.parametrize("second_thought", [None, Move("greet"), Move("salute")])
def test_a_hand_on_its_way_is_not_called_back_by_a_rivals_mistake(king, second_thought):
    game, agenda = king
    agenda.plan(game, 2, Choice(Move("salute"), 0.8))
    play(game, "slap", seat=1)
    agenda.refresh(game, 10.5)
    agenda.plan(game, 2, Choice(second_thought, 0.9))
    assert agenda.next()[:3] == (10.8, 2, Move("salute"))


def test_a_reflex_is_timed_from_its_card_and_not_from_a_rivals_mistake(king):
    game, agenda = king
    card_shown = game.step
    play(game, "slap", seat=1)
    agenda.refresh(game, 10.5)
    assert agenda.from_cue(game, 2, Move("salute"), game.step, 0.25) == (card_shown, 0.75)


def test_a_plan_is_dropped_once_the_pile_is_won(king):
    game, agenda = king
    agenda.plan(game, 2, Choice(Move("salute"), 0.8))
    play(game, "salute", seat=1)
    agenda.refresh(game, 10.5)
    assert agenda.next() is None


def test_a_pause_pushes_plans_back(king):
    game, agenda = king
    agenda.plan(game, 2, Choice(Move("salute"), 0.5))
    agenda.postpone(60.0)
    assert agenda.next().due == 70.5


def test_a_clock_resumes_where_a_slap_stopped_it_and_the_next_starts_afresh():
    game, agenda = dealt("quick-words", 3), Agenda()
    settle(game)
    agenda.refresh(game, 0.0)
    for move, now in ((SLAP, 5.0), (Move("answer", value=""), 12.0)):
        play(game, move)
        agenda.refresh(game, now)
    assert agenda.plans[TABLE].due == 12.0 + 15.0
    play(game, SLAP)
    agenda.refresh(game, 13.0)
    assert agenda.plans[TABLE].due == 13.0 + 10.0


def test_slow_stretches_clocks_and_reactions_alike():
    game, agenda = dealt("quick-words"), Agenda(slow=4.0)
    settle(game)
    agenda.refresh(game, 0.0)
    agenda.plan(game, 1, Choice(SLAP, 2.0))
    assert {seat: plan.due for seat, plan in agenda.plans.items()} == {TABLE: 80.0, 1: 8.0}
