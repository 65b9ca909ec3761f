from cardtable.rules import Move
from tests.host.in_memory import (
    come,
    pair,
)


async def test_a_race_waits_for_someone_who_is_still_reading_how_to_play(room):
    _, bob, table = pair(room, request="duel --set race=yes")
    bob.distracted = True
    table.set_clocks()
    verdicts = []
    table.live.submit(0, Move("snatch"), 0, verdicts.append)
    assert [verdict.kind for verdict in verdicts] == ["refused"]
    bob.distracted = False
    table.set_clocks()
    assert table.live.paused_at is None


async def test_spectators_alone_do_not_keep_a_game_running(room):
    ann, bob, table = pair(room)
    come(room, "eve", f"watch {table.booking.code}")
    ann.end(on_purpose=False)
    assert table.live.paused_at is None
    bob.end(on_purpose=False)
    assert table.live.paused_at is not None
