import threading

import pytest

from cardtable.play import threads
from cardtable.play.bots import Bot, Choice, decide
from cardtable.play.live import LiveTable
from cardtable.play.simulation import simulate
from cardtable.rules import Move
from tests.tables import catalog, deal, until


async def played_out(controller, **options):
    live = LiveTable(controller, 0, **options)
    live.start()
    await until(lambda: live.fault or controller.game.over)
    live.close()
    return live


def raises(*question):
    raise RecursionError


@pytest.mark.parametrize(
    "wrong", [raises, lambda *_: Choice(None), lambda *_: Choice(Move("nonsense"))]
)
async def test_the_next_simpler_level_moves_for_a_bot_that_fails(wrong, faults):
    async def think(entry, sight, level, *more):
        return (wrong if level == "hard" else decide)(entry, sight, level, *more)

    live = await played_out(deal(seats="hard,easy"), think=think)
    usual = await played_out(deal(seats="medium,easy"))
    assert live.controller.steps == usual.controller.steps and live.controller.game.over
    assert live.bots.warning.startswith("Otter could not") and not usual.bots.warning
    assert {(each.msg, each.facts["bot"]) for each in faults} == {("bot_fault", "hard")}
    faults.clear()


@pytest.mark.parametrize("game", ["kings-corner", "five-card-draw", "speed"])
async def test_a_game_goes_on_when_no_level_works(game, faults):
    async def think(*question):
        raises()

    live = LiveTable(deal(game, "hard,easy"), 0, slow=0.001, think=think)
    live.start()
    await until(lambda: live.fault or live.controller.game.step > 5)
    live.close()
    assert not live.fault and faults
    faults.clear()


async def test_a_bot_that_never_answers_is_stopped_and_soon_not_waited_for(monkeypatch, faults):
    stuck = []

    def for_ever(bot):
        stuck.append(threading.current_thread())
        while True:
            threading.Event().wait(0.01)

    controller = deal(seats="hard,easy")
    monkeypatch.setattr(controller.entry.defined("bot", Bot), "hard", for_ever)
    monkeypatch.setattr(threads, "THINK_SECONDS", 1.0)
    assert not (await played_out(controller)).fault
    await until(lambda: not any(thread.is_alive() for thread in stuck))
    assert len(stuck) == 2 and faults[0].exc_info[0] is TimeoutError
    faults.clear()


def test_simulations_and_check_still_fail_loudly(monkeypatch, run):
    entry = catalog().find("kings-corner")
    monkeypatch.setattr(entry.defined("bot", Bot), "hard", raises)
    with pytest.raises(RecursionError):
        simulate(entry, ["hard", "easy"], 1, seed=1)
    status, _, err = run("check", entry.folder)
    assert status == 1 and "RecursionError" in err


def test_at_home_the_fault_is_kept_in_a_file(monkeypatch, run, home, faults):
    monkeypatch.setattr(catalog().find("kings-corner").defined("bot", Bot), "hard", raises)
    status, out, _ = run("play", "kings-corner", "--seats", "hard,easy", "--plain")
    assert status == 0 and "Game over" in out and out.count("a simpler level made it") == 1
    assert "RecursionError" in home.faults.read_text()
    home.faults.unlink()
    faults.clear()
