import asyncio

import pytest

from cardtable.play.coach import Graded
from cardtable.play.live import LiveTable
from cardtable.play.storage.verify import check_steps
from cardtable.play.trainer import has_time_to_grade, shows_nothing_new
from cardtable.rules import Move, cards
from tests.play.test_review import NINETEEN
from tests.tables import advance, deal, until


async def at_once(work, *given):
    return work(*given)


class Coach:
    """Grades nothing until it is told what to say."""

    def __init__(self):
        self.grades = asyncio.Queue()

    async def __call__(self, work, entry, decision):
        grade = await self.grades.get()
        if isinstance(grade, Exception):
            raise grade
        step, sight, played, _ = decision
        best = next(move for move in sight.moves if move != played)
        return Graded(step, sight.seat, played, best, 9, "points", 0, grade, "Why.", 0, 5, True)


def on_nineteen(saves=None):
    table = deal("blackjack", "Ann", deck=NINETEEN, saves=saves)
    assert table.submit(0, Move("bet", value=10))
    return table


def trained(table, compute=at_once):
    live = LiveTable(table, 0.0)
    live.train(table.people, compute)
    live.start()
    return live


def move(live, made=None, seat=0):
    live.submit(seat, made or live.controller.legal(seat)[0], live.controller.step)


def with_two_plays(seats="Ann,easy", saves=None):
    """Kings in the Corner, where the first seat can make two moves running."""
    for seed in range(100):
        table = deal(seats=seats, seed=seed)
        while not table.to_act():
            table.time_up()
        plays = [each for each in table.legal(0) if each.verb == "play"]
        if len({each.cards for each in plays}) > 2 and len({each.target for each in plays}) > 2:
            break
    table = deal(seats=seats, seed=seed, saves=saves)
    while not table.to_act():
        table.time_up()
    return table


async def test_a_bad_hit_turns_no_card_until_it_is_kept():
    live = trained(table := on_nineteen())
    move(live, Move("hit"))
    await until(lambda: live.trainer.query(0))
    assert live.trainer.query(0).graded.best == Move("stand")
    move(live, Move("double"))
    assert table.game.hands[0][0] == cards("10S 9D")
    live.trainer.keep(0)
    assert table.game.hands[0][0] == cards("10S 9D 5S") and not live.trainer.busy


async def test_a_game_without_undo_goes_back_and_its_save_is_marked(saves):
    live = trained(table := on_nineteen(saves), coach := Coach())
    before = table.game.position()
    move(live, Move("stand"))
    coach.grades.put_nowait("mistake")
    await until(lambda: live.trainer.query(0))
    assert table.game.house == cards("6H 10C") and not table.game.allows_undo
    live.trainer.take_back(0)
    live.close()
    again = saves.read(table.journal.path)
    assert again.game.position() == before and "trainer" in again.aids
    check_steps(again)


async def test_moves_go_on_while_one_is_graded_and_all_go_back_with_it():
    live = trained(table := with_two_plays(), coach := Coach())
    step, before = table.step, table.game.position()
    for _ in range(2):
        move(live, next(each for each in table.legal(0) if each.verb == "play"))
    assert table.step == step + 2
    coach.grades.put_nowait("blunder")
    await until(lambda: live.trainer.query(0))
    live.trainer.take_back(0)
    assert table.game.position() == before and not live.trainer.busy


@pytest.mark.parametrize("grade", ["best", "good", TimeoutError()])
async def test_the_bot_replies_only_once_a_move_has_passed_or_its_grade_has_failed(grade, faults):
    live = trained(table := with_two_plays(), coach := Coach())
    live.levels[1] = "random"
    move(live, table.legal(0)[-1])
    step = table.step
    await until(lambda: live.agenda.plans or live.trainer.open_attempts(0)[0].held_back)
    for _ in range(5):
        await asyncio.sleep(0)
    assert table.step == step and live.trainer.busy
    coach.grades.put_nowait(grade)
    await until(lambda: any(each.seat == 1 for each in table.steps[step:]))
    assert live.trainer.latest[0].failed == isinstance(grade, Exception) == bool(faults)
    faults.clear()
    live.close()


@pytest.mark.parametrize("away", ["a bot stands in", "the trainer is turned off"])
async def test_a_move_that_was_held_back_is_not_lost(away):
    live = trained(table := on_nineteen(), Coach())
    move(live, Move("hit"))
    live.set_level(0, "easy") if away == "a bot stands in" else live.train([0], None)
    assert len(table.game.hands[0][0]) == 3 and not table.lineup.changes
    live.close()


async def test_races_and_refused_moves_pass_the_trainer_by():
    live = trained(table := deal("speed", "Ann,Bob"), Coach())
    await until(lambda: table.legal(0))
    step = table.step
    move(live)
    assert table.step > step and not table.aids
    live.close()
    live, replies = trained(table := on_nineteen(), Coach()), []
    live.submit(0, Move("split"), table.step, replies.append)
    assert replies[0].kind == "refused" and not live.trainer.busy


def test_no_move_is_made_ahead_of_its_grade_where_another_person_would_see_it():
    alone, shared = with_two_plays(), with_two_plays("Ann,Bob")
    assert shows_nothing_new(alone, 0, alone.legal(0)[0])
    assert not shows_nothing_new(shared, 0, shared.legal(0)[0])


@pytest.mark.parametrize(("game", "verb"), [("gin", "draw"), ("go-fish", "ask")])
def test_drawing_and_asking_would_show_something_new(game, verb):
    table = deal(game)
    while not (found := [each for each in table.legal(0) if each.verb == verb]):
        advance(table, table.step + 1)
    assert not shows_nothing_new(table, 0, found[0])


def test_a_second_copy_of_a_card_in_sight_is_still_new():
    table = deal("blackjack", "Ann", deck="5S 6H 4D 10C 5S")
    assert table.submit(0, Move("bet", value=10))
    assert not shows_nothing_new(table, 0, Move("hit"))
    assert shows_nothing_new(table, 0, Move("stand"))


def test_a_wait_would_tell_other_people_who_can_interrupt():
    table = deal("intrigue", "Ann,Bob,easy")
    while not ((together := table.public.together()) and together.silence):
        advance(table, table.step + 1)
    assert not has_time_to_grade(table)
