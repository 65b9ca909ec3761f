"""On a host, the list is of one's own saves, and says nothing of the host's files."""

import asyncio

from cardtable.host.terminal.window import Window
from cardtable.play.save_format.journal import seal
from tests.host.in_memory import arrive, come, leave
from tests.host.screens.test_plain_lobby import converse


async def test_a_visitor_sees_only_their_own_saves_and_no_paths(room):
    leave(*(come(room, name, "play duel --seats me,easy") for name in ("ann", "bob")))
    ann = arrive(room, "ann")
    (room.catalog.home.games / "broken").mkdir()
    header = {"game": "broken", "seats": [{"name": "ann"}], "seed": 1}
    (ann.profile.saves.folder / "odd.jsonl").write_bytes(seal(header))
    window = Window(ann.client, ann, None)
    running = asyncio.create_task(window.run())
    await ann.client.see("F4 your games")
    window.feed("\x1bOS")
    await ann.client.see("the game 'broken' is not installed")
    shown = "\n".join(ann.client.screen.display)
    assert "of 2" in shown and "ann" in shown and "bob" not in shown and "/" not in shown
    window.close()
    await running


async def test_a_game_that_is_open_in_another_window_is_not_deleted(room):
    path = come(room, "ann", "play duel --seats me,easy").live.controller.journal.path
    said = await converse(arrive(room, "ann"), None, "saves", "delete 1", "yes")
    assert "This game is open in another window. Leave it there first." in said
    assert path.exists()
