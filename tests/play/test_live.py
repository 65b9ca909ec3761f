import asyncio

from cardtable.play.bots import decide
from cardtable.play.live import LiveTable
from cardtable.play.narration import Narrator
from cardtable.rules import JACK, PACK, Move, codes
from tests.tables import deal, until


async def test_a_bot_that_moves_while_it_is_rethinking_never_plays_the_stale_thought():
    async def slowly(*question):
        await asyncio.sleep(0.003 * (1 + 2 * question[1].seat))
        return decide(*question)

    live = LiveTable(deal("ratscrew", "easy,medium,hard"), 0, slow=0.01, think=slowly)
    live.race_window = 0.002
    live.start()
    await until(lambda: live.fault or live.controller.game.step > 120 or live.controller.game.over)
    live.close()
    assert live.fault == ""


async def test_the_faster_reaction_wins_a_race_whichever_arrives_first():
    jacks_dealt_last = sorted(PACK, key=lambda card: card.rank == JACK)
    controller = deal("slapjack", "Ann,Ben", deck=codes(jacks_dealt_last))
    live = LiveTable(controller)
    live.start()
    live.submit(controller.game.turn, Move("flip"), 0)
    live.submit(0, Move("slap"), 1, reaction=0.400)
    live.submit(1, Move("slap"), 1, reaction=0.370)
    await until(lambda: controller.game.step > 1)
    live.close()
    assert [step.seat for step in controller.steps[2:] if step.move.verb == "slap"] == [1]
    assert (
        Narrator(["Ann", "Ben"])(controller.steps[2].note) == "Ben took 370 ms, 30 ms ahead of Ann."
    )


async def test_a_fault_in_the_rules_stops_only_its_table_and_says_so(monkeypatch, faults):
    live = LiveTable(deal(seats="Ann,Ben"), 0)
    monkeypatch.setattr(type(live.controller.game), "_verbs", {})
    live.start()
    live.submit(live.controller.game.turn, Move("end"), 0)
    assert "KeyError" in live.fault and live.controller.game.step == 0
    assert faults.pop().msg == "game_fault"
